import { groupBy } from "../base/lists.ts";
import type { GenreNotes, Terms } from "../contest/contest.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Bookmark } from "./flow.ts";

/** A puzzle of a booklet. Those that print no solution need only the first two. */
export interface Entry {
  readonly number: number;
  readonly puzzle: Puzzle;
  readonly points?: number;
  readonly solution?: Board;
  readonly keys?: readonly string[];
  readonly restriction?: string;
  /** Why it has no solution to print. */
  readonly trouble?: string;
}

/** What booklets are made from: a proven contest, or some puzzles under a title. */
export interface Edition {
  readonly title: string;
  readonly author?: string;
  readonly introduction?: string;
  /** Present for a contest. */
  readonly terms?: Terms;
  readonly puzzles: readonly Entry[];
  readonly notes?: ReadonlyMap<string, GenreNotes>;
}

export interface Chapter {
  readonly genre: Genre;
  readonly entries: readonly Entry[];
  readonly bookmark: Bookmark;
}

function chapterOf(entries: readonly Entry[]): Chapter {
  const { genre } = entries[0].puzzle;
  return { genre, entries, bookmark: { title: genre.name } };
}

/** One for each genre. */
export const chaptersByGenre = ({ puzzles }: Edition): Chapter[] =>
  [...groupBy(puzzles, ({ puzzle }) => puzzle.genre.id).values()].map(chapterOf);

/** The puzzles keep their order, so a genre that comes back gets another. */
export function chaptersInOrder({ puzzles }: Edition): Chapter[] {
  const starts = [...puzzles.keys()].filter((i) => puzzles[i].puzzle.genre.id !== puzzles[i - 1]?.puzzle.genre.id);
  return starts.map((start, i) => chapterOf(puzzles.slice(start, starts[i + 1])));
}

/** "3", "3–4", or "1–2, 7". */
export function numbersOf(entries: readonly Entry[]): string {
  const runs = groupBy(entries.entries(), ([i, { number }]) => number - i);
  return [...runs.values()]
    .map((run) => (run.length > 1 ? `${run[0][1].number}–${run[run.length - 1][1].number}` : run[0][1].number))
    .join(", ");
}

/** "70 + 180", or nothing where there are no points. */
export const sumOf = (entries: readonly Entry[]): string => entries.flatMap(({ points }) => points ?? []).join(" + ");

export const totalOf = (entries: readonly Entry[]): number => entries.reduce((sum, { points = 0 }) => sum + points, 0);
