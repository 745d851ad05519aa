import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import type { Contest } from "../../contest/contest.ts";
import { findKeys } from "../../contest/find-keys.ts";
import { withKeyLines } from "../../formats/add-key-lines.ts";
import { fileOf } from "../../formats/write.ts";
import { readDocuments } from "../../formats/yaml.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { lacksKeyLines } from "../../puzzle/key-lines.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { run } from "../../solve/run.ts";
import { writeWhole } from "../output.ts";
import { readTextSync } from "../read-text.ts";
import { type ContestSources, loadContest } from "./files.ts";

/** This shape is public: the command prints it as JSON. */
export interface WrittenLines {
  readonly number: number;
  readonly file: string;
  readonly lines: readonly string[];
}

const linesOf = ({ attached }: Puzzle): string[] => attached.key?.map(({ name }) => name) ?? [];

const allButKeyLines = ({ puzzles }: Contest): string =>
  JSON.stringify(puzzles.map(({ puzzle }) => ({ ...fileOf(puzzle), key: undefined })));

/** Undefined for what cannot be read or solved. The check that follows says why. */
async function unlessFaulty<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Chooses key lines for the sound puzzles that have none, and adds them to their files. */
export async function writeKeyLines(path: string, genres: readonly Genre[], seconds: number): Promise<WrittenLines[]> {
  let sources: ContestSources = new Map();
  let contest = loadContest(path, genres, sources);
  const written: WrittenLines[] = [];
  for (const i of contest.puzzles.keys()) {
    const { number, puzzle, written: source } = contest.puzzles[i];
    if (!lacksKeyLines(puzzle)) continue;
    const lines = (await unlessFaulty(() => run(findKeys(puzzle, new Budget(1000 * seconds)))))?.report.lines;
    if (!lines) continue;
    for (const text of withKeyLines(readTextSync(source.file), source.root, lines)) {
      const tried = new Map(sources).set(source.file, readDocuments(text));
      const changed = await unlessFaulty(() => loadContest(path, genres, tried));
      if (!changed || `${linesOf(changed.puzzles[i].puzzle)}` !== `${lines}`) continue;
      if (allButKeyLines(changed) !== allButKeyLines(contest)) continue;
      await writeWhole(source.file, text, { holdsAll: true });
      [contest, sources] = [changed, tried];
      written.push({ number, file: source.file, lines });
      break;
    }
  }
  return written;
}
