import { groupBy } from "../base/lists.ts";
import type { GenreNotes, Terms } from "../contest/contest.ts";
import { rulesKey } from "../formats/genre-file.ts";
import type { Passage } from "../notation/passage.ts";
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
  readonly introduction?: Passage;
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

/** Puzzles with the same rules share a chapter. */
const keyOf = ({ puzzle }: Entry): string => rulesKey(puzzle.genre);

/** Different rules that go by one name are told apart by a number. */
function chaptersOf(groups: readonly (readonly Entry[])[]): Chapter[] {
  const namesakes = groupBy(groups.flat(), ({ puzzle }) => puzzle.genre.name);
  return groups.map((entries) => {
    const { genre } = entries[0].puzzle;
    const keys = [...new Set(namesakes.get(genre.name)?.map(keyOf))];
    const title = keys.length > 1 ? `${genre.name} (${keys.indexOf(keyOf(entries[0])) + 1})` : genre.name;
    return { genre, entries, bookmark: { title } };
  });
}

/** One for each set of rules. */
export const chaptersByGenre = ({ puzzles }: Edition): Chapter[] => chaptersOf([...groupBy(puzzles, keyOf).values()]);

/** The puzzles keep their order, so a genre that comes back gets another. */
export function chaptersInOrder({ puzzles }: Edition): Chapter[] {
  const keys = puzzles.map(keyOf);
  const starts = [...keys.keys()].filter((i) => keys[i] !== keys[i - 1]);
  return chaptersOf(starts.map((start, i) => puzzles.slice(start, starts[i + 1])));
}

export const notesOf = ({ notes }: Edition, genre: Genre): GenreNotes => notes?.get(rulesKey(genre)) ?? {};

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
