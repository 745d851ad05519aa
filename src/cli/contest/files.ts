import { writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import type { Contest, ProvenContest } from "../../contest/contest.ts";
import { readContest } from "../../contest/contest-file.ts";
import { type Proof, prove } from "../../contest/prove.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { randomCode } from "../../server/codes.ts";
import { run } from "../../solve/run.ts";
import { type FilesRead, loadWithFiles } from "../load-with-files.ts";
import { BatchProgress } from "../present/progress.ts";
import { readTextSync } from "../read-text.ts";

/** The files of a contest as they were read. */
export type ContestSources = FilesRead;

/** A contest with its puzzles. */
export const loadContest = (path: string, genres: readonly Genre[], sources?: ContestSources): Contest =>
  loadWithFiles(readContest, path, genres, sources);

/** One for each puzzle, which has `seconds` to itself. */
export async function proofsOf({ puzzles }: Contest, seconds: number): Promise<Proof[]> {
  const progress = new BatchProgress(puzzles.length);
  const proofs: Proof[] = [];
  for (const { puzzle } of puzzles) {
    proofs.push(await run(prove(puzzle, new Budget(1000 * seconds))));
    progress.advance();
  }
  progress.stop();
  return proofs;
}

/** Throws for the first puzzle that is not fit for a contest. */
export async function provenContest(contest: Contest, seconds: number): Promise<ProvenContest> {
  const proofs = await proofsOf(contest, seconds);
  const puzzles = contest.puzzles.map((item, i) => {
    const { answer, faults } = proofs[i];
    if (answer) return { ...item, ...answer };
    throw new InputError(
      `${item.place}: Puzzle ${item.number}: ${faults[0]} ("gridwright contest check" lists all faults.)`,
    );
  });
  return { ...contest, puzzles };
}

/** A file that belongs to a contest: beside it, with the same name and another ending. */
export function besideContest(path: string, ending: string): string {
  const { dir, name } = parse(path);
  return join(dir, `${name}.${ending}`);
}

/** The puzzle booklet's password, which is kept beside the contest. If there is none yet, it becomes `first`. */
export function keptPassword(contestPath: string, first = randomCode(4)): { password: string; path: string } {
  const path = besideContest(contestPath, "password");
  try {
    writeFileSync(path, `${first}\n`, { flag: "wx", mode: 0o600, flush: true });
    return { password: first, path };
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "EEXIST") throw new InputError(`${path} cannot be written: ${message}`);
  }
  const password = readTextSync(path).trim();
  if (!password) throw new InputError(`${path} is empty. Write the booklet's password in it, or delete it.`);
  return { password, path };
}
