import { Budget } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { counted } from "../base/words.ts";
import { pictureOf } from "../draw/picture.ts";
import { examplePuzzle } from "../formats/puzzle-file.ts";
import type { Genre } from "../puzzle/genre.ts";
import { keyedLayers } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { rulesOf } from "../puzzle/rule-sentences.ts";
import { run } from "../solve/run.ts";
import { type Answered, answered } from "./answers.ts";
import { onFewestShelves } from "./cards.ts";
import { type Chapter, type Edition, notesOf, sumOf, totalOf } from "./edition.ts";
import type { Block } from "./flow.ts";
import { bullets, passage } from "./passages.ts";
import { heading, termed } from "./prose.ts";
import { creditOf, LEAST_TO_READ, solutionCards, unmarked } from "./puzzle-cards.ts";
import { SMALL, type Typesetter } from "./typesetter.ts";

export const LAST_DIGIT = "Of a number with several digits, write only the last.";
export const EXAMPLE_CELLS = [22, 20, 18, 16];
const MOST_SUMMED = 6;

export const keyFormat = (genre: Genre): string | undefined => keyedLayers(genre)[0]?.key?.sentence;

/** "70 + 180 points". */
export function pointsOf({ entries }: Chapter): string {
  if (!sumOf(entries)) return "";
  const isSum = entries.length > 1 && entries.length <= MOST_SUMMED;
  return isSum ? `${sumOf(entries)} points` : counted(totalOf(entries), "point");
}

export const genreHeading = (setter: Typesetter, chapter: Chapter): Block[] => [
  heading(setter, chapter.bookmark, pointsOf(chapter)),
  inventorLine(setter, chapter.genre.inventor),
];

export const inventorLine = (setter: Typesetter, inventor: string): Block => ({
  scene: setter.text(`Inventor: ${inventor}`, { ...SMALL, most: 3 }),
  above: 4,
  keepWithNext: true,
});

export const rules = (setter: Typesetter, genre: Genre, puzzles?: readonly Puzzle[]): Block[] => [
  ...bullets(setter, rulesOf(genre, puzzles)),
  ...(genre.readings?.length ? termed(setter, "Fine points", genre.readings.join(" ")) : []),
];

export function keyRule(setter: Typesetter, genre: Genre): Block[] {
  const format = keyFormat(genre);
  return format ? termed(setter, "Answer key", genre.gridless ? format : `${format} ${LAST_DIGIT}`) : [];
}

export const background = (setter: Typesetter, edition: Edition, genre: Genre): Block[] =>
  passage(setter, notesOf(edition, genre).background);

/** The example that the edition names, or else the genre's own. */
export const exampleOf = (edition: Edition, genre: Genre): Puzzle | undefined =>
  notesOf(edition, genre).example ?? examplePuzzle(genre);

export async function solvedExample(puzzle: Puzzle, seconds: number): Promise<Answered> {
  const example = await run(answered(puzzle, new Budget(1000 * seconds)));
  if (example.trouble) throw new InputError(`The example of ${puzzle.genre.name} is of no use. ${example.trouble}`);
  return example;
}

/** The puzzle beside its solution, as large as they can be without taking more shelves. */
export function exampleShelves(setter: Typesetter, solved: Answered, withKey: boolean): Block[] {
  const example = withKey ? solved : { ...solved, puzzle: unmarked(solved.puzzle), keys: [] };
  const { puzzle } = example;
  const cards = [
    { title: "Example", byline: creditOf(puzzle), picture: pictureOf(puzzle), leastCell: LEAST_TO_READ },
    ...solutionCards(example, { title: "Solution" }),
  ];
  return onFewestShelves(setter, cards, EXAMPLE_CELLS);
}
