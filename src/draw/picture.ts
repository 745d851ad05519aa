import { takesWalls, walls } from "../clues/edge-clues.ts";
import { givenText } from "../clues/looks.ts";
import type { Grid } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { Board } from "../puzzle/board.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerKind, ClueKey, Genre } from "../puzzle/genre.ts";
import { keyedLayers } from "../puzzle/key-lines.ts";
import { kindOf, type Puzzle } from "../puzzle/puzzle.ts";

/** Why a place is pointed out: look here, this is wrong, or this is undecided. */
export type Emphasis = "focus" | "error" | "doubt";

/** A place to point out, on the grid of one answer layer or on all. */
export interface Highlight {
  readonly at: Place;
  readonly layer?: string;
  readonly emphasis?: Emphasis;
}

/** A mark that a hint shows, and that is not the player's. */
export interface Ghost {
  readonly figure: Figure;
  /** The figure whose place it takes, such as the same cell's candidates. */
  readonly was?: Figure;
  /** It is part of a way that is ruled out. */
  readonly isOut: boolean;
}

/** One copy of the grid, with what is drawn on it from the bottom up. */
export interface Panel {
  readonly title?: string;
  readonly figures: readonly Figure[];
  /** Marks that are only being tried. */
  readonly trial?: readonly Figure[];
  readonly ghosts?: readonly Ghost[];
  /** The labels that lines may have, in order. */
  readonly labels?: readonly string[];
  /** The clues that the marks satisfy: a cell's name, the same with one of its texts as in `r1c1/0`, or `top:3`. */
  readonly spent?: ReadonlySet<string>;
  readonly highlights: readonly Highlight[];
}

/**
 * Dashed lines are there to be drawn over. An `open` grid has them at its rim too, and dots. In `fives` every fifth line
 * is heavier, to count by. `tracks` run through the middles of the cells, whose sides are not shown.
 */
export type GridStyle = "solid" | "fives" | "dashed" | "open" | "dots" | "tracks";

export interface Picture {
  readonly grid: Grid;
  readonly style: GridStyle;
  readonly panels: readonly Panel[];
}

const STYLES: Readonly<Partial<Record<AnswerKind, GridStyle>>> = {
  "dot-lines": "dots",
  regions: "dashed",
  "sized-regions": "dashed",
  polygons: "dashed",
  bridges: "tracks",
  hops: "open",
  loops: "open",
};

/** Lists outside the grid tell of runs, which are counted off along their lines. */
export const hasListsOutside = ({ keys = [] }: Genre): boolean =>
  keys.some(
    ({ editing }) =>
      editing?.kind === "outside" && editing.tokens.some(({ parts }) => parts?.names.includes("numbers")),
  );

const styleOf = (genre: Genre): GridStyle =>
  STYLES[genre.answer[0].kind] ?? (genre.answer[0].kind === "cells" && hasListsOutside(genre) ? "fives" : "solid");

/** A setting that is named after the answer's objects, such as `stars`, is shown as so many of them. */
function figuresOfKey(puzzle: Puzzle, key: ClueKey): Figure[] {
  const amount = puzzle.get(key);
  const figures = key.isSecret?.(puzzle) ? [] : [...key.figures(amount, puzzle)];
  const icon = puzzle.genre.answer.find(({ object }) => `${object}s` === key.keys[0])?.object;
  if (!icon || typeof amount !== "number") return figures;
  return figures.map((figure) => (figure.shape === "caption" ? { ...figure, badge: { amount, icon } } : figure));
}

/** The names of the answer layers that have a copy of the grid each, or one `undefined` if all share it. */
export function panelNames({ answer }: Genre): (string | undefined)[] {
  const names = answer.filter(({ ownGrid }) => ownGrid).map(({ name }) => name);
  return names.length > 0 ? names : [undefined];
}

const placesIn = (puzzle: Puzzle): readonly number[] =>
  puzzle.attached.places ?? [...(puzzle.pending?.cells ?? [])].filter((cell) => puzzle.hasClue(cell));

