import { Budget, spentResource } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import { printable } from "../../base/words.ts";
import { genresIn, idOf, readPuzzle } from "../../formats/puzzle-file.ts";
import type { SourceDocument } from "../../formats/yaml.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { ReadOptions } from "../../puzzle/read.ts";
import { run } from "../../solve/run.ts";
import { placeFields, placeOf } from "../places.ts";
import { describeFault } from "../plugins.ts";
import { coloursOf, type Screen } from "../present/screen.ts";
import { BAD_INPUT, INTERNAL_FAULT, SUCCESS, TIMED_OUT } from "../status.ts";
import { COMMANDS, type Outcome } from "./commands.ts";
import { type DraftJob, runDraft } from "./finishing.ts";
import { type Commission, runCommission } from "./generation.ts";

/** What to do with each puzzle. It is plain data, so threads can pass it. */
export interface Order {
  readonly json: boolean;
  readonly seconds: number;
  readonly limit: number;
  readonly moreClues?: boolean;
  readonly at?: string;
  /** Print what is known before the result is. Only for JSON, and on the main thread. */
  readonly stream?: boolean;
  readonly screen: Screen;
  readonly plugins: readonly string[];
}

export type Job = FileJob | Commission | DraftJob;

/** One document of what the user gave. */
export interface Input {
  readonly file: string;
  readonly document: SourceDocument;
  /** What was left out of its link. */
  readonly warnings: readonly string[];
  /** False for a link that was given as an argument. */
  readonly hasLines?: boolean;
  /** Genre files that were given with it, and that it needs. Each may build on those before it. */
  readonly genreFiles?: readonly SourceDocument[];
}

export interface FileJob extends Input {
  readonly command: keyof typeof COMMANDS;
}

export function puzzleOf({ document, genreFiles }: Input, genres: readonly Genre[], options?: ReadOptions): Puzzle {
  return readPuzzle(document, genreFiles ? [...genresIn(genreFiles, genres), ...genres] : genres, options);
}

export interface JobResult {
  readonly status: number;
  readonly output: string;
  /** For standard error. */
  readonly complaint?: string;
  /** Equal for two results of which only the first is wanted. */
  readonly fingerprint?: string;
}

/** Reads one puzzle and carries out the order. Whatever goes wrong is part of the result, so that the rest still run. */
export async function runJob(order: Order, job: Job, genres: readonly Genre[]): Promise<JobResult> {
  if ("request" in job) return runCommission(order, job, genres);
  if ("wishes" in job) return runDraft(order, job, genres);
  const id = idOf(job.document);
  try {
    const { limit, moreClues, at } = order;
    const puzzle = puzzleOf(job, genres, { isDraft: moreClues || job.command === "clues" });
    const start = performance.now();
    const early = (report: object): void =>
      void process.stdout.write(`${JSON.stringify({ id, partial: true, ...report })}\n`);
    const extras = { limit, moreClues, at, early: order.stream ? early : undefined };
    const outcome = await run(COMMANDS[job.command](puzzle, new Budget(1000 * order.seconds), extras));
    const report = order.json ? outcome.report() : undefined;
    const ms = Math.round(1000 * (performance.now() - start)) / 1000;
    const output = report
      ? `${JSON.stringify({ id, ...report, ...warningsOf(job), ms })}\n`
      : forPeople(order.screen, job, puzzle, outcome, ms);
    return { status: outcome.status, output };
  } catch (error) {
    return failure(order, job, error);
  }
}

const warningsOf = ({ warnings }: Input): object => (warnings.length > 0 ? { warnings } : {});

export function troubleOf(error: unknown): { status: number; cause: string } {
  if (error instanceof InputError) return { status: BAD_INPUT, cause: error.message };
  if ((error as NodeJS.ErrnoException | undefined)?.code === "ERR_REQUIRE_ESM")
    return {
      status: BAD_INPUT,
      cause: `Node ${process.versions.node} cannot run this. Use 20.19, 22.12, 24 or later.`,
    };
  const spent = spentResource(error);
  return spent
    ? { status: TIMED_OUT, cause: `out of ${spent}` }
    : { status: INTERNAL_FAULT, cause: describeFault(error) };
}

export function failure(order: Order, job: Job, error: unknown): JobResult {
  const { status, cause } = troubleOf(error);
  const message = `${whereIs(job, error)}: ${cause}`;
  if (!order.json || !("command" in job)) return { status, output: "", complaint: `${printable(message)}\n` };
  return {
    status,
    output: `${JSON.stringify({ id: idOf(job.document), error: message, ...placeFields(error, job.file), ...warningsOf(job) })}\n`,
  };
}

export function whereIs(job: Input | Commission, error: unknown): string {
  if ("request" in job) return `Puzzle ${job.number}`;
  const { line = job.document.line, column } =
    error instanceof InputError ? error : { line: undefined, column: undefined };
  return job.hasLines === false ? job.file : placeOf(job.file, line, column);
}

function forPeople(screen: Screen, job: FileJob, { attached, genre }: Puzzle, outcome: Outcome, ms: number): string {
  const { bold, dim, green, red, yellow } = coloursOf(screen);
  const { headline, body } = outcome.present(screen);
  const name = printable(attached.title ?? attached.id ?? whereIs(job, undefined));
  const tone = outcome.status === SUCCESS ? green : outcome.status === TIMED_OUT ? yellow : red;
  const time = ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  return `${bold(name)} (${genre.name}): ${bold(tone(headline))} ${dim(`[${time}]`)}\n${body.map((part) => `${part}\n`).join("")}`;
}
