import { existsSync } from "node:fs";
import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import { findGenre, genreOfPuzzle, isGenreFile } from "../../formats/genre-file.ts";
import { readGenres } from "../../formats/puzzle-file.ts";
import { fileOf, jsonOf, yamlOf } from "../../formats/write.ts";
import { readDocuments } from "../../formats/yaml.ts";
import type { Request } from "../../generate/generate.ts";
import { generateProved } from "../../generate/reports.ts";
import { Unmet } from "../../generate/unmet.ts";
import { fieldOf } from "../../notation/data.ts";
import type { MappingField } from "../../notation/field.ts";
import type { Genre, GenreSource } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { run } from "../../solve/run.ts";
import { readText } from "../read-text.ts";
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "../status.ts";
import type { JobResult, Order } from "./job.ts";

/** One puzzle to generate. It is plain data, so threads can pass it. */
export interface Commission {
  /** What a puzzle file would say of the genre. */
  readonly rules: GenreSource["file"];
  readonly request: Request;
  /** Which of the seed's puzzles, from 1. */
  readonly number: number;
}

/** A known genre by its id or name, or else the rules in a file: its last genre, or those of its first puzzle. */
export async function genreToGenerate(name: string, genres: readonly Genre[]): Promise<Genre> {
  const isPath = /\.(ya?ml|json|txt)$/i.test(name) || (/[./\\]/.test(name) && existsSync(name));
  if (!isPath) return findGenre(name, genres);
  try {
    const text = await readText(name);
    const [first] = readDocuments(text);
    if (!first || isGenreFile(first)) return readGenres(text, genres).reduce((_, last) => last);
    if ("problem" in first) throw new InputError(first.problem, first.line);
    if (first.root.kind !== "mapping") throw new InputError("This is neither a genre file nor a puzzle file.");
    return genreOfPuzzle(first.root, genres);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      `${[name, error.line, error.line && error.column].filter(Boolean).join(":")}: ${error.message}`,
    );
  }
}

export function printed(puzzle: Puzzle, json: boolean): JobResult {
  const file = fileOf(puzzle);
  const fingerprint = JSON.stringify({ ...file, id: undefined, meta: undefined });
  return { status: SUCCESS, output: json ? `${jsonOf(file)}\n` : `---\n${yamlOf(file)}`, fingerprint };
}

export async function runCommission(
  { json, seconds }: Order,
  { rules, request, number }: Commission,
  genres: readonly Genre[],
): Promise<JobResult> {
  const genre = genreOfPuzzle(fieldOf(rules) as MappingField, genres);
  try {
    return printed(await run(generateProved(genre, request, number, new Budget(1000 * seconds))), json);
  } catch (error) {
    if (!(error instanceof Unmet)) throw error;
    return {
      status: error.spent ? TIMED_OUT : NOT_SOUND,
      output: "",
      complaint: `Puzzle ${number}: ${error.message}\n`,
    };
  }
}
