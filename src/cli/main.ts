import { availableParallelism } from "node:os";
import { Command, CommanderError } from "commander";
import { InputError } from "../base/errors.ts";
import { capitalised, listed, printable } from "../base/words.ts";
import { DEFAULT_LIMIT, DEFAULT_SECONDS, USUAL_PORT } from "../solve/defaults.ts";
import { runBatch } from "./batch/batch.ts";
import { type FileJob, troubleOf } from "./batch/job.ts";
import { type BatchOptions, orderOf } from "./batch/order.ts";
import { addBookletCommand } from "./booklet/command.ts";
import { addCollectionCommands } from "./collection/commands.ts";
import { addContestCommands } from "./contest/commands.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addGenerateCommand } from "./generate-command.ts";
import { addGenresCommand } from "./genres-command.ts";
import { readJobs, withInputOptions } from "./input.ts";
import {
  collect,
  examples,
  knownGenres,
  pluginPaths,
  portNumber,
  positiveInteger,
  positiveNumber,
  printLine,
} from "./options.ts";
import { placeFields } from "./places.ts";
import type { RenderOptions } from "./render.ts";
import { addRulesCommand } from "./rules-command.ts";
import { BAD_INPUT, INTERNAL_FAULT, SUCCESS } from "./status.ts";
import { addVerifyCommand } from "./verify-command.ts";

/** The build fills this in from package.json. */
declare const VERSION: string;

const program: Command = new Command("gridwright")
  .description("Solve, explain, rate and generate pencil puzzles.")
  .version(VERSION)
  .option("--plugin <file>", "add the genres of a genre file or a module (may be repeated)", collect)
  .configureHelp({ showGlobalOptions: true })
  .exitOverride()
  .showHelpAfterError("(--help shows the usage)")
  .addHelpText("after", examples("gridwright rules nurikabe", "gridwright solve puzzle.yaml"))
  .addHelpText(
    "after",
    "\nExit status: 0 all unique, counted or valid; 1 some were not; 2 bad input or usage; 3 a time-out.",
  );

function batchCommand(command: FileJob["command"], description: string, ...usage: string[]): Command {
  return withInputOptions(program.command(command))
    .description(description)
    .argument("<file...>", "puzzle files or links, or - for standard input")
    .option("--json", "print one JSON object a line")
    .option("--timeout <seconds>", "the time allowed for each puzzle", positiveNumber, DEFAULT_SECONDS)
    .option("--jobs <n>", "the most threads to use", positiveInteger, availableParallelism())
    .addHelpText("after", examples(...usage))
    .action(async (files: string[], options: BatchOptions) => {
      const genres = await knownGenres(program);
      process.exitCode = await runBatch(
        orderOf(options, program),
        await readJobs(command, files, genres, options),
        options.stream ? 1 : options.jobs,
        genres,
      );
    });
}

batchCommand(
  "solve",
  "solve each puzzle and say whether its solution is unique",
  "gridwright solve puzzle.yaml",
  "gridwright solve set/*.yaml --json --timeout 10",
  "gridwright solve 'https://puzz.link/p?nurikabe/3/3/2k3h'",
);
batchCommand("count", "count the solutions", "gridwright count draft.yaml --limit 50").option(
  "--limit <n>",
  "stop at this many solutions",
  positiveInteger,
  DEFAULT_LIMIT,
);
batchCommand("check", 'judge the "solution" or "progress" in each file', "gridwright check answered.yaml");
batchCommand(
  "deduce",
  "show what all solutions share, and what is still open",
  "gridwright deduce draft.yaml",
  "gridwright deduce half-drawn.yaml --more-clues",
)
  .option("--more-clues", "show what follows whatever clues are added, at each * if there are any")
  .option("--stream", "like --json, with partial results as they come");
batchCommand(
  "clues",
  "show which clues fit at one place, and which make it unique",
  "gridwright clues draft.yaml --at r2c3 --more-clues",
)
  .requiredOption("--at <place>", "a cell such as r2c3, or a place outside the grid such as top:3")
  .option("--more-clues", "a clue fits if further clues may yet give it a solution");
batchCommand("hint", 'give the easiest next step from the "progress" in each file', "gridwright hint started.yaml");
batchCommand("explain", "give every step to the solution, with its reason", "gridwright explain puzzle.yaml");
batchCommand("rate", "give the difficulty and the effort", "gridwright rate set/*.yaml");
batchCommand("tidy", "list the clues that are not needed, or suggest some that are", "gridwright tidy draft.yaml");
batchCommand("key", "give the answer key, and choose its lines if none are marked", "gridwright key puzzle.yaml");

addGenerateCommand(program);
addConvertCommand(program);

withInputOptions(program.command("render"))
  .description("draw a puzzle as SVG or PNG")
  .argument("<file>", "a puzzle file or a link, or - for standard input")
  .option("-o, --output <file>", "a name that ends in .svg or .png (default: SVG on standard output)")
  .option("--solution", "draw the solution")
  .option("--font <file>", "for a PNG: a font for characters that ours lacks (may be repeated)", collect)
  .option("--timeout <seconds>", "the time allowed for solving", positiveNumber, DEFAULT_SECONDS)
  .addHelpText(
    "after",
    examples("gridwright render puzzle.yaml -o puzzle.svg", "gridwright render puzzle.yaml --solution -o answer.png"),
  )
  .action(async (file: string, options: RenderOptions) => {
    const { render } = await import("./render.ts");
    process.exitCode = await render(file, options, await knownGenres(program));
  });

addBookletCommand(program);
addCollectionCommands(program);

program
  .command("serve")
  .description("serve the web app, for playing and setting")
  .option("--port <n>", `0 takes any free one (default: the first free one from ${USUAL_PORT})`, portNumber)
  .option("--host <address>", "the address to listen on", "localhost")
  .addHelpText("after", examples("gridwright serve", "gridwright serve --plugin my-genre.yaml"))
  .action(async ({ port, host }: { port?: number; host: string }) => {
    await knownGenres(program);
    const { serve } = await import("./serve.ts");
    const addresses = await serve(host, port, pluginPaths(program));
    printLine(`Gridwright is at ${listed(addresses, "or")} (Ctrl-C stops it)`);
  });

addContestCommands(program);
addGenresCommand(program);
addRulesCommand(program);
addVerifyCommand(program);

// A reader that has seen enough, such as `head`, closes the pipe. That is no error, and the status is still to come.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  process.stderr.write(`The output cannot be written: ${error.message}\n`);
  process.exit(BAD_INPUT);
});
process.stderr.on("error", () => undefined);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? SUCCESS : BAD_INPUT;
  else {
    const { status, cause } = troubleOf(error);
    process.stderr.write(`${printable(status === INTERNAL_FAULT ? capitalised(cause) : cause)}\n`);
    if (error instanceof InputError && error.column && process.argv.includes("--json"))
      printLine(JSON.stringify({ error: cause, ...placeFields(error) }));
    process.exitCode = status;
  }
});
