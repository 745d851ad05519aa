import { findKeys } from "../contest/find-keys.ts";
import { idOf, readPuzzle } from "../formats/puzzle-file.ts";
import type { SourceDocument } from "../formats/yaml.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { printable } from "../puzzle/words.ts";
import { Budget, OutOfBudget, type Task } from "../sat/budget.ts";
import { check } from "../solve/check.ts";
import { count } from "../solve/count.ts";
import { deduce } from "../solve/deduce.ts";
import { checkReport, countReport, deduceReport, solveReport } from "../solve/reports.ts";
import { run } from "../solve/run.ts";
import { solve, type Verdict } from "../solve/solve.ts";
import {
  type Presentation,
  presentChecked,
  presentCounted,
  presentDeduced,
  presentKeys,
  presentSolved,
} from "./present.ts";
import { coloursOf, type Screen } from "./screen.ts";
import { BAD_INPUT, INTERNAL_FAULT, NOT_SOUND, SUCCESS, TIMED_OUT } from "./status.ts";

/** What to do with each puzzle. It is plain data, so threads can pass it. */
export interface Order {
  readonly command: keyof typeof COMMANDS;
  readonly json: boolean;
  readonly seconds: number;
  readonly limit: number;
  readonly screen: Screen;
  readonly plugins: readonly string[];
}

export interface Job {
  readonly file: string;
  readonly document: SourceDocument;
}

export interface JobResult {
  readonly status: number;
  readonly output: string;
  /** For standard error. */
  readonly complaint?: string;
}

interface Outcome {
  readonly status: number;
  report(): object;
  present(screen: Screen): Presentation;
}

const STATUSES: Readonly<Record<Verdict, number>> = {
  unique: SUCCESS,
  multiple: NOT_SOUND,
  none: NOT_SOUND,
  timeout: TIMED_OUT,
};

const COMMANDS = {
  *solve(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const solved = yield* solve(puzzle, budget);
    return {
      status: STATUSES[solved.verdict],
      report: () => solveReport(solved),
      present: (screen) => presentSolved(puzzle, solved, screen),
    };
  },
  *count(puzzle: Puzzle, budget: Budget, limit: number): Task<Outcome> {
    const counted = yield* count(puzzle, limit, budget);
    const status = counted.stopped === "timeout" ? TIMED_OUT : SUCCESS;
    return { status, report: () => countReport(counted), present: (screen) => presentCounted(puzzle, counted, screen) };
  },
  *check(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const checked = yield* check(puzzle, budget);
    const report = checkReport(puzzle, checked);
    return {
      status: report.valid ? SUCCESS : NOT_SOUND,
      report: () => report,
      present: (screen) => presentChecked(puzzle, checked, screen),
    };
  },
  *deduce(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const deduced = yield* deduce(puzzle, budget);
    return {
      status: STATUSES[deduced.verdict],
      report: () => deduceReport(puzzle, deduced),
      present: (screen) => presentDeduced(puzzle, deduced, screen),
    };
  },
  *key(puzzle: Puzzle, budget: Budget): Task<Outcome> {
    const found = yield* findKeys(puzzle, budget);
    const { verdict = "unique" } = found.report;
    return {
      status: verdict === "invalid" ? NOT_SOUND : STATUSES[verdict],
      report: () => found.report,
      present: (screen) => presentKeys(puzzle, found, screen),
    };
  },
};

/** Reads one puzzle and carries out the order. Whatever goes wrong is part of the result, so that the rest still run. */
export async function runJob(order: Order, job: Job, genres: readonly Genre[]): Promise<JobResult> {
  const id = idOf(job.document);
  try {
    const puzzle = readPuzzle(job.document, genres);
    const start = performance.now();
    const outcome = await run(COMMANDS[order.command](puzzle, new Budget(1000 * order.seconds), order.limit));
    const report = order.json ? outcome.report() : undefined;
    const ms = Math.round(1000 * (performance.now() - start)) / 1000;
    const output = report
      ? `${JSON.stringify({ id, ...report, ms })}\n`
      : forPeople(order.screen, job, puzzle, outcome, ms);
    return { status: outcome.status, output };
  } catch (error) {
    return failure(order, job, error);
  }
}

export function failure(order: Order, { file, document }: Job, error: unknown): JobResult {
  const line = (error instanceof InputError ? error.line : undefined) ?? document.line;
  const status = error instanceof InputError ? BAD_INPUT : error instanceof OutOfBudget ? TIMED_OUT : INTERNAL_FAULT;
  const cause = error instanceof Error ? error.message : String(error);
  const message = `${file}${line > 0 ? `:${line}` : ""}: ${status === INTERNAL_FAULT ? "internal fault: " : ""}${cause}`;
  if (!order.json) return { status, output: "", complaint: `${printable(message)}\n` };
  return { status, output: `${JSON.stringify({ id: idOf(document), error: message })}\n` };
}

function forPeople(
  screen: Screen,
  { file, document }: Job,
  { attached, genre }: Puzzle,
  outcome: Outcome,
  ms: number,
): string {
  const { bold, dim, green, red, yellow } = coloursOf(screen);
  const { headline, body } = outcome.present(screen);
  const name = printable(attached.title ?? attached.id ?? `${file}:${document.line}`);
  const tone = outcome.status === SUCCESS ? green : outcome.status === TIMED_OUT ? yellow : red;
  const time = ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
  return `${bold(name)} (${genre.name}): ${bold(tone(headline))} ${dim(`[${time}]`)}\n${body.join("\n")}\n`;
}
