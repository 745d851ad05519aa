import { expose } from "comlink";
import { Budget, type Task } from "../base/budget.ts";
import { plainMessage } from "../base/errors.ts";
import { findGenre } from "../formats/genre-file.ts";
import * as library from "../index.ts";
import type { Genre } from "../puzzle/genre.ts";
import { run } from "../solve/run.ts";
import { allGenres, loadPlugins } from "./genres.ts";
import { advise, review, withObviousNotes } from "./play/coach.ts";
import { type SavedSheet, sheetFrom } from "./play/saved-sheet.ts";
import type { Sheet } from "./play/sheet.ts";

/** In a browser people cancel for themselves, so the limit only saves a forgotten tab's battery. */
const SECONDS = 120;

let plugins: Promise<Genre[]> = Promise.resolve([]);
let current = new AbortController();

/** Does one job in place of the last. Its faults are worded for people who see no file. */
async function alone<Result>(work: (options: library.Options, own: Genre[]) => Promise<Result>): Promise<Result> {
  current.abort();
  current = new AbortController();
  try {
    return await work({ signal: current.signal, timeout: SECONDS }, await plugins);
  } catch (error) {
    throw new Error(plainMessage(error));
  }
}

const onFile =
  <Result>(work: (puzzle: library.Puzzle, options: library.Options) => Promise<Result>) =>
  (file: string): Promise<Result> =>
    alone((options, own) => work(library.parse(file, { plugins: own })[0], options));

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
  explain: onFile(library.explain),
  rate: onFile(library.rate),
  tidy: onFile(library.tidy),
  review: onSheet(review),
  advise: onSheet(advise),
  notes: onSheet(withObviousNotes),
  deduce: (file: string, onProgress: (known: { forced: library.Progress }) => void): Promise<library.DeduceReport> =>
    onFile((puzzle, options) => library.deduce(puzzle, { ...options, onProgress }))(file),
  generate: (genre: string, request: library.GenerateOptions): Promise<string> =>
    alone(async (options) =>
      library.stringify(await library.generate(findGenre(genre, allGenres()), { ...request, ...options })),
    ),
  cancel: (): void => current.abort(),
};

export type WorkerApi = typeof api;
expose(api);
