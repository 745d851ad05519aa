import { cpus } from "node:os";
import { Command, Option } from "commander";
import { messageOf } from "../src/base/words.ts";
import { findGenre } from "../src/formats/genre-file.ts";
import { GENRES } from "../src/genres/index.ts";
import type { Settings } from "./cases.ts";
import { measureContest } from "./contest.ts";
import { measureDrafts } from "./drafts.ts";
import { measureExplaining } from "./explaining.ts";
import { measureFinishing } from "./finishing.ts";
import { measureGenerating } from "./generating.ts";
import { measureGrowth } from "./growth.ts";
import { measureSolving } from "./peers.ts";
import { measureBatches, measureGiants, measureStartUp } from "./process.ts";
import { measureRanking } from "./ranking.ts";
import { measureRating } from "./rating.ts";
import { measureRedundant } from "./redundant.ts";

interface Options {
  readonly cases: string[];
  readonly only?: string[];
  readonly peer?: string;
  readonly test?: string;
  readonly maxCells: number;
  readonly timeout: number;
}

const PARTS: Readonly<Record<string, (settings: Settings, options: Options) => void | Promise<void>>> = {
  solving: (settings, { peer, maxCells }) => measureSolving(settings, peer, maxCells),
  redundant: measureRedundant,
  giants: measureGiants,
  "start-up": measureStartUp,
  drafts: measureDrafts,
  explaining: measureExplaining,
  growth: measureGrowth,
  batches: measureBatches,
  generating: measureGenerating,
  finishing: measureFinishing,
  rating: (settings, { test }) => measureRating(settings, test),
  contest: measureContest,
  ranking: measureRanking,
};

const program = new Command("npm run bench --")
  .argument("[genres...]", "all if none is named")
  .option("--cases <folders...>", "folders of finished puzzles, with a file GENRE.yaml for each genre", [
    "bench/puzzles",
  ])
  .addOption(new Option("--only <parts...>", "the parts to run").choices(Object.keys(PARTS)))
  .option("--peer <command>", "a solver to compare with, which takes `solve - --json --timeout SECONDS`")
  .option("--test <text>", "for `rating`: a text in the ids of one test's puzzles, which have meta.points")
  .option("--max-cells <n>", "leave larger grids out of the comparison", Number, Number.POSITIVE_INFINITY)
  .option("--timeout <seconds>", "for each puzzle", Number, 10)
  .parse();

try {
  const options = program.opts<Options>();
  const genres = program.args.length > 0 ? program.args.map((name) => findGenre(name, GENRES)) : GENRES;
  console.log(
    `Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}, time limit ${options.timeout} s`,
  );
  for (const part of options.only ?? Object.keys(PARTS))
    await PARTS[part]({ genres, folders: options.cases, seconds: options.timeout }, options);
} catch (error) {
  program.error(messageOf(error));
}
