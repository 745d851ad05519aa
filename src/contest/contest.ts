import type { PlacedPuzzle } from "../formats/named-files.ts";
import type { Passage } from "../notation/passage.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";

/** How a contest is timed and scored. Moments are milliseconds since 1970. */
export interface Terms {
  readonly opens: number;
  readonly closes: number;
  /** How long each entrant has. */
  readonly minutes: number;
  /** What a puzzle is worth after 1, 2, 3... wrong keys, in per cent. The last step holds from there on. */
  readonly ladder: readonly number[];
  /** Points for each minute left, once every puzzle is finished. */
  readonly bonus: number;
  readonly bonusCounts: "minutes" | "seconds";
}

export interface ContestPuzzle extends PlacedPuzzle {
  /** Its place in the contest, from 1. */
  readonly number: number;
  readonly points: number;
}

/** What the instruction booklet has for a genre, besides its rules. */
export interface GenreNotes {
  readonly background?: Passage;
  /** In place of the genre's own example. */
  readonly example?: Puzzle;
  readonly practice?: Puzzle;
  /** Entrants learn the rules only with the puzzles. */
  readonly isSecret?: boolean;
}

export interface Contest<Item extends ContestPuzzle = ContestPuzzle> extends Terms {
  readonly title: string;
  readonly author?: string;
  readonly introduction?: Passage;
  /** The introduction as it stands in the file. */
  readonly introductionText?: string;
  /** Its format has plain text, and some of that looks as if it were meant as Markdown. */
  readonly hasStrayMarkdown?: boolean;
  readonly registration: "open" | "invitation";
  readonly puzzles: readonly Item[];
  /** Those of its genre files. */
  readonly genres: readonly Genre[];
  /** By `rulesKey`. */
  readonly notes: ReadonlyMap<string, GenreNotes>;
}

export interface ProvenPuzzle extends ContestPuzzle {
  readonly solution: Board;
  /** All that are accepted. Each has its parts joined by ", ". */
  readonly keys: readonly string[];
  /** The hidden rule as a sentence, where the genre has one. */
  readonly restriction?: string;
}

/** A contest whose puzzles have all been proved sound. */
export type ProvenContest = Contest<ProvenPuzzle>;

export const totalPoints = (puzzles: readonly { readonly points: number }[]): number =>
  puzzles.reduce((sum, { points }) => sum + points, 0);

/** The same for every reader, such as "2027-11-06 09:00 UTC". */
export const utcText = (moment: number): string =>
  `${new Date(moment).toISOString().slice(0, 16).replace("T", " ")} UTC`;
