import { InputError } from "../../base/errors.ts";
import { SITE_FORMAT, type SiteChapter, type SiteData } from "../../collection/site-data.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import { jsonOf } from "../../formats/write.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { allGenres } from "../genres.ts";
import { links } from "../routes.ts";
import { gameNamed, nameOfFile } from "../store/saved-games.ts";

export async function fetchSite(): Promise<SiteData> {
  // A host may let browsers keep the file long after its author has replaced it.
  const response = await fetch("collection.json", { cache: "no-cache" });
  if (!response.ok) throw new InputError("The puzzles could not be loaded. Reload the page to try again.");
  const site: SiteData = await response.json();
  if (site.format !== SITE_FORMAT) throw new InputError("This site has been renewed. Reload the page.");
  return site;
}

/** A puzzle's place in the collection. */
export interface Slot {
  readonly chapter: SiteChapter;
  readonly index: number;
}

export const slotsOf = (chapter: SiteChapter): Slot[] => chapter.puzzles.map((_, index) => ({ chapter, index }));

export const linkTo = ({ chapter, index }: Slot): string => `${links.genre(chapter.slug)}/${index + 1}`;

export const puzzleIn = ({ chapter, index }: Slot): Puzzle =>
  readPuzzles(jsonOf(chapter.puzzles[index].file), allGenres())[0];

/** Games go by their clues, so they outlast a change of order. */
export const gameNameOf = ({ chapter, index }: Slot): string => nameOfFile(chapter.puzzles[index].file);

export const isSolved = (slot: Slot): boolean => gameNamed(gameNameOf(slot))?.record !== undefined;

export function titleOf({ chapter, index }: Slot): string {
  const { title } = chapter.puzzles[index].file;
  return title ? `${index + 1}. ${title}` : `Puzzle ${index + 1}`;
}
