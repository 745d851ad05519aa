import { availableParallelism } from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { capitalised, listed, printable } from "../base/words.ts";
import { DIFFICULTIES, type Difficulty } from "../explain/rating.ts";
import { rulesFileOf } from "../formats/genre-file.ts";
import { checkRequest } from "../generate/generate.ts";
import { SYMMETRY_CHOICES, type SymmetryChoice } from "../grid/symmetry.ts";
import { usualSide } from "../puzzle/recipe.ts";
import { DEFAULT_LIMIT, DEFAULT_SECONDS, GENERATION_SECONDS, USUAL_PORT } from "../solve/defaults.ts";
import { runBatch } from "./batch/batch.ts";
import { genreToGenerate } from "./batch/generation.ts";
import { type FileJob, type Order, troubleOf } from "./batch/job.ts";
import { addBookletCommand } from "./booklet/command.ts";
import { addCollectionCommands } from "./collection/commands.ts";
import { addContestCommands } from "./contest/commands.ts";
import { addConvertCommand } from "./convert-command.ts";
import { addGenresCommand } from "./genres-command.ts";
import { type InputOptions, readJobs, withInputOptions } from "./input.ts";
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
import { standardOutput } from "./present/screen.ts";
import type { RenderOptions } from "./render.ts";
import { addRulesCommand } from "./rules-command.ts";
import { BAD_INPUT, INTERNAL_FAULT, SUCCESS } from "./status.ts";
import { addVerifyCommand } from "./verify-command.ts";

/** The build fills this in from package.json. */
declare const VERSION: string;

interface BatchOptions extends InputOptions {
  readonly json?: boolean;
  readonly timeout: number;
  readonly jobs: number;
  readonly limit?: number;
  readonly stream?: boolean;
  readonly moreClues?: boolean;
  readonly at?: string;
}

interface GenerateOptions extends BatchOptions {
  readonly size?: { readonly width: number; readonly height: number };
  readonly seed?: string;
  readonly count: number;
  readonly difficulty?: Difficulty;
  readonly symmetry?: SymmetryChoice;
}

const MOST_GENERATED = 100_000;

function gridSize(text: string): NonNullable<GenerateOptions["size"]> {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError("It must be columns x rows, such as 10x8.");
}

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

function orderOf({ json = false, stream = false, timeout, limit = DEFAULT_LIMIT, moreClues, at }: BatchOptions): Order {
  return {
    json: json || stream,
    stream,
    seconds: timeout,
    limit,
    moreClues,
    at,
    screen: standardOutput(),
    plugins: pluginPaths(program),
  };
}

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
        orderOf(options),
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

program
  .command("generate")
  .description("make new puzzles, and print their files")
  .argument("<genre>", "a genre's id or name, a genre file, or a puzzle file whose rules to take")
  .option("--size <size>", "columns x rows (default: the genre's usual size)", gridSize)
  .option("--seed <text>", "the same seed gives the same puzzles (default: a random one, shown in each id)")
  .option("--count <n>", "how many", positiveInteger, 1)
  .addOption(new Option("--difficulty <level>", "by default any").choices(DIFFICULTIES))
  .addOption(new Option("--symmetry <kind>", "of the clues (default: the genre's custom)").choices(SYMMETRY_CHOICES))
  .option("--json", "print one puzzle a line")
  .option("--timeout <seconds>", "the time allowed for each puzzle", positiveNumber, GENERATION_SECONDS)
  .option("--jobs <n>", "the most threads to use", positiveInteger, availableParallelism())
  .addHelpText("after", examples("gridwright generate short-yajilin --size 8x8 --seed 1 --count 3 --difficulty medium"))
  .action(async (name: string, options: GenerateOptions) => {
    const { size, count, difficulty, symmetry, seed = `${Math.floor(1e9 * Math.random())}` } = options;
    const genres = await knownGenres(program);
    const genre = await genreToGenerate(name, genres);
    const request = { width: usualSide(genre), height: usualSide(genre), ...size, seed, difficulty, symmetry };
    checkRequest(genre, request);
    if (count > MOST_GENERATED) throw new InputError(`--count is at most ${MOST_GENERATED}.`);
    const commissions = range(count).map((i) => ({ rules: rulesFileOf(genre), request, number: i + 1 }));
    process.exitCode = await runBatch(orderOf(options), commissions, options.jobs, genres);
  });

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
