import { Budget, spentResource } from "../../base/budget.ts";
import { findGenre } from "../../formats/genre-file.ts";
import { fileOf, jsonOf, yamlOf } from "../../formats/write.ts";
import type { Request } from "../../generate/generate.ts";
import { generateProved, sayUnmet } from "../../generate/reports.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { run } from "../../solve/run.ts";
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "../status.ts";
import type { JobResult, Order } from "./job.ts";

/** One puzzle to generate. It is plain data, so threads can pass it. */
export interface Commission {
  readonly genre: string;
  readonly request: Request;
  /** Which of the seed's puzzles, from 1. */
  readonly number: number;
}

export async function runCommission(
  { json, seconds }: Order,
  { genre: id, request, number }: Commission,
  genres: readonly Genre[],
): Promise<JobResult> {
  const genre = findGenre(id, genres);
  const unmet = (status: number): JobResult => ({
    status,
    output: "",
    complaint: `Puzzle ${number}: ${sayUnmet(genre, request, status !== TIMED_OUT)}\n`,
  });
  try {
    const puzzle = await run(generateProved(genre, request, number, new Budget(1000 * seconds)));
    if (!puzzle) return unmet(NOT_SOUND);
    const file = fileOf(puzzle);
    const fingerprint = JSON.stringify({ ...file, id: undefined, meta: undefined });
    return { status: SUCCESS, output: json ? `${jsonOf(file)}\n` : `---\n${yamlOf(file)}`, fingerprint };
  } catch (error) {
    if (spentResource(error)) return unmet(TIMED_OUT);
    throw error;
  }
}
