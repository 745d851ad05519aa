import type { Frame } from "../../draw/frames.ts";
import { withGhosts } from "../../draw/ghosts.ts";
import { besideEntries, type Highlight, type Picture, pictureOf, withTrial } from "../../draw/picture.ts";
import { Board } from "../../puzzle/board.ts";
import type { Figure } from "../../puzzle/figure.ts";
import { OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { withFacts, withMove } from "./moves.ts";
import { marksOf } from "./notation.ts";
import { blankSheet, candidatesAt, isFilled, pencilRange, type Sheet } from "./sheet.ts";

/** A hint may blame any mark on a sheet, so none is left out of its picture. */
export const SHEET_OPTIONS = { partial: true, everyNote: true };

/** A picture with what the player has written in its cells. */
function withWriting(puzzle: Puzzle, sheet: Sheet, picture: Picture): Picture {
  const { layer, ...range } = pencilRange(puzzle);
  const written = [
    ...[...sheet.pencil.keys()].map(
      (cell): Figure => ({ shape: "candidates", cell, ...range, values: candidatesAt(puzzle, sheet, cell) }),
    ),
    ...[...(sheet.centre ?? [])]
      .filter(([cell]) => layer >= 0 && !isFilled(puzzle, sheet, cell))
      .map(
        ([cell, values]): Figure => ({
          shape: "centre-marks",
          cell,
          texts: values.map((value) => range.names?.[value - range.least] ?? `${value}`),
        }),
      ),
    ...[...sheet.sizes].map(([cell, size]): Figure => ({ shape: "entry", cell, text: `${size}` })),
  ];
  const isCovered = (figure: Figure): boolean =>
    (figure.shape === "candidates" && sheet.pencil.has(figure.cell)) ||
    (figure.shape === "clue" && figure.text === "?" && (sheet.sizes.has(figure.cell) || sheet.pencil.has(figure.cell)));
  const panels = picture.panels.map((panel) => ({
    ...panel,
    figures: [
      ...besideEntries(
        panel.figures.filter((figure) => !isCovered(figure)),
        written,
      ),
      ...written,
    ],
  }));
  return { ...picture, panels };
}

function plainPicture(puzzle: Puzzle, sheet: Sheet, highlights?: readonly Highlight[]): Picture {
  const [given] = puzzle.genre.answer[0].object ? blankSheet(puzzle).marks : [];
  // Written sizes draw their borders, but links between equal numbers would be clutter, like a dot on a tree.
  const marks = marksOf(puzzle, sheet).map((layer, i) =>
    layer.map((mark, j) => (mark === YES ? YES : i === 0 && given?.[j] ? OPEN : sheet.marks[i][j])),
  );
  return withWriting(puzzle, sheet, pictureOf(puzzle, Board.of(puzzle, marks), highlights));
}

export const solvedPicture = (puzzle: Puzzle, sheet: Sheet, solution: Board): Picture =>
  withWriting(puzzle, sheet, pictureOf(puzzle, puzzle.genre.gridless ? undefined : solution));

export function sheetPicture(puzzle: Puzzle, sheet: Sheet, highlights?: readonly Highlight[]): Picture {
  const picture = plainPicture(puzzle, sheet, highlights);
  let settled = sheet;
  while (settled.beforeTrial) settled = settled.beforeTrial;
  return settled === sheet ? picture : withTrial(picture, plainPicture(puzzle, settled));
}

/** The sheet with a frame's marks as ghosts. Only what follows is put in the player's notation: the rest may be absurd. */
export function framePicture(puzzle: Puzzle, sheet: Sheet, { kind, marks, look, isOut }: Frame): Picture {
  const after = kind === "step" ? withMove(puzzle, sheet, marks) : withFacts(sheet, marks);
  return withGhosts(sheetPicture(puzzle, sheet, [look]), plainPicture(puzzle, after), isOut);
}

/** The picture with some clues greyed. */
export const withSpent = (picture: Picture, spent: ReadonlySet<string> | undefined): Picture => ({
  ...picture,
  panels: picture.panels.map((panel) => ({ ...panel, spent })),
});
