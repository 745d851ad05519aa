import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { range } from "../src/base/lists.ts";
import { cellsOf, finishedPuzzles, type Settings, streamOf } from "./cases.ts";
import { OUR_COMMAND, solveWith } from "./commands.ts";
import { millisecondsOf, quantile, table } from "./figures.ts";

const GIANTS_LISTED = 1000;
const REPORT_PEAK_MEMORY = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** The largest puzzles, each in a process of its own. */
export function measureGiants(settings: Settings): void {
  const files = settings.genres
    .flatMap((genre) => finishedPuzzles(settings, genre))
    .filter((file) => cellsOf(file) > GIANTS_LISTED);
  if (files.length === 0) return;
  const row = table(`Puzzles of over ${GIANTS_LISTED} cells, cold`, ["puzzle", "cells", "verdict", "ms", "peak MB"]);
  const command = OUR_COMMAND.replace(" dist/", ` --import "${REPORT_PEAK_MEMORY}" dist/`);
  for (const file of files) {
    const { results, stderr } = solveWith(command, [file], settings.seconds);
    row([`${file.id}`, cellsOf(file), `${results[0].verdict}`, results[0].ms ?? "", Number(stderr) / 1024]);
  }
}

/** The whole process on one 10x10 puzzle, against a Node that does nothing. */
export function measureStartUp(settings: Settings): void {
  // Node reads these certificates at every start, which would flatter the ratio.
  const { NODE_EXTRA_CA_CERTS: _certificates, ...env } = process.env;
  const row = table("The whole process on a 10x10 (medians of 9)", ["genre", "ms", "node -e 0, ms", "ratio"]);
  for (const genre of settings.genres) {
    const file = finishedPuzzles(settings, genre).find((candidate) => cellsOf(candidate) === 100);
    if (!file) continue;
    const input = streamOf([file]);
    const runs = range(9).map(() =>
      [
        ["dist/cli.js", "solve", "-"],
        ["-e", "0"],
      ].map((args) => millisecondsOf(() => spawnSync(process.execPath, args, { input, env }))),
    );
    const [ours, bare] = [0, 1].map((i) =>
      quantile(
        runs.map((run) => run[i]),
        0.5,
      ),
    );
    row([genre.id, ours, bare, ours / bare]);
  }
}

/** A small and a large batch, on one thread and on all. */
export function measureBatches(settings: Settings): void {
  const all = settings.genres.flatMap((genre) => finishedPuzzles(settings, genre));
  const threads = availableParallelism();
  const row = table("Batches, the whole process", ["puzzles", "1 thread, ms", `${threads} threads, ms`, "ratio"]);
  for (const files of [all.slice(0, 4), [...all, ...all]]) {
    const [one, many] = [1, threads].map((jobs) =>
      millisecondsOf(() => solveWith(OUR_COMMAND, files, settings.seconds, `--jobs ${jobs}`)),
    );
    row([`${files.length}`, one, many, many / one]);
  }
}
