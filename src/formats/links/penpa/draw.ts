// Draws a puzzle's figures as Penpa+'s marks.

import { capitalised, quoted } from "../../../base/words.ts";
import { EAST, NORTH, SOUTH, WEST } from "../../../grid/lattice.ts";
import type { Segment } from "../../../grid/place.ts";
import { segmentOf } from "../../../grid/place.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { drawDiagram } from "./diagram.ts";
import { COLOURS, type Drawing, type Mark, middleOf, moved, type Point, stepsOf, VARIANTS, WALL } from "./drawing.ts";
import { guideMarks, hasGuides } from "./nonogram.ts";
import { outsidePoint, Panel } from "./panels.ts";
import { FROM_WEST } from "./read-marks.ts";
import { cageMarks, iconMark, pairMarks, tokenMarks } from "./token-marks.ts";

export interface PuzzleDrawing extends Drawing {
  /** Where the grid lies: once, or once for each answer layer that has its own. */
  readonly panels: readonly Panel[];
  /** The lines of captions after their first. Penpa+ does not wrap text, so they belong with the rules. */
  readonly remarks: readonly string[];
}

type Inset = Extract<Figure, { shape: "inset" }>;

export const LINE_LAYERS = { bulb: "thermo", plain: "nobulbthermo", arrow: "arrows" } as const;

const INSETS_IN_A_ROW = 3;
/** Penpa+'s variants of a sign from this one on are plain, and those before it are triangles. */
const FIRST_PLAIN_SIGN = 5;

const label = (at: Point, text: string): Mark => ({ kind: "text", at, text, size: "long" });
const cellsOf = (panel: Panel): Point[] => panel.grid.points.map((cell) => panel.ofCell(cell));

export const endsOf = (panel: Panel, { on, from, to }: Segment): [Point, Point] =>
  on === "cells" ? [panel.ofCell(from), panel.ofCell(to)] : [panel.ofDot(from), panel.ofDot(to)];

/** Undefined for a figure that no clue is drawn with. */
export function marksOf(figure: Figure, panel: Panel, place?: Point): Mark[] | undefined {
  const { grid } = panel;
  const at = place ?? panel.ofCell("cell" in figure ? figure.cell : 0);
  switch (figure.shape) {
    case "fill":
      return [{ kind: "shade", at, colour: figure.tone === "grey" ? COLOURS.lightGrey : COLOURS.black }];
    case "clue":
      return [{ kind: "text", at, text: figure.text, size: "normal", ring: figure.circled ? "white" : undefined }];
    case "clue-pair":
      return [
        { kind: "text", at: moved(at, -0.5, -0.5), text: figure.circled, size: "small", ring: "white" },
        { kind: "text", at: moved(at, 0.5, 0.5), text: figure.plain, size: "small" },
      ];
    case "arrow":
      return [
        { kind: "shade", at, colour: COLOURS.lightGrey },
        { kind: "text", at, text: figure.text, size: "normal", direction: figure.direction },
      ];
    case "circle":
      return figure.style === "plain"
        ? [{ kind: "symbol", at, shape: "circle_L", variant: VARIANTS.white }]
        : [{ kind: "symbol", at, shape: "circle_M", variant: VARIANTS[figure.style], isBehind: true }];
    case "line": {
      if (figure.role === "absent" || figure.role === "joined") return [];
      const ends = endsOf(panel, figure.segment);
      const layer = figure.segment.on === "cells" ? "line" : "lineE";
      // The answer check passes over a given line only step by step.
      return [ends, ...stepsOf(...ends)].map(([from, to]) => ({ kind: "line", at: from, to, layer, style: WALL }));
    }
    case "less": {
      const { smaller, larger } = figure;
      const tip = ([NORTH, EAST, SOUTH, WEST] as const).find((way) => grid.step(larger, way) === smaller) ?? WEST;
      const between = middleOf(panel.ofCell(smaller), panel.ofCell(larger));
      return [{ kind: "symbol", at: between, shape: "inequality", variant: FIRST_PLAIN_SIGN + FROM_WEST.indexOf(tip) }];
    }
    case "between": {
      const between = middleOf(panel.ofCell(figure.cells[0]), panel.ofCell(figure.cells[1]));
      return [{ kind: "text", at: between, text: figure.text, size: "medium", ring: "white" }];
    }
    case "token":
      return tokenMarks(figure, at);
    case "icon":
      return [iconMark(figure.icon, at)];
    case "pair":
      return pairMarks(figure, panel);
    case "outside": {
      const { side, index, depth, text, clue = { shape: "clue", cell: -1, text } } = figure;
      return marksOf(clue, panel, outsidePoint(panel, side, index, depth));
    }
    case "piece": {
      if (figure.dashed) return figure.leftover ? [] : cageMarks(figure.cells, panel);
      const touching = figure.cells.flatMap((cell) =>
        figure.cells
          .filter((other) => other === cell || grid.edgeBetween(cell, other) >= 0)
          .map((other) => middleOf(panel.ofCell(cell), panel.ofCell(other))),
      );
      const isInside = (cell: number): boolean =>
        [grid.offset(cell, 0, 1), grid.offset(cell, 1, 0), grid.offset(cell, 1, 1)].every((near) =>
          figure.cells.includes(near),
        );
      const corners = figure.cells.filter(isInside).map((cell) => moved(panel.ofCell(cell), 1, 1));
      return [...touching, ...corners].map((point) => ({
        kind: "symbol",
        at: point,
        shape: "square_M",
        variant: VARIANTS.grey,
      }));
    }
    case "bulb-line": {
      const points = figure.cells.map((cell) => panel.ofCell(cell));
      const line: Mark = { kind: "path", at: points[0], points, layer: LINE_LAYERS[figure.look ?? "bulb"] };
      return figure.look === "arrow"
        ? [line, { kind: "symbol", at: points[0], shape: "circle_L", variant: VARIANTS.white }]
        : [line];
    }
    case "diagram":
      return drawDiagram(figure.size, figure.edges, panel.middle(0, grid.width + 1));
    default:
      return undefined;
  }
}

