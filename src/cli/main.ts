#!/usr/bin/env node
import { availableParallelism } from "node:os";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { findGenre } from "../formats/puzzle-file.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import { printable } from "../puzzle/words.ts";
import { DEFAULT_LIMIT, DEFAULT_SECONDS } from "../solve/defaults.ts";
import { runBatch } from "./batch.ts";
import { readJobs } from "./input.ts";
import type { Order } from "./job.ts";
import { genresOf, loadCollections } from "./plugins.ts";
import { presentGenres, presentRules, ruleSheet } from "./rule-sheet.ts";
import { standardOutput } from "./screen.ts";
import { BAD_INPUT, INTERNAL_FAULT, SUCCESS } from "./status.ts";

/** The build fills this in from package.json. */
declare const VERSION: string;

interface BatchOptions {
  readonly json?: boolean;
  readonly timeout: number;
  readonly jobs: number;
  readonly limit?: number;
}

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a number above 0.");
}

function positiveInteger(text: string): number {
  if (/^\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError("It must be a whole number above 0.");
}

const collect = (path: string, earlier: string[] = []): string[] => [...earlier, path];
const pluginPaths = (): string[] => program.opts<{ plugin?: string[] }>().plugin ?? [];
const knownGenres = async (): Promise<Genre[]> => genresOf(await loadCollections(pluginPaths()));

const examples = (...lines: string[]): string =>
  `\nExample${lines.length > 1 ? "s" : ""}:\n${lines.map((line) => `  ${line}`).join("\n")}`;
const printLine = (text: string): void => void process.stdout.write(`${text}\n`);

const program: Command = new Command("gridwright")
  .description("Solve pencil puzzles, prove them unique, and check answers.")
  .version(VERSION)
  .option("--plugin <module>", "add the genres of a module of your own (may be repeated)", collect)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .showHelpAfterError("(--help shows the usage)")
  .addHelpText("after", examples("gridwright rules nurikabe", "gridwright solve puzzle.yaml"))
  .addHelpText(
    "after",
    "\nExit status: 0 all unique, counted or valid; 1 some were not; 2 bad input or usage; 3 a time-out.",
  );

function batchCommand(command: Order["command"], description: string, ...usage: string[]): Command {
  return program
    .command(command)
    .description(description)
    .argument("<file...>", "puzzle files, or - for standard input")
    .option("--json", "print one JSON object a line")
    .option("--timeout <seconds>", "the time allowed for each puzzle", positiveNumber, DEFAULT_SECONDS)
    .option("--jobs <n>", "the most threads to use", positiveInteger, availableParallelism())
    .addHelpText("after", examples(...usage))
    .action(async (files: string[], { json = false, timeout, jobs, limit = DEFAULT_LIMIT }: BatchOptions) => {
      const order = { command, json, seconds: timeout, limit, screen: standardOutput(), plugins: pluginPaths() };
      const genres = await knownGenres();
      process.exitCode = await runBatch(order, await readJobs(files), jobs, genres);
    });
}

batchCommand(
  "solve",
  "solve each puzzle and say whether its solution is unique",
  "gridwright solve puzzle.yaml",
  "gridwright solve set/*.yaml --json --timeout 10",
);
batchCommand("count", "count the solutions", "gridwright count draft.yaml --limit 50").option(
  "--limit <n>",
  "stop at this many solutions",
  positiveInteger,
  DEFAULT_LIMIT,
);
batchCommand("check", 'judge the "solution" or "progress" in each file', "gridwright check answered.yaml");
batchCommand("deduce", "show what all solutions share, and what is still open", "gridwright deduce draft.yaml");
batchCommand("key", "give the answer key, and choose its lines if none are marked", "gridwright key puzzle.yaml");

program
  .command("genres")
  .description("list the genres")
  .option("--json", "print one JSON object a line")
  .addHelpText("after", examples("gridwright genres"))
  .action(async ({ json }: { json?: boolean }) => {
    if (json)
      for (const { id, name, inventor } of await knownGenres()) printLine(JSON.stringify({ id, name, inventor }));
    else printLine(presentGenres(await loadCollections(pluginPaths()), standardOutput()));
  });

program
  .command("rules")
  .description("show a genre's rules, its file syntax and an example")
  .argument("<genre>", "a genre's id or name")
  .option("--json", "print one JSON object")
  .option("--example", "print only the example, as a puzzle file")
  .addHelpText("after", examples("gridwright rules short-yajilin", "gridwright rules kurotto --example > mine.yaml"))
  .action(async (name: string, { json, example }: { json?: boolean; example?: boolean }) => {
    const genre = findGenre(name, await knownGenres());
    if (example) process.stdout.write(ruleSheet(genre).example);
    else printLine(json ? JSON.stringify(ruleSheet(genre)) : presentRules(genre, standardOutput()));
  });

// A reader that has seen enough, such as `head`, closes the pipe. That is no error.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.stderr.write(`The output cannot be written: ${error.message}\n`);
  process.exit(error.code === "EPIPE" ? SUCCESS : BAD_INPUT);
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? SUCCESS : BAD_INPUT;
  else {
    const isInput = error instanceof InputError;
    process.stderr.write(
      `${isInput ? "" : "Internal fault: "}${printable(error instanceof Error ? error.message : String(error))}\n`,
    );
    process.exitCode = isInput ? BAD_INPUT : INTERNAL_FAULT;
  }
}
