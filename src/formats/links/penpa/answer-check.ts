// Penpa+ lists the player's marks, and compares that list as text with the one in the link.

import { sizedLayer } from "../../../answers/regions.ts";
import { InputError } from "../../../base/errors.ts";
import { segmentOf } from "../../../grid/place.ts";
import type { Board } from "../../../puzzle/board.ts";
import { type Figure, HALVES } from "../../../puzzle/figure.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { endsOf, type PuzzleDrawing } from "./draw.ts";
import { keyOf, middleOf, type Point, stepsOf, VARIANTS } from "./drawing.ts";
import type { Numbering } from "./numbering.ts";
import type { Panel } from "./panels.ts";
import { ICON_SYMBOLS, type SymbolCheck } from "./token-marks.ts";

/** Penpa+'s kinds of mark, in the order of its lists. */
const KINDS = ["surface", "loopline", "loopedge", "wall", "number", "circle"] as const;
type Kind = (typeof KINDS)[number] | SymbolCheck;
/** All symbols share the last list. */
const listFor = (kind: Kind): Kind => KINDS.find((own) => own === kind) ?? "circle";
type Entry = readonly [Kind, string];

export interface AnswerCheck {
  /** Whether any one list will do, or all must match. */
  readonly isAnyOf: boolean;
  readonly kinds: readonly Kind[];
  readonly lists: readonly (readonly string[])[];
}

export interface Placing {
  readonly drawing: PuzzleDrawing;
  readonly numbering: Pick<Numbering, "numberOf" | "segmentKey">;
  /** Penpa+ passes over lines on a thick frame. */
  readonly isFramed: boolean;
}

function kindOf(
  puzzle: Puzzle,
  { kind, name, object, hasStones, values }: Puzzle["genre"]["answer"][number],
): Kind | undefined {
  if (object) return ICON_SYMBOLS[object][2];
  if (kind === "cells") return name === "nodes" || hasStones ? "circle" : "surface";
  if (kind === "options" && values) {
    const halves = values(puzzle).filter((value) => HALVES.some((half) => half === value));
    if (halves.length > 0) return halves.length === values(puzzle).length ? "tri" : undefined;
    // The check passes over any other text.
    return values(puzzle).every((value) => /^(\d+|[A-Za-z]+)$/.test(`${value}`)) ? "number" : undefined;
  }
  if (kind === "numbers" || kind === "reply") return "number";
  return kind === "cell-lines" || kind === "bridges" ? "loopline" : kind === "options" ? undefined : "loopedge";
}

