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
}

const NO_CLUES: ReadonlyMap<number, never> = new Map<number, never>();

type CellClues = ReadonlyMap<string, ReadonlyMap<number, unknown>>;

export const kindOf = (genre: Genre, token: string): TokenKind | undefined =>
  genre.grid.find((kind) => kind.read(token) !== undefined);

/** A grid with its clues. It never changes. */
export class Puzzle {
  private constructor(
    readonly genre: Genre,
    readonly grid: Grid,
    /** By cell, as a file has them. */
    readonly tokens: readonly string[],
    private readonly cellClues: CellClues,
    private readonly keyed: ReadonlyMap<string, unknown>,
    readonly attached: Attachments,
  ) {}

  /** A puzzle without its keys yet. Each token is `.` or one of the genre's. */
  static of(genre: Genre, grid: Grid, tokens: readonly string[] = grid.points.map(() => ".")): Puzzle {
    const clues = new Map(genre.grid.map(({ id }) => [id, new Map<number, unknown>()]));
    for (const [cell, token] of tokens.entries()) {
      const kind = token === "." ? undefined : kindOf(genre, token);
      if (kind) clues.get(kind.id)?.set(cell, kind.read(token));
    }
    return new Puzzle(genre, grid, tokens, clues, new Map(), {});
  }

  /** The cells that hold a kind of clue, in reading order, with its values. */
  clues<Value>(kind: TokenKind<Value>): ReadonlyMap<number, Value> {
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
    const keyed = new Map(this.keyed).set(key.keys[0], value);
    return new Puzzle(this.genre, this.grid, this.tokens, this.cellClues, keyed, this.attached);
  }

  withToken(cell: number, token: string): Puzzle {
    const [before, after] = [this.tokens[cell], token].map((text) => kindOf(this.genre, text));
    const clues = new Map(this.cellClues);
    for (const kind of new Set([before, after])) {
      if (!kind) continue;
      const entries = [...this.clues(kind)].filter(([other]) => other !== cell);
      if (kind === after) entries.push([cell, kind.read(token)]);
      clues.set(kind.id, new Map(entries.sort(([a], [b]) => a - b)));
    }
    return new Puzzle(this.genre, this.grid, this.tokens.with(cell, token), clues, this.keyed, this.attached);
  }

  /** The same clues under other rules. */
  under(rules: readonly Rule[]): Puzzle {
    return new Puzzle({ ...this.genre, rules }, this.grid, this.tokens, this.cellClues, this.keyed, this.attached);
  }

  attach(attached: Attachments): Puzzle {
    return new Puzzle(this.genre, this.grid, this.tokens, this.cellClues, this.keyed, {
      ...this.attached,
      ...attached,
    });
  }
}
