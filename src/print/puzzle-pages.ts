import { pictureOf } from "../draw/picture.ts";
import { type Card, onFewestShelves, waysToShelve } from "./cards.ts";
import { type Composition, withContents } from "./contents.ts";
import { chaptersByGenre, chaptersInOrder, type Edition, type Entry } from "./edition.ts";
import { type Block, onFewestPages, onNewPage } from "./flow.ts";
import {
  background,
  exampleOf,
  exampleShelves,
  genreHeading,
  keyRule,
  pointsOf,
  rules,
  solvedExample,
} from "./genre-parts.ts";
import { testInformation } from "./information.ts";
import { heading, subheading } from "./prose.ts";
import { headOf, keyBoxes, LEAST_TO_WRITE, marked, solutionCards, unmarked } from "./puzzle-cards.ts";
import type { Typesetter } from "./typesetter.ts";

// Sizes of cells, from the one wished for down to the least that is worth it to save a page.
const CONTEST_CELLS = [32, 30, 28, 26, 24, 22];
export const COLLECTION_CELLS = [28, 26, 24, 22, 20];
export const SOLUTION_CELLS = [21, 19, 17];

export function chapterPages(setter: Typesetter, opening: Block[], cards: Card[], cells: readonly number[]): Block[] {
  const ways = waysToShelve(setter, cards, cells).map((shelves) => [...opening, ...shelves]);
  return onNewPage(onFewestPages(ways, setter));
}

/** It reads nothing of an entry's answer. */
export function puzzleBooklet(setter: Typesetter, edition: Edition): Composition {
  const { terms } = edition;
  const cardOf = ({ number, points, puzzle }: Entry): Card => ({
    // During a contest, a puzzle's source would be the way to its solution.
    ...headOf({ number, points, puzzle: terms ? puzzle.attach({ source: undefined }) : puzzle }),
    picture: pictureOf(marked(puzzle)),
    boxes: keyBoxes(puzzle),
    leastCell: LEAST_TO_WRITE,
  });
  const chapters = chaptersInOrder(edition);
  const body = chapters.flatMap((chapter) => {
    const { bookmark, genre, entries } = chapter;
    const opening = [
      heading(setter, bookmark, pointsOf(chapter)),
      ...rules(
        setter,
        genre,
        entries.map(({ puzzle }) => puzzle),
      ),
      ...keyRule(setter, genre),
    ];
    return chapterPages(setter, opening, entries.map(cardOf), CONTEST_CELLS);
  });
  return withContents(setter, chapters, body, testInformation(setter, edition));
}

export function solutionBooklet(setter: Typesetter, edition: Edition): Composition {
  const chapters = chaptersInOrder(edition);
  const body = chapters.flatMap((chapter) => {
    const cards = chapter.entries.flatMap((entry) =>
      solutionCards({ ...entry, puzzle: marked(entry.puzzle) }, headOf(entry)),
    );
    return [heading(setter, chapter.bookmark, "", 14), ...onFewestShelves(setter, cards, SOLUTION_CELLS)];
  });
  return withContents(setter, chapters, onNewPage(body));
}

export async function collection(setter: Typesetter, edition: Edition, seconds: number): Promise<Composition> {
  const chapters = chaptersByGenre(edition);
  const body: Block[] = [];
  for (const chapter of chapters) {
    const { genre, entries } = chapter;
    const example = exampleOf(edition, genre);
    const opening = [
      ...genreHeading(setter, chapter),
      ...background(setter, edition, genre),
      ...rules(setter, genre),
      ...(example ? exampleShelves(setter, await solvedExample(example, seconds), false) : []),
      subheading(setter, "Puzzles"),
    ];
    const cards = entries.map((entry) => ({
      ...headOf(entry),
      picture: pictureOf(unmarked(entry.puzzle)),
      leastCell: LEAST_TO_WRITE,
    }));
    body.push(...chapterPages(setter, opening, cards, COLLECTION_CELLS));
  }
  return withContents(setter, chapters, body);
}
