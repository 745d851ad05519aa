import { atMost } from "../model/counts.ts";
import type { Model } from "../model/model.ts";
import { FALSE, type Lit, TRUE } from "../sat/literal.ts";
import type { TokenKind } from "./genre.ts";
import type { Puzzle } from "./puzzle.ts";

/** For each cell with a clue pending, a literal for each kind that it may get. Its numbers are left unknown. */
export class ComingClues {
  private readonly byCell = new Map<number, { readonly kinds: readonly Lit[]; readonly some: Lit }>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly model: Model,
  ) {
    const { length } = puzzle.genre.grid;
    for (const cell of puzzle.pending?.cells ?? []) {
      const kinds = puzzle.hasClue(cell) && length === 1 ? [TRUE] : model.bools(length);
      atMost(model, kinds, 1);
      if (puzzle.hasClue(cell)) model.clause(kinds);
      this.byCell.set(cell, { kinds, some: puzzle.hasClue(cell) ? TRUE : model.or(kinds) });
    }
  }

  /** Whether a cell gets a clue of a kind that passes the test, by default of any. */
  at(cell: number, test: (kind: TokenKind) => boolean = () => true): Lit {
    const own = this.byCell.get(cell);
    if (!own) return FALSE;
    const lits = own.kinds.filter((_, i) => test(this.puzzle.genre.grid[i]));
    return lits.length === own.kinds.length ? own.some : this.model.or(lits);
  }
}
