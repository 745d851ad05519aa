import { type Borders, regions } from "../../answers/regions.ts";
import type { Example } from "../../genres/koswara/mysterious-fillomino/example.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { movedTo } from "./resize.ts";

// An example's answers while they are drawn. They may have borders that close no region, which its file cannot hold.

export const bordersOf = (puzzle: Puzzle, isBorder: (edge: number) => boolean): Borders =>
  regions.view(
    puzzle,
    Int8Array.from(puzzle.grid.edges, (_, edge) => (isBorder(edge) ? YES : NO)),
  );

/** The right answer first. */
export const answersOf = ({ solution, wrong }: Example): Borders[] => [
  solution,
  ...wrong.map(({ borders }) => borders),
];

export const withAnswers = (example: Example, change: (borders: Borders, index: number) => Borders): Example => ({
  ...example,
  solution: change(example.solution, 0),
  wrong: example.wrong.map((each, i) => ({ ...each, borders: change(each.borders, i + 1) })),
});

export const looseIn = (borders: Borders): number[] =>
  [...borders.grid.edges.entries()].flatMap(([edge, [from, to]]) =>
    borders.marks[edge] === YES && borders.at(from) === borders.at(to) ? edge : [],
  );

/** The example with another small puzzle, and as much of its answers as still lies on that. */
export function onGrid(example: Example, puzzle: Puzzle): Example {
  const [from, to] = [example.puzzle.grid, puzzle.grid];
  const old = (cell: number): number => movedTo(to, from, cell);
  const carried = withAnswers(example, ({ marks }) =>
    bordersOf(puzzle, (edge) => {
      const [one, other] = to.edges[edge].map(old);
      return one >= 0 && other >= 0 && marks[from.edgeBetween(one, other)] === YES;
    }),
  );
  const wrong = carried.wrong.map((each) => ({
    ...each,
    marks: to.points.filter((cell) => each.marks.includes(old(cell))),
  }));
  return { ...carried, puzzle, wrong };
}
