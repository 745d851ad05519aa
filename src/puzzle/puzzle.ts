import type { Grid } from "../grid/grid.ts";
import type { Board } from "./board.ts";
import type { ClueKey, Genre, Rule, TokenKind } from "./genre.ts";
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
  /** In a draft: the cells that are to get a clue. Their tokens are dots. */
  readonly places?: readonly number[];
}

/** What a draft's `grid` has in a cell that is to get a clue. */
export const PLACE = "*";

/** The clues that may still come to a puzzle. Its model then allows all that the model of any such puzzle would. */
export interface Pending {
  /** Each may get any clue. One whose token is `PLACE` is sure to. */
  readonly cells: ReadonlySet<number>;
  /** Clues under keys may come too. */
  readonly hasKeys: boolean;
  /** The ids of the rules from which no further clue can take a demand away. */
  readonly lasting: ReadonlySet<string>;
}

export const kindOf = (genre: Genre, token: string): TokenKind | undefined =>
  genre.grid.find((kind) => kind.read(token) !== undefined);

const NO_CLUES: ReadonlyMap<number, never> = new Map<number, never>();

/** A grid with its clues. It never changes. */
export class Puzzle {
  /** By kind, then by cell. The generator makes many puzzles that nobody looks into, so this waits until needed. */
  private cellClues: Map<string, Map<number, unknown>> | undefined;

  private constructor(
    readonly genre: Genre,
    readonly grid: Grid,
    /** By cell, as a file has them. */
    readonly tokens: readonly string[],
    private readonly keyed: ReadonlyMap<string, unknown>,
    readonly attached: Attachments,
    readonly pending?: Pending,
  ) {}

  /** A puzzle without its keys yet. Each token is `.` or one of the genre's. */
  static of(genre: Genre, grid: Grid, tokens: readonly string[] = grid.points.map(() => ".")): Puzzle {
    return new Puzzle(genre, grid, tokens, new Map(), {});
  }

  /** The cells that hold a kind of clue, in reading order, with its values. */
  clues<Value>(kind: TokenKind<Value>): ReadonlyMap<number, Value> {
    this.cellClues ??= this.readTokens();
    return (this.cellClues.get(kind.id) ?? NO_CLUES) as ReadonlyMap<number, Value>;
  }

  /** Whether a cell holds a clue of any kind. */
  hasClue(cell: number): boolean {
    return (this.tokens[cell] ?? ".") !== ".";
  }

  get<Value>(key: ClueKey<Value>): Value {
    if (!this.keyed.has(key.keys[0])) throw new Error(`${this.genre.id} does not list "${key.keys[0]}" in its keys`);
    return this.keyed.get(key.keys[0]) as Value;
  }

  with<Value>(key: ClueKey<Value>, value: Value): Puzzle {
    return this.copy(this.genre, new Map(this.keyed).set(key.keys[0], value), this.attached);
  }

  withToken(cell: number, token: string): Puzzle {
    return new Puzzle(this.genre, this.grid, this.tokens.with(cell, token), this.keyed, this.attached, this.pending);
  }

  /** The same with more clues to come. It is for reasoning only: its solutions solve nothing. */
  awaiting(pending: Pending): Puzzle {
    const places = new Set(this.attached.places?.filter((cell) => pending.cells.has(cell)));
    const tokens = this.tokens.map((token, cell) => (places.has(cell) ? PLACE : token));
    return new Puzzle(this.genre, this.grid, tokens, this.keyed, { ...this.attached, places: undefined }, pending);
  }

  /** With no clue to come. */
  get asItStands(): Puzzle {
    const { pending } = this;
    if (!pending) return this;
    const tokens = this.tokens.map((token, cell) => (pending.cells.has(cell) ? "." : token));
    return new Puzzle(this.genre, this.grid, tokens, this.keyed, this.attached);
  }

  /** The same clues under other rules. */
  under(rules: readonly Rule[]): Puzzle {
    return this.copy({ ...this.genre, rules }, this.keyed, this.attached);
  }

  attach(attached: Attachments): Puzzle {
    return this.copy(this.genre, this.keyed, { ...this.attached, ...attached });
  }

  private copy(genre: Genre, keyed: ReadonlyMap<string, unknown>, attached: Attachments): Puzzle {
    const copy = new Puzzle(genre, this.grid, this.tokens, keyed, attached, this.pending);
    copy.cellClues = this.cellClues;
    return copy;
  }

  private readTokens(): Map<string, Map<number, unknown>> {
    const clues = new Map(this.genre.grid.map(({ id }) => [id, new Map<number, unknown>()]));
    for (let cell = 0; cell < this.tokens.length; cell++) {
      const token = this.tokens[cell];
      const kind = token === "." ? undefined : kindOf(this.genre, token);
      if (kind) clues.get(kind.id)?.set(cell, kind.read(token));
    }
    return clues;
  }
}
