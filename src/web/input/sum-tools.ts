// The editor's tools for sums: those in the halves of a split cell, and those of cages.

import { type Areas, areasFrom } from "../../clues/area-layouts.ts";
import type { Look } from "../../puzzle/figure.ts";
import type { ClueKey, Genre, TokenKind } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { tokenTool } from "./token-tool.ts";
import { cellsOn, ERASE, nearest, positionOf, type Tool } from "./tool.ts";

/** The genre's only kind of clue with digits, if it has this look. With others, a digit could mean either. */
function numberedKind({ grid }: Genre, look: Look): TokenKind | undefined {
  const [kind, ...others] = grid.filter(({ samples }) => samples.some((token) => /\d/.test(token)));
  const figure = kind?.figure(0, kind.read(kind.samples[0]));
  return others.length === 0 && figure?.shape === "token" && figure.look === look ? kind : undefined;
}

export const splitKind = (genre: Genre): TokenKind | undefined => numberedKind(genre, "split");

/** Digits go to the half that the cursor is on, and leave the other as it is. */
export function splitTool(kind: TokenKind): Tool<Puzzle> {
  return {
    type(puzzle, { key, at, staysPut, continues, isUpper }) {
      const cell = nearest(puzzle.grid, at);
      if (cell < 0 || !kind.parts) return undefined;
      const held = kind.read(puzzle.tokens[cell]);
      const parts = held === undefined ? {} : kind.parts.of(held);
      const name = kind.parts.names[isUpper ? 1 : 0];
      const withParts = (own: typeof parts): Puzzle | undefined => {
        const token = kind.parts?.write(own);
        return token === undefined ? undefined : token === puzzle.tokens[cell] ? puzzle : puzzle.withToken(cell, token);
      };
      // Whoever types the backslash is typing the whole clue, as a file has it.
      const [lower] = kind.parts.names;
      if (key === "\\") return withParts(staysPut ? { [lower]: parts[lower] } : {});
      if (key === "?" || (key === ERASE && name in parts && Object.keys(parts).length > 1))
        return withParts({ ...parts, [name]: undefined });
      if (!/^\d$/.test(key)) return undefined;
      const before = Number(parts[name] ?? 0);
      return withParts({ ...parts, [name]: (continues && before < 10 ? 10 * before : 0) + Number(key) });
    },
  };
}

/** What is typed anywhere in a cage goes to the cell with its sum, or else to its first. */
export function cageSumTool(genre: Genre, key: ClueKey<Areas>): Tool<Puzzle> | undefined {
  const typing = tokenTool(genre, undefined);
  return (
    numberedKind(genre, "corner") && {
      type(puzzle, press) {
        const { all, indexAt } = puzzle.get(key);
        const cells = all[indexAt[nearest(puzzle.grid, press.at)]];
        const cell = cells && (cells.find((each) => puzzle.hasClue(each)) ?? Math.min(...cells));
        return cells && typing.type?.(puzzle, { ...press, at: positionOf(puzzle.grid, cell) });
      },
    }
  );
}

/**
 * For cages that cover the grid, where a lone cell is as good as none. A stroke adds its cells to the cage that it starts
 * in. A note takes cells out of their cages. With `hasSums`, a cage that grows keeps one sum, in its first cell.
 */
export function coveringCageTool(key: ClueKey<Areas>, hasSums: boolean): Tool<Puzzle> {
  const regrouped = (puzzle: Puzzle, cells: readonly number[], labelOf: (cell: number) => number): Puzzle => {
    const { grid } = puzzle;
    const labels = puzzle.get(key).indexAt.slice();
    for (const cell of cells) labels[cell] = labelOf(cell);
    const groups = grid.groups(
      () => true,
      (edge) => labels[grid.edges[edge][0]] === labels[grid.edges[edge][1]],
    );
    return puzzle.with(key, areasFrom(grid, groups));
  };
  const loosened = (puzzle: Puzzle, cells: readonly number[]): Puzzle =>
    regrouped(puzzle, cells, (cell) => puzzle.grid.size + cell);
  const cageAt = (puzzle: Puzzle, cell: number): readonly number[] =>
    puzzle.get(key).all[puzzle.get(key).indexAt[cell]] ?? [];
  const withoutSums = (puzzle: Puzzle, cells: readonly number[]): Puzzle =>
    cells.reduce((rest, cell) => (hasSums && rest.hasClue(cell) ? rest.withToken(cell, ".") : rest), puzzle);
  const dissolved = (puzzle: Puzzle, cell: number): Puzzle =>
    withoutSums(loosened(puzzle, cageAt(puzzle, cell)), cageAt(puzzle, cell));
  return {
    tap: (puzzle, at, second) => (second ? dissolved(puzzle, nearest(puzzle.grid, at)) : undefined),
    drag(puzzle, path, second) {
      const cells = cellsOn(puzzle.grid, path);
      if (cells.length === 0) return undefined;
      if (second) return withoutSums(loosened(puzzle, cells), cells);
      const sum = cageAt(puzzle, cells[0]).find((cell) => puzzle.hasClue(cell));
      const grown = regrouped(puzzle, cells, () => puzzle.get(key).indexAt[cells[0]]);
      const cage = cageAt(grown, cells[0]);
      const bare = withoutSums(grown, cage);
      return hasSums && sum !== undefined ? bare.withToken(Math.min(...cage), puzzle.tokens[sum]) : bare;
    },
    // Once a cage has no sum, Delete takes the cage itself.
    type(puzzle, { key: pressed, at }) {
      const cell = nearest(puzzle.grid, at);
      const hasSum = hasSums && cageAt(puzzle, cell).some((each) => puzzle.hasClue(each));
      return pressed === ERASE && !hasSum ? dissolved(puzzle, cell) : undefined;
    },
  };
}
