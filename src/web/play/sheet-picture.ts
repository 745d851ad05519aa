import { type Highlight, type Picture, pictureOf, withTrial } from "../../draw/picture.ts";
import { Board } from "../../puzzle/board.ts";
import type { Figure } from "../../puzzle/figure.ts";
import { NO, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { marksOf } from "./judge.ts";
import type { Sheet } from "./sheet.ts";

function plainPicture(puzzle: Puzzle, sheet: Sheet, highlights: readonly Highlight[]): Picture {
  // Written sizes draw their borders, but links between equal numbers would be clutter.
  const marks = marksOf(puzzle, sheet).map((layer, i) =>
    layer.map((mark, j) => (mark === YES ? YES : sheet.marks[i][j])),
  );
  const picture = pictureOf(puzzle, Board.of(puzzle, marks), highlights);
  const most = puzzle.grid.width;
  const own = marks[puzzle.genre.answer.findIndex(({ kind }) => kind === "numbers")];
  const pencilled = [...sheet.pencil].flatMap(([cell, values]): Figure | [] => {
    const options = own.subarray(cell * most, (cell + 1) * most);
    return options.includes(YES)
      ? []
      : { shape: "candidates", cell, most, values: values.filter((value) => options[value - 1] !== NO) };
  });
  const sizes = [...sheet.sizes].map(([cell, size]): Figure => ({ shape: "entry", cell, text: `${size}` }));
  const panels = picture.panels.map((panel) => ({
    ...panel,
    figures: [
      ...panel.figures.filter((figure) => figure.shape !== "candidates" || !sheet.pencil.has(figure.cell)),
      ...pencilled,
      ...sizes,
    ],
  }));
  return { ...picture, panels };
}

export function sheetPicture(puzzle: Puzzle, sheet: Sheet, highlights: readonly Highlight[]): Picture {
  const picture = plainPicture(puzzle, sheet, highlights);
  let settled = sheet;
  while (settled.beforeTrial) settled = settled.beforeTrial;
  return settled === sheet ? picture : withTrial(picture, plainPicture(puzzle, settled, []));
}
