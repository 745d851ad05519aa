import { counted, printable } from "../base/words.ts";
import { keyOf, lineLabel } from "../contest/keys.ts";
import { type Picture, pictureOf } from "../draw/picture.ts";
import { imagesOf } from "../puzzle/board.ts";
import { keyedLayers, markableLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Answered } from "./answers.ts";
import type { Card } from "./cards.ts";
import type { Entry } from "./edition.ts";
import { MILLIMETRE } from "./typesetter.ts";

/** The smallest cells that a pencil can fill, and that an eye can read. */
export const LEAST_TO_WRITE = 5 * MILLIMETRE;
export const LEAST_TO_READ = 2.5 * MILLIMETRE;

/** With its key arrows, or the column numbers of a key that has no marked lines. */
export const marked = (puzzle: Puzzle): Puzzle =>
  keyedLayers(puzzle.genre).length > 0 ? puzzle.attach({ key: puzzle.attached.key ?? [] }) : puzzle;

export const unmarked = (puzzle: Puzzle): Puzzle => puzzle.attach({ key: undefined });

/** One label for each part of the key. */
export function keyBoxes(puzzle: Puzzle): string[] {
  if (markableLines(puzzle).length === 0) return keyedLayers(puzzle.genre).map(() => "Key");
  return (puzzle.attached.key ?? []).map(lineLabel);
}

export function creditOf({ attached: { author, source } }: Puzzle): string {
  return printable([author && `by ${author}`, source].filter(Boolean).join(" · "));
}

export type Head = Pick<Card, "title" | "aside" | "byline" | "bookmark" | "fullName">;

/** What stands above a numbered puzzle. */
export function headOf({ number, puzzle, points }: Entry): Head {
  const title = printable(puzzle.attached.title ?? "");
  return {
    title: title ? `${number}. ${title}` : `Puzzle ${number}`,
    aside: points === undefined ? undefined : counted(points, "point"),
    byline: creditOf(puzzle),
    bookmark: { title: `Puzzle ${number}`, nested: true },
  };
}

/** A solution needs no second copy of the example that came with its puzzle. */
const withoutInsets = (picture: Picture): Picture => ({
  ...picture,
  panels: picture.panels.map((panel) => ({
    ...panel,
    figures: panel.figures.filter(({ shape }) => shape !== "inset"),
  })),
});

/** One card, or one for each of the solutions that count as the same. */
export function solutionCards(
  { puzzle, solution, keys = [], restriction, trouble = "" }: Answered,
  head: Head,
): Card[] {
  const common = { ...head, leastCell: LEAST_TO_READ };
  if (!solution) return [{ ...common, picture: pictureOf(puzzle), remarks: [["Unsolved", trouble]] }];
  const boards = imagesOf(puzzle, solution);
  return boards.map((board, i) => {
    const key = keys.length > 1 ? keyOf(puzzle, board, puzzle.attached.key ?? []) : (keys[0] ?? "");
    const others = keys.filter((other) => other !== key);
    const remarks: [string, string][] = [
      ["Key", key],
      ["Also right", others.join("\n")],
      ["Read from", key && (puzzle.attached.key ?? []).map(lineLabel).join(" · ")],
      ["Restriction", restriction ?? ""],
    ];
    return {
      ...common,
      ...(boards.length > 1 && { title: `${head.title} (${i + 1} of ${boards.length})` }),
      ...(i > 0 && { bookmark: undefined, aside: undefined }),
      picture: withoutInsets(pictureOf(puzzle, board)),
      remarks: remarks.filter(([, text]) => text),
    };
  });
}
