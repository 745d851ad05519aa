import type { Grid } from "../grid/grid.ts";
import type { Board } from "./board.ts";
import type { ClueKey, Genre, TokenKind } from "./genre.ts";
import type { KeyLine } from "./key-lines.ts";

/** What a puzzle file holds besides the clues. */
export interface Attachments {
  readonly id?: string;
  readonly title?: string;
  readonly author?: string;
  readonly source?: string;
  readonly meta?: unknown;
  /** The lines marked for the answer key. */
  readonly key?: readonly KeyLine[];
  readonly solution?: Board;
  readonly progress?: Board;
}

const NO_CLUES: ReadonlyMap<number, never> = new Map<number, never>();

/** A grid with its clues. It never changes. */
export class Puzzle {
  constructor(
    readonly genre: Genre,
    readonly grid: Grid,
    private readonly cellClues: ReadonlyMap<string, ReadonlyMap<number, unknown>>,
    private readonly keyed: ReadonlyMap<string, unknown> = new Map(),
    readonly attached: Attachments = {},
  ) {}

  /** The cells that hold a kind of clue, in reading order, with its values. */
  clues<Value>(kind: TokenKind<Value>): ReadonlyMap<number, Value> {
    return (this.cellClues.get(kind.id) ?? NO_CLUES) as ReadonlyMap<number, Value>;
  }

  /** Whether a cell holds a clue of any kind. */
  hasClue(cell: number): boolean {
    for (const cells of this.cellClues.values()) if (cells.has(cell)) return true;
    return false;
  }

  get<Value>(key: ClueKey<Value>): Value {
    if (!this.keyed.has(key.keys[0])) throw new Error(`${this.genre.id} does not list "${key.keys[0]}" in its keys`);
    return this.keyed.get(key.keys[0]) as Value;
  }

  with<Value>(key: ClueKey<Value>, value: Value): Puzzle {
    return new Puzzle(
      this.genre,
      this.grid,
      this.cellClues,
      new Map(this.keyed).set(key.keys[0], value),
      this.attached,
    );
  }

  attach(attached: Attachments): Puzzle {
    return new Puzzle(this.genre, this.grid, this.cellClues, this.keyed, { ...this.attached, ...attached });
  }
}
