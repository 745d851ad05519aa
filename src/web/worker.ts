import { expose } from "comlink";
import { Budget, type Task } from "../base/budget.ts";
import { plainMessage } from "../base/errors.ts";
import { readPuzzles } from "../formats/puzzle-file.ts";
import type { PuzzleFile } from "../formats/write.ts";
import * as library from "../index.ts";
import { run } from "../solve/run.ts";
import { allGenres, genreFromData } from "./genres.ts";
import { advise, review, withObviousNotes } from "./play/coach.ts";
import { replayPath } from "./play/replay-path.ts";
import { type SavedSheet, sheetFrom } from "./play/saved-sheet.ts";
import type { Sheet } from "./play/sheet.ts";
import { loadPlugins } from "./plugins.ts";

/** In a browser people cancel for themselves, so the limit only saves a forgotten tab's battery. */
const SECONDS = 120;

let plugins = Promise.resolve();
let current = new AbortController();

/** Does one job in place of the last. Its faults are worded for people who see no file. */
async function alone<Result>(work: (options: library.Options) => Promise<Result>): Promise<Result> {
  current.abort();
  current = new AbortController();
  try {
    const { signal } = current;
    await plugins;
    return await work({ signal, timeout: SECONDS });
  } catch (error) {
    throw new Error(plainMessage(error));
  }
}

const onFile =
  <Result>(work: (puzzle: library.Puzzle, options: library.Options) => Promise<Result>) =>
  (file: string): Promise<Result> =>
    alone((options) => work(readPuzzles(file, allGenres())[0], options));

const onSheet =
  <Result>(work: (puzzle: library.Puzzle, sheet: Sheet, budget: Budget) => Task<Result>) =>
  (file: string, saved: SavedSheet): Promise<Result> =>
    onFile((puzzle, { signal }) => run(work(puzzle, sheetFrom(puzzle, saved), new Budget(1000 * SECONDS, signal))))(
      file,
    );

const api = {
  /** Called only if the page has plug-ins, so that a stalled network holds up nothing else. */
  usePlugins(): void {
    plugins = loadPlugins();
  },
  solve: onFile(library.solve),
  replay: onFile((puzzle, { signal }) => run(replayPath(puzzle, new Budget(1000 * SECONDS, signal)))),
  rate: onFile(library.rate),
  tidy: onFile(library.tidy),
  review: onSheet(review),
  advise: onSheet(advise),
  notes: onSheet(withObviousNotes),
  deduce: (file: string, onProgress: (known: { forced: library.Progress }) => void): Promise<library.DeduceReport> =>
    onFile((puzzle, options) => library.deduce(puzzle, { ...options, onProgress }))(file),
  generate: (genre: PuzzleFile, request: library.GenerateOptions): Promise<string> =>
    alone(async (options) =>
      library.stringify(await library.generate(genreFromData(genre), { ...request, ...options })),
    ),
  cancel: (): void => current.abort(),
};

export type WorkerApi = typeof api;
expose(api);
