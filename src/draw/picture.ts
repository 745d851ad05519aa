import type { Grid } from "../grid/grid.ts";
import type { Place } from "../grid/place.ts";
import type { Board } from "../puzzle/board.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** One copy of the grid, with what is drawn on it from the bottom up. */
export interface Panel {
  readonly title?: string;
  readonly figures: readonly Figure[];
  readonly highlights: readonly Place[];
}

export interface Picture {
  readonly grid: Grid;
  readonly panels: readonly Panel[];
}

/** A place to point out, on the grid of one answer layer or on all. */
export interface Highlight {
  readonly at: Place;
  readonly layer?: string;
}

export function pictureOf(puzzle: Puzzle, board?: Board, highlights: readonly Highlight[] = []): Picture {
  const { genre, grid } = puzzle;
  const clues = [
    ...(genre.keys ?? []).flatMap((key) => [...key.figures(puzzle.get(key), puzzle)]),
    ...genre.grid.flatMap((kind) => [...puzzle.clues(kind)].map(([cell, value]) => kind.figure(cell, value))),
  ];
  const titles = genre.answer.filter(({ ownGrid }) => ownGrid).map(({ name }) => name);
  const panels = (titles.length > 0 ? titles : [undefined]).map((title): Panel => {
    const belongs = (layer: string | undefined): boolean =>
      layer === undefined || layer === title || !titles.includes(layer);
    const answer = genre.answer
      .filter(({ name }) => belongs(name))
      .flatMap((layer) => (board ? [...layer.figures(board.get(layer))] : []));
    return {
      title,
      figures: [...clues, ...answer],
      highlights: highlights.filter(({ layer }) => belongs(layer)).map(({ at }) => at),
    };
  });
  return { grid, panels };
}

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
