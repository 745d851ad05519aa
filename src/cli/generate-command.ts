import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../base/errors.ts";
import { range } from "../base/lists.ts";
import { DIFFICULTIES, type Difficulty } from "../explain/rating.ts";
import { rulesFileOf } from "../formats/genre-file.ts";
import { fileOf, jsonOf } from "../formats/write.ts";
import { readDocuments } from "../formats/yaml.ts";
import { blankDraft } from "../generate/finish/plans.ts";
import { splitValues } from "../generate/finish/values.ts";
import { checkRequest } from "../generate/generate.ts";
import { SYMMETRY_CHOICES, type SymmetryChoice } from "../grid/symmetry.ts";
import type { Genre } from "../puzzle/genre.ts";
import { usualSide } from "../puzzle/recipe.ts";
import { GENERATION_SECONDS } from "../solve/defaults.ts";
import { runBatch } from "./batch/batch.ts";
import { genreToGenerate } from "./batch/generation.ts";
import type { Input, Job } from "./batch/job.ts";
import { type BatchOptions, orderOf } from "./batch/order.ts";
import { withGenreFiles } from "./genre-inputs.ts";
import { readSources } from "./input.ts";
import { examples, knownGenres, positiveInteger, positiveNumber } from "./options.ts";

interface GenerateOptions extends BatchOptions {
  readonly from?: string;
  readonly size?: { readonly width: number; readonly height: number };
  readonly seed?: string;
  readonly count: number;
  readonly difficulty?: Difficulty;
  readonly symmetry?: SymmetryChoice;
  readonly values?: readonly string[];
}

const MOST_GENERATED = 100_000;

function gridSize(text: string): NonNullable<GenerateOptions["size"]> {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (width) return { width: Number(width), height: Number(height) };
  throw new InvalidArgumentError("It must be columns x rows, such as 10x8.");
}

async function jobsOf(name: string | undefined, options: GenerateOptions, genres: readonly Genre[]): Promise<Job[]> {
  const { from, size, count, difficulty, symmetry, values, seed = `${Math.floor(1e9 * Math.random())}` } = options;
  if (count > MOST_GENERATED) throw new InputError(`--count is at most ${MOST_GENERATED}.`);
  const finishing = (drafts: readonly Input[]): Job[] =>
    drafts.map((draft) => ({ ...draft, wishes: { seed, difficulty, symmetry, values }, count }));
  if (from !== undefined) return finishing(withGenreFiles(await readSources([from], genres, { genre: name }), genres));
  if (name === undefined) throw new InputError("Name a genre, or give a draft with --from.");
  const genre = await genreToGenerate(name, genres);
  const request = { width: usualSide(genre), height: usualSide(genre), ...size, seed, difficulty, symmetry };
  checkRequest(genre, request);
  if (!values) return range(count).map((i) => ({ rules: rulesFileOf(genre), request, number: i + 1 }));
  const [document] = readDocuments(jsonOf(fileOf(blankDraft(genre, request))));
  return finishing([{ file: genre.name, document, warnings: [], hasLines: false }]);
}

export function addGenerateCommand(program: Command): void {
  program
    .command("generate")
    .description("make new puzzles, or finish a draft, and print their files")
    .argument("[genre]", "a genre's id or name, a genre file, or a puzzle file whose rules to take")
    .option("--from <draft>", "finish a draft, which keeps its clues and solution and gets a clue at each *")
    .addOption(
      new Option("--size <size>", "columns x rows (default: the genre's usual size)")
        .argParser(gridSize)
        .conflicts("from"),
    )
    .option("--seed <text>", "the same seed gives the same puzzles (default: a random one, shown in each id)")
    .option("--count <n>", "how many", positiveInteger, 1)
    .addOption(new Option("--difficulty <level>", "by default any").choices(DIFFICULTIES))
    .addOption(new Option("--symmetry <kind>", "of the clues (default: the genre's custom)").choices(SYMMETRY_CHOICES))
    .option("--values <list>", "the numbers or clues that may be added, such as 2,5", splitValues)
    .option("--json", "print one puzzle a line")
    .option("--timeout <seconds>", "the time allowed for each puzzle", positiveNumber, GENERATION_SECONDS)
    .option("--jobs <n>", "the most threads to use", positiveInteger, availableParallelism())
    .addHelpText(
      "after",
      examples(
        "gridwright generate short-yajilin --size 8x8 --seed 1 --count 3 --difficulty medium",
        "gridwright generate --from draft.yaml --values 2,5 --symmetry half-turn",
      ),
    )
    .action(async (name: string | undefined, options: GenerateOptions) => {
      const genres = await knownGenres(program);
      const jobs = await jobsOf(name, options, genres);
      process.exitCode = await runBatch(orderOf(options, program), jobs, options.jobs, genres);
    });
}