/** The small grids go below, in rows. A note needs a row to itself. */
function drawInsets(insets: readonly Inset[], top: number): Drawing {
  const inRow = insets.some(({ note }) => note) ? 1 : INSETS_IN_A_ROW;
  const parts = insets.map(({ grid, title, figures, marks, note }, i) => {
    const corner: Point = [top + 2 * Math.floor(i / inRow) * (grid.height + 2), 2 * (i % inRow) * (grid.width + 1)];
    const panel = Panel.at(corner, grid);
    const drawn: Mark[] = [
      label(outsidePoint(panel, "top", 0), title),
      ...(note ? [label(outsidePoint(panel, "bottom", 0), note)] : []),
      ...marks.map((cell): Mark => ({ kind: "shade", at: panel.ofCell(cell), colour: COLOURS.red })),
      ...figures.flatMap((figure) => marksOf(figure, panel) ?? []),
    ];
    return { cells: cellsOf(panel), marks: drawn };
  });
  return { cells: parts.flatMap(({ cells }) => cells), marks: parts.flatMap(({ marks }) => marks) };
}

function clueFigures(puzzle: Puzzle): Figure[] {
  const { genre, grid } = puzzle;
  const keyed = (genre.keys ?? []).flatMap((key) =>
    key.isSecret?.(puzzle) ? [] : [...key.figures(puzzle.get(key), puzzle)],
  );
  const inCells = genre.grid.flatMap((kind) =>
    [...puzzle.clues(kind)].map(([cell, value]) => kind.figure(cell, value)),
  );
  // With these given, the answer check takes a region's border with or without the stretch along a blocked cell.
  const outlines = genre.answer.some(({ kind }) => kind === "regions")
    ? inCells.flatMap((figure) => (figure.shape === "fill" ? grid.sides(figure.cell) : []))
    : [];
  const given = outlines.map((side): Figure => ({ shape: "line", segment: segmentOf(grid.dots, side), role: "given" }));
  return [...keyed, ...inCells, ...given];
}

export function draw(puzzle: Puzzle, warn: (message: string) => void): PuzzleDrawing {
  const { genre, grid } = puzzle;
  const figures = clueFigures(puzzle);
  const names = genre.answer.filter(({ ownGrid }) => ownGrid).map(({ name }) => name);
  const titles = names.length > 1 ? names : [""];
  const depthOf = (figure: Figure): number =>
    figure.shape === "outside" ? 1 + (figure.depth ?? 0) : Number(figure.shape === "pair");
  const gap = figures.reduce((most, figure) => Math.max(most, depthOf(figure)), 0);
  const panels = titles.map((_, i) => Panel.at([0, 2 * i * (grid.width + 1 + 2 * gap)], grid));
  const onGrid = figures.filter(({ shape }) => shape !== "caption" && shape !== "inset");
  const undrawn = new Set<string>();
  const marks = panels.flatMap((panel, i) => [
    ...(titles[i] ? [label(panel.middle(-1 - gap, 0), capitalised(titles[i]))] : []),
    ...(hasGuides(genre) ? guideMarks(panel) : []),
    ...onGrid.flatMap((figure) => {
      const drawn = marksOf(figure, panel);
      if (!drawn) undrawn.add(figure.shape);
      return drawn ?? [];
    }),
  ]);
  for (const shape of undrawn) warn(`Left out, as Penpa+ has no mark for them: the clues drawn as ${quoted(shape)}.`);
  const texts = figures.filter((figure) => figure.shape === "caption").map(({ text }) => text.split("\n"));
  const above = (row: number, column: number): Point => panels[0].middle(-1 - gap - (titles[0] ? 1 : 0) - row, column);
  const captions = texts.flatMap(([text], i): Mark[] => {
    // Penpa+ takes this number for that of the stars when it marks conflicts.
    const stars = genre.answer[0].object === "star" && /^Stars: (\d+)$/.exec(text)?.[1];
    return stars
      ? [
          { kind: "text", at: above(i, grid.width - 2), text: stars, size: "normal" },
          iconMark("star", above(i, grid.width - 1)),
        ]
      : [label(above(i, 0), text)];
  });
  const insets = drawInsets(
    figures.filter((figure) => figure.shape === "inset"),
    2 * (grid.height + gap + 2),
  );
  return {
    panels,
    remarks: texts.flatMap((lines) => lines.slice(1)),
    cells: [...panels.flatMap(cellsOf), ...insets.cells],
    marks: [...marks, ...captions, ...insets.marks],
  };
}
