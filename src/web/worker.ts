import { expose } from "comlink";
import { withObviousNotes } from "../explain/hint.ts";
import { findGenre } from "../formats/puzzle-file.ts";
import * as library from "../index.ts";
import { writeProgress } from "../puzzle/progress.ts";
import { Budget } from "../sat/budget.ts";
import { run } from "../solve/run.ts";
import { allGenres, loadPlugins } from "./genres.ts";

/** In a browser people cancel for themselves, so the limit only saves a forgotten tab's battery. */
const SECONDS = 120;

const plugins = loadPlugins();
let current = new AbortController();

function fresh(): library.Options {
  current.abort();
  current = new AbortController();
  return { signal: current.signal, timeout: SECONDS };
}

function onFile<Result>(work: (puzzle: library.Puzzle, options: library.Options) => Promise<Result>) {
  return async (file: string): Promise<Result> => {
    const options = fresh();
    return work(library.parse(file, { plugins: await plugins })[0], options);
  };
}

const api = {
  solve: onFile(library.solve),
  hint: onFile(library.hint),
  explain: onFile(library.explain),
  rate: onFile(library.rate),
  tidy: onFile(library.tidy),
  notes: onFile(async (puzzle, { signal }) =>
    writeProgress(puzzle, await run(withObviousNotes(puzzle, new Budget(1000 * SECONDS, signal)))),
  ),
  deduce: (file: string, onProgress: (known: { forced: library.Progress }) => void): Promise<library.DeduceReport> =>
    onFile((puzzle, options) => library.deduce(puzzle, { ...options, onProgress }))(file),
  async generate(genre: string, request: library.GenerateOptions): Promise<string> {
    const options = fresh();
    await plugins;
    return library.stringify(await library.generate(findGenre(genre, allGenres()), { ...request, ...options }));
  },
  cancel: (): void => current.abort(),
};

export type WorkerApi = typeof api;
expose(api);
