import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import { groupBy } from "../../base/lists.ts";
import { proseWarnings } from "../../contest/review.ts";
import { rulesKey } from "../../formats/genre-file.ts";
import { isCollection, isContest } from "../../formats/puzzle-file.ts";
import { answered } from "../../print/answers.ts";
import type { Edition, Entry } from "../../print/edition.ts";
import type { Kind } from "../../print/kinds.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { markableLines } from "../../puzzle/key-lines.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { run } from "../../solve/run.ts";
import { type FileJob, puzzleOf, whereIs } from "../batch/job.ts";
import { complain, warn } from "../complaints.ts";
import { loadContest, provenContest } from "../contest/files.ts";
import { BatchProgress } from "../present/progress.ts";
import { BAD_INPUT, STATUSES, SUCCESS } from "../status.ts";

/** There is no edition if some input was bad, since a booklet with a puzzle missing would be numbered wrongly. */
export interface Gathered {
  readonly edition?: Edition;
  readonly status: number;
}

/** The path of the contest or the collection that was given, if one was. */
export function pathAmong(
  kind: "contest" | "collection",
  paths: readonly string[],
  jobs: readonly FileJob[],
): string | undefined {
  const path = jobs.find(({ document }) => (kind === "contest" ? isContest : isCollection)(document))?.file;
  if (path === undefined) return undefined;
  if (paths.includes("-")) throw new InputError(`Give a ${kind} by its path, since its other files lie beside it.`);
  if (paths.length > 1 || jobs.some(({ file }) => file !== path))
    throw new InputError(`${path} is a ${kind}, so give it as the only file.`);
  return path;
}

/** The instruction booklet can go out while the puzzles are still being worked on. */
export async function contestEdition(
  path: string,
  genres: readonly Genre[],
  kind: Kind,
  seconds: number,
): Promise<Gathered> {
  const read = loadContest(path, genres);
  for (const warning of proseWarnings(read)) warn(warning);
  const contest = kind === "instructions" ? read : await provenContest(read, seconds);
  return { edition: { ...contest, terms: contest }, status: SUCCESS };
}

/** The puzzles are numbered genre by genre, alike for every kind of booklet. */
export async function plainEdition(
  jobs: readonly FileJob[],
  genres: readonly Genre[],
  kind: Kind,
  seconds: number,
): Promise<Gathered> {
  let status = SUCCESS;
  const refuse = (job: FileJob, error: unknown): void => {
    if (!(error instanceof InputError)) throw error;
    complain(`${whereIs(job, error)}: ${error.message}`);
    status = BAD_INPUT;
  };
  const read: { job: FileJob; puzzle: Puzzle }[] = [];
  for (const job of jobs) {
    try {
      read.push({ job, puzzle: puzzleOf(job, genres) });
    } catch (error) {
      refuse(job, error);
    }
  }
  if (status === BAD_INPUT) return { status };
  const sorted = [...groupBy(read, ({ puzzle }) => rulesKey(puzzle.genre)).values()].flat();
  const puzzles: Entry[] = [];
  const progress = new BatchProgress(sorted.length);
  for (const [i, { job, puzzle }] of sorted.entries()) {
    const lacksLines = !puzzle.attached.key?.length && markableLines(puzzle).length > 0;
    const needsSolving = kind === "solutions" || (kind === "puzzles" && lacksLines);
    try {
      const answer = needsSolving ? await run(answered(puzzle, new Budget(1000 * seconds))) : { puzzle };
      puzzles.push({ number: i + 1, ...answer });
      if ("verdict" in answer) {
        progress.clear();
        complain(
          `${whereIs(job, undefined)}: ${answer.trouble} It is printed ${kind === "puzzles" ? "without key arrows" : "unsolved"}.`,
        );
        status = Math.max(status, STATUSES[answer.verdict ?? "unique"]);
      }
    } catch (error) {
      progress.stop();
      refuse(job, error);
      return { status };
    }
    progress.advance();
  }
  progress.stop();
  return { edition: { ...frontOf(sorted.map(({ puzzle }) => puzzle)), puzzles }, status };
}

/** What all the puzzles share. */
function frontOf(puzzles: readonly Puzzle[]): Pick<Edition, "title" | "author"> {
  const [{ genre, attached }] = puzzles;
  return {
    title: puzzles.every((puzzle) => rulesKey(puzzle.genre) === rulesKey(genre)) ? genre.name : "Pencil puzzles",
    author: puzzles.every((puzzle) => puzzle.attached.author === attached.author) ? attached.author : undefined,
  };
}
