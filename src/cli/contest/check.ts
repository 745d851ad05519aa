import { Budget } from "../../base/budget.ts";
import { InputError } from "../../base/errors.ts";
import { counted, printable } from "../../base/words.ts";
import { type Contest, totalPoints, utcText } from "../../contest/contest.ts";
import {
  genreWarnings,
  keyWarnings,
  proseWarnings,
  publicPuzzles,
  repeatOf,
  windowWarnings,
} from "../../contest/review.ts";
import { rulesKey } from "../../formats/genre-file.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { lacksKeyLines } from "../../puzzle/key-lines.ts";
import { UNSOUND } from "../../solve/right-answer.ts";
import { run } from "../../solve/run.ts";
import { solve, type Verdict } from "../../solve/solve.ts";
import { printLine } from "../options.ts";
import { coloursOf, standardOutput } from "../present/screen.ts";
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "../status.ts";
import { loadContest, proofsOf } from "./files.ts";
import { type WrittenLines, writeKeyLines } from "./write.ts";

/** This shape is public: the command prints it as JSON. */
interface ContestReport {
  readonly title: string;
  readonly ready: boolean;
  readonly points: number;
  readonly puzzles: readonly PuzzleReport[];
  readonly warnings: readonly string[];
  /** With `--write`. */
  readonly written?: readonly WrittenLines[];
}

export interface CheckOptions {
  readonly json?: boolean;
  readonly write?: boolean;
  readonly timeout: number;
}

interface PuzzleReport {
  readonly number: number;
  readonly genre: string;
  readonly points: number;
  readonly verdict?: Verdict;
  readonly lines: readonly string[];
  readonly keys: readonly string[];
  readonly faults: readonly string[];
  readonly warnings: readonly string[];
}

export async function checkContest(
  path: string,
  { json, write, timeout }: CheckOptions,
  genres: readonly Genre[],
): Promise<number> {
  const written = write ? await writeKeyLines(path, genres, timeout) : undefined;
  const contest = loadContest(path, genres);
  const report = { ...(await reportOn(contest, timeout)), written };
  if (json) printLine(JSON.stringify(report));
  else present(contest, report);
  if (report.puzzles.some(({ verdict }) => verdict === "timeout")) return TIMED_OUT;
  return report.ready ? SUCCESS : NOT_SOUND;
}

async function reportOn(contest: Contest, seconds: number): Promise<ContestReport> {
  const puzzles: PuzzleReport[] = [];
  for (const [i, { verdict, faults, warnings, answer }] of (await proofsOf(contest, seconds)).entries()) {
    const item = contest.puzzles[i];
    const repeat = repeatOf(contest, item);
    const ofKey = answer ? await run(keyWarnings({ ...item, ...answer }, new Budget(1000 * seconds))) : [];
    puzzles.push({
      number: item.number,
      genre: item.puzzle.genre.id,
      points: item.points,
      verdict,
      lines: item.puzzle.attached.key?.map(({ name }) => name) ?? [],
      keys: answer?.keys ?? [],
      faults,
      warnings: [...warnings, ...ofKey, ...(repeat ? [repeat] : [])],
    });
  }
  return {
    title: contest.title,
    ready: puzzles.every(({ faults }) => faults.length === 0),
    points: totalPoints(puzzles),
    puzzles,
    warnings: [
      ...windowWarnings(contest, Date.now()),
      ...genreWarnings(contest),
      ...proseWarnings(contest),
      ...(await unsoundExamples(contest, seconds)),
    ],
  };
}

async function unsoundExamples(contest: Contest, seconds: number): Promise<string[]> {
  const warnings: string[] = [];
  for (const { role, puzzle } of publicPuzzles(contest)) {
    try {
      const { verdict } = await run(solve(puzzle, new Budget(1000 * seconds)));
      if (verdict !== "unique") warnings.push(`As for ${role}: ${UNSOUND[verdict]}`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warnings.push(`As for ${role}: ${error.message}`);
    }
  }
  return warnings;
}

function present(contest: Contest, { title, ready, points, puzzles, warnings, written }: ContestReport): void {
  const { bold, dim, green, red, yellow } = coloursOf(standardOutput());
  const names = contest.puzzles.map(({ puzzle }) => puzzle.genre.name);
  const width = Math.max(...names.map(({ length }) => length));
  printLine(bold(printable(title)));
  printLine(`${utcText(contest.opens)} to ${utcText(contest.closes)}, ${counted(contest.minutes, "minute")} each\n`);
  printLine(dim(`  #  ${"genre".padEnd(width)}  points  key`));
  for (const [i, report] of puzzles.entries()) {
    const lines = report.lines.length > 0 ? dim(`  (${report.lines.join(", ")})`) : "";
    const key = `${report.keys.join(" or ") || "-"}${lines}`;
    printLine(`${`${i + 1}`.padStart(3)}  ${names[i].padEnd(width)}  ${`${report.points}`.padStart(6)}  ${key}`);
    const place = printable(contest.puzzles[i].place);
    for (const fault of report.faults) printLine(`     ${red("Fault")} at ${place}: ${printable(fault)}`);
    for (const warning of report.warnings) printLine(`     ${yellow("Warning")} at ${place}: ${printable(warning)}`);
  }
  printLine("");
  for (const { number, file, lines } of written ?? [])
    printLine(`Wrote key: [${lines.join(", ")}] for puzzle ${number} into ${printable(file)}.`);
  const isUnmarked = ({ verdict }: PuzzleReport, i: number): boolean =>
    verdict === "unique" && lacksKeyLines(contest.puzzles[i].puzzle);
  if (!written && puzzles.some(isUnmarked)) printLine("--write puts these key lines into the files.");
  for (const warning of warnings) printLine(`${yellow("Warning")}: ${printable(warning)}`);
  const totals = `${counted(puzzles.length, "puzzle")} in ${counted(new Set(contest.puzzles.map(({ puzzle }) => rulesKey(puzzle.genre))).size, "genre")}, ${counted(points, "point")}.`;
  const faults = counted(puzzles.flatMap((report) => report.faults).length, "fault");
  printLine(`${totals} ${ready ? green("The contest is ready.") : red(`${faults} must be mended first.`)}`);
}