function entriesOf(puzzle: Puzzle, board: Board, { drawing, numbering, isFramed }: Placing): Entry[] {
  const given = new Set(
    drawing.marks.flatMap((mark) => (mark.kind === "line" ? numbering.segmentKey(mark.at, mark.to) : [])),
  );
  const written = new Set(
    drawing.marks.flatMap((mark) => (mark.kind === "text" && mark.size === "normal" ? keyOf(mark.at) : [])),
  );
  const withSymbol = new Set(drawing.marks.flatMap((mark) => (mark.kind === "symbol" ? keyOf(mark.at) : [])));
  const steps = (kind: Kind, panel: Panel, ends: [Point, Point], strands = 1): Entry[] =>
    stepsOf(...ends)
      .filter(
        ([from, to]) =>
          !(
            isFramed &&
            (from[0] === to[0] || from[1] === to[1]) &&
            panel.cellsBeside(middleOf(from, to))?.includes(-1)
          ),
      )
      .map(([from, to]) => numbering.segmentKey(from, to))
      .filter((key) => !given.has(key))
      .map((key) => [kind, `${key},${strands}`]);
  const entries = (figure: Figure, panel: Panel): Entry[] => {
    const point = "cell" in figure ? numbering.numberOf(panel.ofCell(figure.cell)) : -1;
    if (figure.shape === "fill") return figure.tone === "shaded" ? [["surface", `${point}`]] : [];
    if (figure.shape === "node") return [["circle", `${point},${VARIANTS.black}A`]];
    // The tool for stones passes over a cell that has a symbol.
    if (figure.shape === "circle" && (figure.style === "black" || figure.style === "white"))
      return withSymbol.has(keyOf(panel.ofCell(figure.cell)))
        ? []
        : [["circle", `${point},${VARIANTS[figure.style]}A`]];
    if (figure.shape === "span")
      return figure.bridges > 0
        ? steps("loopline", panel, [panel.ofCell(figure.from), panel.ofCell(figure.to)], figure.bridges)
        : [];
    if (figure.shape === "icon") return [["circle", `${point},${ICON_SYMBOLS[figure.icon][3]}`]];
    if (figure.shape === "entry")
      return written.has(keyOf(panel.ofCell(figure.cell))) ? [] : [["number", `${point},${figure.text}`]];
    if (figure.shape === "hop") {
      const side = puzzle.grid.sides(figure.cell)[figure.direction];
      return steps("loopedge", panel, endsOf(panel, segmentOf(puzzle.grid.dots, side)));
    }
    if (figure.shape !== "line" || figure.role !== "drawn") return [];
    return steps(figure.segment.on === "cells" ? "loopline" : "loopedge", panel, endsOf(panel, figure.segment));
  };
  const own = board.layers.filter(({ ownGrid }) => ownGrid);
  return board.layers
    .filter(({ implied }) => !implied)
    .flatMap((layer) => {
      const [panel, view] = [drawing.panels[own.indexOf(layer)] ?? drawing.panels[0], board.get(layer)];
      if (layer.kind !== "reply") return [...layer.figures(view)].flatMap((figure) => entries(figure, panel));
      return [["number", `${numbering.numberOf(panel.ofCell(0))},${layer.write(view)}`] as const];
    });
}

export function answerCheck(
  puzzle: Puzzle,
  board: Board,
  placing: Placing,
  warn: (message: string) => void,
): AnswerCheck {
  const { genre, grid } = puzzle;
  const layers = genre.answer.filter(({ implied }) => !implied);
  const kinds = [...new Set(layers.map((layer) => kindOf(puzzle, layer) ?? refuse(puzzle)))];
  if (layers.some(({ kind }) => kind === "hops")) warn("Penpa+ cannot draw hops, so its check takes the loop alone.");
  const listOf = (entries: readonly Entry[], kind: Kind): string[] =>
    [...new Set(entries.filter(([own]) => own === kind).map(([, entry]) => entry))].sort();
  const entries = entriesOf(puzzle, board, placing);

  if (layers.length === 1 && layers[0].kind === "sized-regions") {
    const [panel] = placing.drawing.panels;
    const sizes = grid.points
      .filter((cell) => !puzzle.hasClue(cell))
      .map(
        (cell) =>
          `${placing.numbering.numberOf(panel.ofCell(cell))},${board.get(sizedLayer(layers)).at(cell)?.cells.length}`,
      );
    return anyOf(["number", "loopedge"], [sizes.sort(), listOf(entries, "loopedge")]);
  }
  const images = genre.images?.(puzzle, board) ?? [board];
  // The black cells among numbers are not checked, since the numbers settle them.
  const lists = KINDS.map((kind) => (kinds.map(listFor).includes(kind) ? listOf(entries, kind) : []));
  if (images.length === 1) return { isAnyOf: false, kinds, lists };
  if (kinds.length > 1 || listFor(kinds[0]) === "circle") refuse(puzzle);
  // The any-one-of check holds each of the player's lists against each of the link's, so it can take every image.
  return anyOf(
    kinds,
    images.map((image) => listOf(entriesOf(puzzle, image, placing), kinds[0])),
  );
}

/** An empty list would be matched by a kind of mark that the player has not used. */
function anyOf(kinds: readonly Kind[], lists: readonly string[][]): AnswerCheck {
  const used = lists.filter((list) => list.length > 0);
  return { isAnyOf: true, kinds, lists: used.length > 0 ? used : lists };
}

function refuse({ genre }: Puzzle): never {
  throw new InputError(`Penpa+'s answer check cannot express an answer of ${genre.name}.`);
}
