import { expose } from "comlink";
import { Budget, type Task } from "../base/budget.ts";
import { plainMessage } from "../base/errors.ts";
import { readPuzzles } from "../formats/puzzle-file.ts";
import type { PuzzleFile } from "../formats/write.ts";
import type { Wishes } from "../generate/finish/brief.ts";
import type { Request } from "../generate/generate.ts";
import { generateProved } from "../generate/reports.ts";
import * as library from "../index.ts";
import { fittingClues, type TriedClue } from "../setting/fitting.ts";
import { withCluesToCome } from "../setting/more-clues.ts";
import { run } from "../solve/run.ts";
import { allGenres, genreFromData } from "./genres.ts";
import { Holdable } from "./making/holdable.ts";
import { advise, review, withObviousNotes } from "./play/coach.ts";
import { type ReplayPath, replayPath } from "./play/replay-path.ts";
import { type SavedSheet, sheetFrom } from "./play/saved-sheet.ts";
import type { Sheet } from "./play/sheet.ts";
import { loadPlugins } from "./plugins.ts";
import { type Findings, findingsOn } from "./set/findings.ts";
import { type Failure, finished } from "./set/finishing.ts";

/** In a browser people cancel for themselves, so the limit only saves a forgotten tab's battery. */
const SECONDS = 120;
/** A path shows nothing until it ends, and part of one is worth seeing. */
const SECONDS_FOR_A_PATH = 30;

let plugins = Promise.resolve();
let current = new AbortController();
const making = new Holdable();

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

/** For work that heeds a draft's places. */
const onDraft = <Result>(
  file: string,
  seconds: number,
  work: (puzzle: library.Puzzle, budget: Budget) => Task<Result>,
): Promise<Result> =>
  alone(({ signal }) =>
    run(work(readPuzzles(file, allGenres(), { isDraft: true })[0], new Budget(1000 * seconds, signal))),
  );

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
  outlook: (file: string, onProgress: (known: Findings) => void): Promise<Findings> =>
    onDraft(file, SECONDS, (puzzle, budget) => findingsOn(puzzle, budget, onProgress)),
  clues: (
    file: string,
    site: number,
    moreClues: boolean,
    onTried: (tried: readonly TriedClue[]) => void,
  ): Promise<TriedClue[]> =>
    onDraft(file, SECONDS, (puzzle, budget) => fittingClues(puzzle, site, moreClues, budget, onTried)),
  path: (file: string, moreClues: boolean): Promise<ReplayPath> =>
    onDraft(file, SECONDS_FOR_A_PATH, (puzzle, budget) =>
      replayPath(moreClues ? withCluesToCome(puzzle) : puzzle, budget),
    ),
  /** The puzzle that the command makes from that seed. To stop it, end the worker. */
  generate: (genre: PuzzleFile, request: Request): Promise<string> =>
    alone(() =>
      making
        .run(1000 * SECONDS, (budget) => generateProved(genreFromData(genre), request, 1, budget))
        .then(library.stringify),
    ),
  /** Makes `generate` stand still, or go on. */
  hold: (isHeld: boolean): void => making.hold(isHeld),
  finish: (
    file: string,
    wishes: Wishes & { timeout: number },
    earlier: readonly string[],
  ): Promise<string | Failure | undefined> =>
    onDraft(file, wishes.timeout, (draft, budget) =>
      finished(
        draft,
        wishes,
        earlier.flatMap((each) => readPuzzles(each, allGenres())),
        budget,
      ),
    ),
  cancel: (): void => current.abort(),
};

export type WorkerApi = typeof api;
expose(api);
