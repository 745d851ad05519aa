import type { WordedLayer } from "../language/words/layers.ts";
import type { ClueKey, Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import type { CatalogueEntry } from "./catalogue.ts";

/** What a clue or a rule in code adds to the genre that has it. */
export type Extras = Partial<Pick<Genre, "resolve" | "images" | "caveat" | "adornments" | "gridless">>;

/** A rule that stays code. Genre files name it like one of the catalogue. */
export interface CodeRule {
  readonly rule: Rule;
  /** The phrases of the clues and layers that it reads, each under the name that it expects. */
  readonly reads: Readonly<Record<string, string>>;
  readonly extras?: Extras;
}

/** The code that genre files can call on. */
export interface Toolbox {
  readonly catalogue: ReadonlyMap<string, CatalogueEntry>;
  readonly rules: ReadonlyMap<string, CodeRule>;
  /** By phrase. */
  readonly clues: ReadonlyMap<string, ({ token: TokenKind } | { key: ClueKey }) & { extras?: Extras }>;
  readonly layers: ReadonlyMap<string, WordedLayer & { extras?: Extras }>;
  readonly tuning: NonNullable<Genre["tuning"]>;
}