export function pictureOf(puzzle: Puzzle, board?: Board, highlights: readonly Highlight[] = []): Picture {
  const { genre, grid } = puzzle;
  const clues = [
    ...(genre.keys ?? []).flatMap((key) => figuresOfKey(puzzle, key)),
    ...genre.grid.flatMap((kind) => [...puzzle.clues(kind)].map(([cell, value]) => kind.figure(cell, value))),
    ...placesIn(puzzle).map((cell): Figure => ({ shape: "place", cell })),
  ];
  const walled = new Set(takesWalls(genre) ? [...walls.figures(puzzle.get(walls), puzzle)].map(wallOf) : []);
  const titles = panelNames(genre);
  const panels = titles.map((title): Panel => {
    const belongs = (layer: string | undefined): boolean =>
      layer === undefined || layer === title || !titles.includes(layer);
    const drawn = board
      ? genre.answer.filter(({ name }) => belongs(name)).flatMap((layer) => [...layer.figures(board.get(layer))])
      : [];
    const answer = [...drawn, ...(board && genre.adornments ? genre.adornments(puzzle, board) : [])];
    const isNew = (figure: Figure): boolean => !repeatsClue(puzzle, figure) && !walled.has(wallOf(figure));
    return {
      title,
      figures: [...besideEntries(clues, answer.filter(isNew)), ...keyFigures(puzzle, belongs), ...answer.filter(isNew)],
      labels: [...new Set(puzzle.tokens)].filter((token) => kindOf(genre, token)).sort(),
      highlights: highlights.filter(({ layer }) => belongs(layer)),
    };
  });
  return { grid, style: styleOf(genre), panels };
}

/** A clue moves to the corner of a cell in which something else is written, as where it lies. */
export function besideEntries(clues: readonly Figure[], written: readonly Figure[]): Figure[] {
  const taken = new Set(
    written.flatMap((figure) => (figure.shape === "entry" || figure.shape === "candidates" ? figure.cell : [])),
  );
  return clues.map((clue) =>
    clue.shape === "clue" && taken.has(clue.cell)
      ? { shape: "token", cell: clue.cell, look: "corner", texts: [clue.text], arrows: [] }
      : clue,
  );
}

const wallOf = (figure: Figure): string =>
  figure.shape === "line" ? `${figure.segment.from} ${figure.segment.to}` : "";

/** Whether part of an answer only says again what the clue in its cell says. */
function repeatsClue(puzzle: Puzzle, figure: Figure): boolean {
  if (figure.shape === "hop") return figure.absent === true && puzzle.hasClue(figure.cell);
  if (figure.shape === "entry") return givenText(puzzle, figure.cell) === figure.text;
  return figure.shape === "circle" && puzzle.tokens[figure.cell] === figure.style[0];
}

function keyFigures({ genre, attached: { key } }: Puzzle, belongs: (layer: string) => boolean): Figure[] {
  if (key && keyedLayers(genre).every((layer) => !layer.key?.along)) return [{ shape: "column-numbers" }];
  return (key ?? [])
    .filter(({ layer }) => belongs(layer.name))
    .map(({ side, index, layer }) => ({ shape: "key-arrow", side, index, on: layer.key?.along ?? "cells" }));
}

/** `picture`, with all that `settled` lacks shown as only being tried. */
export function withTrial(picture: Picture, settled: Picture): Picture {
  const panels = picture.panels.map((panel, i) => {
    const known = new Set(settled.panels[i].figures.map(keyOf));
    const isSettled = (figure: Figure): boolean => known.has(keyOf(figure));
    return {
      ...panel,
      figures: panel.figures.filter(isSettled),
      trial: panel.figures.filter((figure) => !isSettled(figure)),
    };
  });
  return { ...picture, panels };
}

export const keyOf = (figure: Figure): string => (figure.shape === "inset" ? figure.title : JSON.stringify(figure));

/** Where two boards differ. */
export function differences(puzzle: Puzzle, first: Board, second: Board): Highlight[] {
  return puzzle.genre.answer.flatMap((layer) => {
    const set = layer.marks(puzzle);
    const [ours, theirs] = [first.get(layer).marks, second.get(layer).marks];
    return [...ours.keys()]
      .filter((mark) => ours[mark] !== theirs[mark])
      .map((mark) => ({ at: set.place(mark), layer: layer.name }));
  });
}
