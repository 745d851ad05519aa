import type { Command } from "commander";
import { Budget } from "../base/budget.ts";
import { counted, listed, printable, quoted } from "../base/words.ts";
import type { Genre } from "../puzzle/genre.ts";
import { VERIFIED_OF_A_SIZE, VERIFY_SECONDS } from "../solve/defaults.ts";
import { run } from "../solve/run.ts";
import type { VerifyReport } from "../verify/verify.ts";
import { genresNamed } from "./named-genres.ts";
import { examples, knownGenres, positiveInteger, positiveNumber, printLine } from "./options.ts";
import { coloursOf, standardOutput } from "./present/screen.ts";
import { NOT_SOUND, SUCCESS, TIMED_OUT } from "./status.ts";

interface VerifyOptions {
  readonly seed: string;
  readonly puzzles: number;
  readonly dropRules?: boolean;
  readonly timeout: number;
  readonly json?: boolean;
}

const OUTCOMES: Readonly<Record<VerifyReport["verdict"], readonly [status: number, headline: string]>> = {
  agree: [SUCCESS, "the solver and the checkers agree"],
  disagree: [NOT_SOUND, "the solver and the checkers disagree"],
  nothing: [NOT_SOUND, "nothing could be compared"],
  timeout: [TIMED_OUT, "time ran out, with no disagreement so far"],
};

function present({ name }: Genre, report: VerifyReport): string {
  const { bold, green, red, yellow } = coloursOf(standardOutput());
  const { verdict, puzzles, solvable, solutions, dropped, warnings, disagreement } = report;
  const tone = verdict === "agree" ? green : verdict === "timeout" ? yellow : red;
  const head = `${bold(printable(name))}: ${bold(tone(OUTCOMES[verdict][1]))}`;
  if (disagreement) {
    const { without, message, file } = disagreement;
    const company = without ? `Without the rule ${quoted(without)}: ` : "";
    return `${head}\n${company}${printable(message)}\nThe smallest such puzzle found, with that board as its progress:\n\n${file}`;
  }
  return [
    head,
    `Compared ${counted(puzzles, "puzzle")}, of which ${solvable} had ${counted(solutions, "solution")} in all.`,
    ...(verdict === "nothing"
      ? ["No puzzle that was tried has a solution. A small example would give it a start."]
      : []),
    ...(dropped.length > 0 ? [`Dropped in turn: ${listed(dropped)}.`] : []),
    ...warnings.map((warning) => `${yellow("Warning")}: ${warning}`),
  ].join("\n");
}

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("hold a genre's solver against its checkers, by brute force on small random puzzles")
    .argument("<genre...>", "a genre's id or name, a plug-in, or a puzzle that carries rules")
    .option("--drop-rules", "then do it again without each rule in turn")
    .option("--seed <text>", "the same seed tries the same puzzles", "1")
    .option("--puzzles <n>", "how many of each size", positiveInteger, VERIFIED_OF_A_SIZE)
    .option("--timeout <seconds>", "the time allowed for each genre", positiveNumber, VERIFY_SECONDS)
    .option("--json", "print one JSON object a line")
    .addHelpText("after", examples("gridwright verify masyu.mjs", "gridwright verify nurikabe --drop-rules --seed 2"))
    .action(async (names: string[], { seed, puzzles, dropRules = false, timeout, json }: VerifyOptions) => {
      const { verify } = await import("../verify/verify.ts");
      const known = await knownGenres(program);
      const genres: Genre[] = [];
      for (const name of names) genres.push(...(await genresNamed(name, known)));
      let status = SUCCESS;
      for (const genre of genres) {
        const report = await run(verify(genre, { seed, puzzles, dropRules }, new Budget(1000 * timeout)));
        printLine(json ? JSON.stringify(report) : present(genre, report));
        status = Math.max(status, OUTCOMES[report.verdict][0]);
      }
      process.exitCode = status;
    });
}
