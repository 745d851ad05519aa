// All that a collection's site knows. Whoever visits can read it, so only the examples have their solutions.

import { type Picture, pictureOf } from "../draw/picture.ts";
import { pictureScene, type SceneOptions } from "../draw/picture-scene.ts";
import type { Scene } from "../draw/scene.ts";
import { publicFile } from "../formats/link.ts";
import type { PuzzleFile } from "../formats/write.ts";
import { type Passage, plainPassage } from "../notation/passage.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import {
  type Front,
  headingOf,
  type Item,
  type Label,
  type ProvenChapter,
  type ProvenCollection,
  remarksOn,
  rulesPassage,
  sharesRules,
  titleOf,
} from "./collection.ts";

export const SITE_FORMAT = 1;

export interface SiteFigure {
  readonly scene: Scene;
  readonly title: string;
  readonly label?: Label;
  readonly caption: Passage;
}

export interface SitePuzzle {
  readonly file: PuzzleFile;
  readonly caption: Passage;
  /** Its rules are not those of its chapter. */
  readonly isVariant: boolean;
}

export interface SiteChapter extends Pick<ProvenChapter, "title" | "inventor" | "date" | "signs" | "commentary"> {
  /** Its name in addresses. */
  readonly slug: string;
  readonly heading: string;
  readonly rules: Passage;
  readonly hasOwnWording: boolean;
  readonly illustrations: readonly SiteFigure[];
  readonly example: readonly SiteFigure[];
  readonly puzzles: readonly SitePuzzle[];
}

export interface SiteData extends Front {
  readonly format: number;
  /** The name of its file. */
  readonly picture?: string;
  readonly chapters: readonly SiteChapter[];
}

/** A `source` may be a link that holds the answer, and a generated `id` holds the seed. */
export const forSolvers = (puzzle: Puzzle): Puzzle =>
  puzzle.attach({ id: undefined, source: undefined, key: undefined });

export function siteData(collection: ProvenCollection, picture: string | undefined): SiteData {
  const { title, subtitle, author, version, introduction, marks } = collection;
  const slugs = new Set<string>();
  const chapters = collection.chapters.map((chapter) => {
    const words = chapter.title
      .toLowerCase()
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .match(/[a-z\d]+/g) ?? ["genre"];
    let slug = words.join("-");
    for (let copy = 2; slugs.has(slug); copy++) slug = `${words.join("-")}-${copy}`;
    slugs.add(slug);
    return siteChapter(chapter, slug);
  });
  return { format: SITE_FORMAT, title, subtitle, author, version, introduction, marks, picture, chapters };
}

function siteChapter(chapter: ProvenChapter, slug: string): SiteChapter {
  const { title, inventor, date, signs, commentary, example } = chapter;
  const figure = (item: Item, picture: Picture, options?: SceneOptions): Omit<SiteFigure, "title"> => ({
    scene: pictureScene(picture, options),
    caption: remarksOn(chapter, item),
  });
  const solved = example && pictureOf(example.puzzle, example.solution);
  return {
    ...{ slug, title, inventor, date, signs, commentary },
    heading: headingOf(chapter),
    rules: rulesPassage(chapter),
    hasOwnWording: chapter.wording !== undefined,
    illustrations: chapter.illustrations.map((item) => ({
      ...figure(item, item.picture, { partial: item.isPartial, everyNote: item.isPartial }),
      title: titleOf(item.label),
      label: item.label,
    })),
    example: solved
      ? [
          { ...figure(example, pictureOf(example.puzzle)), title: "Example" },
          {
            scene: pictureScene(solved, { gridsOnly: !example.puzzle.genre.gridless }),
            title: "Solution",
            caption: plainPassage(example.restriction ?? ""),
          },
        ]
      : [],
    puzzles: chapter.puzzles.map((item) => ({
      file: publicFile(forSolvers(item.puzzle)),
      caption: remarksOn(chapter, item),
      isVariant: !sharesRules(chapter, item.puzzle),
    })),
  };
}
