// The public library. Whatever is exported here has to keep working in every later release.

import { Budget, OutOfBudget, type Task } from "./base/budget.ts";
import { InputError } from "./base/errors.ts";
import { findKeys, type KeyReport } from "./contest/find-keys.ts";
import { solveWithClash } from "./explain/clash.ts";
import { hint as hintTask } from "./explain/hint.ts";
import { explain as explainTask, rate as rateTask } from "./explain/path.ts";
import { DIFFICULTIES, type Difficulty } from "./explain/rating.ts";
import * as reasons from "./explain/reports.ts";
import { findGenre, genreFileOf, standInWarning } from "./formats/genre-file.ts";
import { readInput } from "./formats/links/sources.ts";
import type { Supplement } from "./formats/links/supplement.ts";
import { readGenres } from "./formats/puzzle-file.ts";
import { fileOf, yamlOf } from "./formats/write.ts";
import type { Wishes } from "./generate/finish/brief.ts";
import { finishDraft } from "./generate/finish/finish.ts";
import { blankDraft } from "./generate/finish/plans.ts";
import { Unfinished } from "./generate/finish/unfinished.ts";
import { checkRequest } from "./generate/generate.ts";
import { generateProved, type TidyReport, tidyReport } from "./generate/reports.ts";
import { tidy as tidyTask } from "./generate/tidy.ts";
import { Unmet } from "./generate/unmet.ts";
import { GENRES, genresOf, withOwn } from "./genres/index.ts";
import { SYMMETRY_CHOICES, type SymmetryChoice } from "./grid/symmetry.ts";
import type { Genre } from "./puzzle/genre.ts";
import type { Progress } from "./puzzle/progress.ts";
import type { Puzzle } from "./puzzle/puzzle.ts";
import { fittingClues, type TriedClue } from "./setting/fitting.ts";
import { outlookOf } from "./setting/outlook.ts";
import { type CluesReport, cluesReport, type DraftReport, draftReport } from "./setting/reports.ts";
import { siteNamed } from "./setting/site.ts";
import { check as checkTask } from "./solve/check.ts";
import { count as countTask } from "./solve/count.ts";
import { deduce as deduceTask } from "./solve/deduce.ts";
import {
  DEFAULT_LIMIT,
  DEFAULT_SECONDS,
  GENERATION_SECONDS,
  VERIFIED_OF_A_SIZE,
  VERIFY_SECONDS,
} from "./solve/defaults.ts";
import * as reports from "./solve/reports.ts";
import { run } from "./solve/run.ts";
import { type VerifyReport, verify as verifyTask } from "./verify/verify.ts";

export * from "./authoring.ts";
export type {
  ExplainReport,
  HintReport,
  LinkReport,
  RateReport,
  SolveReport,
  StepReport,
  WayReport,
} from "./explain/reports.ts";
export type { TechniqueId } from "./explain/techniques.ts";
export type { NamedPlace } from "./grid/place.ts";
export type { Answer } from "./puzzle/board.ts";
export type { CheckReport, CountReport, DeduceReport } from "./solve/reports.ts";
export type { Verdict } from "./solve/solve.ts";
export type { CluesReport, DraftReport, TriedClue };
export { type Difficulty, InputError, type KeyReport, type Progress, type Puzzle, type TidyReport, type VerifyReport };

export interface Options {
  /** Seconds allowed, 60 by default. Running out of them is a result, not an error. */
  readonly timeout?: number;
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

export const genres: readonly { readonly id: string; readonly name: string; readonly inventor: string }[] = GENRES.map(
  ({ id, name, inventor }) => ({ id, name, inventor }),
);

export interface ParseOptions {
  readonly plugins?: readonly Genre[];
  /** The genre, where a link names none, or a variant of the one that it names. */
  readonly genre?: string;
  /** Keys that a link cannot carry, as a puzzle file has them. */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Hears what is left out of a link. Without it, a link that may have lost a clue or a rule is refused. */
  readonly onWarning?: (message: string) => void;
  /** Allows `*` in a grid, for a cell that is to get a clue. */
  readonly drafts?: boolean;
}

/** The puzzles in the text of a puzzle file, or in links, one a line. Throws an InputError for the first bad one. */
export function parse(text: string, options: ParseOptions = {}): Puzzle[] {
  const { plugins = [], genre, set = {}, onWarning, drafts } = options;
  const supplement: Supplement = {
    genre,
    set: Object.entries(set).map(([key, value]) => `${key}=${JSON.stringify(value) ?? ""}`),
    howToSkip: onWarning ? undefined : 'Give the option "onWarning" to go on without that.',
    sayHow: (key) => (key === "genre" ? 'Give the option "genre".' : 'Give it in the option "set".'),
  };
  const known = genresOf(withOwn([{ title: "Plug-ins", genres: plugins }]));
  const puzzles = readInput(text, known, supplement, { isDraft: drafts }).map(({ puzzle, warnings }) => {
    for (const warning of warnings) (onWarning ?? console.warn)(warning);
    return puzzle;
  });
  for (const plugin of plugins.filter(({ id }) => puzzles.some((puzzle) => puzzle.genre.id === id))) {
    const warning = standInWarning(plugin);
    if (warning) (onWarning ?? console.warn)(`The plug-in ${plugin.name}: ${warning}`);
  }
  return puzzles;
}

/** The genres in the text of a genre file, which may build on `plugins`. Throws an InputError for the first mistake. */
export const parseGenres = (text: string, { plugins = [] }: Pick<ParseOptions, "plugins"> = {}): Genre[] =>
  readGenres(text, plugins);

const genreFor = (genre: string | Genre): Genre => (typeof genre === "string" ? findGenre(genre, GENRES) : genre);

/** The text of a genre's file. */
export const stringifyGenre = (genre: string | Genre): string => yamlOf(genreFileOf(genreFor(genre)));

export interface VerifyOptions extends Options {
  readonly seed?: string | number;
  /** How many of each size. */
  readonly puzzles?: number;
  readonly dropRules?: boolean;
}

/** Holds a genre's solver against its checkers, by brute force on small random puzzles. */
export async function verify(genre: string | Genre, options: VerifyOptions = {}): Promise<VerifyReport> {
  const { seed = 1, puzzles = VERIFIED_OF_A_SIZE, dropRules = false, signal, timeout = VERIFY_SECONDS } = options;
  return within({ signal, timeout }, (budget) =>
    verifyTask(genreFor(genre), { seed: `${seed}`, puzzles, dropRules }, budget),
  );
}

/** A puzzle as the text of a file. */
export const stringify = (puzzle: Puzzle): string => yamlOf(fileOf(puzzle));

export async function solve(puzzle: Puzzle, options: Options = {}): Promise<reasons.SolveReport> {
  return reasons.solveAndClashReport(puzzle, await within(options, (budget) => solveWithClash(puzzle, budget)));
}

export async function count(
  puzzle: Puzzle,
  options: Options & { readonly limit?: number } = {},
): Promise<reports.CountReport> {
  const { limit = DEFAULT_LIMIT } = options;
  if (!(limit >= 1 && Math.floor(limit) === limit)) throw new RangeError("limit must be a whole number above 0");
  return reports.countReport(await within(options, (budget) => countTask(puzzle, limit, budget)));
}

/** Judges the puzzle's `solution`, or else its `progress`. */
export async function check(puzzle: Puzzle, options: Options = {}): Promise<reports.CheckReport> {
  return reports.checkReport(puzzle, await within(options, (budget) => checkTask(puzzle, budget)));
}

export interface DeduceOptions extends Options {
  /** Hears what is forced so far, while the search goes on. */
  readonly onProgress?: (known: { forced: Progress }) => void;
  /** Gives only what holds whatever clues are added. */
  readonly moreClues?: boolean;
}

export function deduce(puzzle: Puzzle, options: DeduceOptions & { readonly moreClues: true }): Promise<DraftReport>;
export function deduce(
  puzzle: Puzzle,
  options?: DeduceOptions & { readonly moreClues?: false },
): Promise<reports.DeduceReport>;
export function deduce(puzzle: Puzzle, options?: DeduceOptions): Promise<reports.DeduceReport | DraftReport>;
export async function deduce(puzzle: Puzzle, options: DeduceOptions = {}): Promise<reports.DeduceReport | DraftReport> {
  const { onProgress, moreClues } = options;
  const onForced = onProgress && ((own: Puzzle) => reports.asItGoes(own, onProgress));
  if (moreClues) return draftReport(await within(options, (budget) => outlookOf(puzzle, budget, { onForced })));
  return reports.deduceReport(
    puzzle,
    await within(options, (budget) => deduceTask(puzzle, budget, onForced?.(puzzle))),
  );
}

export interface CluesOptions extends Options {
  /** A cell such as `r2c3`, or a place outside the grid such as `top:3`. */
  readonly at: string;
  /** A clue fits if further clues may yet give it a solution. */
  readonly moreClues?: boolean;
  /** Hears the report so far, whenever a clue has got further. */
  readonly onProgress?: (known: CluesReport) => void;
}

/** What each clue would come to at one place. */
export async function clues(puzzle: Puzzle, options: CluesOptions): Promise<CluesReport> {
  const { at, moreClues = false, onProgress } = options;
  const site = siteNamed(puzzle, `${at}`);
  const onTried = onProgress && ((tried: readonly TriedClue[]) => onProgress(cluesReport(puzzle, site, tried)));
  return cluesReport(
    puzzle,
    site,
    await within(options, (budget) => fittingClues(puzzle, site, moreClues, budget, onTried)),
  );
}

/** The easiest next step from the puzzle's `progress`, or the mistake in it. */
export async function hint(puzzle: Puzzle, options: Options = {}): Promise<reasons.HintReport> {
  return reasons.hintReport(puzzle, await within(options, (budget) => hintTask(puzzle, budget)));
}

export async function explain(puzzle: Puzzle, options: Options = {}): Promise<reasons.ExplainReport> {
  return reasons.explainReport(puzzle, await within(options, (budget) => explainTask(puzzle, budget)));
}

export async function rate(puzzle: Puzzle, options: Options = {}): Promise<reasons.RateReport> {
  return reasons.rateReport(await within(options, (budget) => rateTask(puzzle, budget)));
}

export async function tidy(puzzle: Puzzle, options: Options = {}): Promise<TidyReport> {
  return tidyReport(puzzle, await within(options, (budget) => tidyTask(puzzle, budget)));
}

export interface FinishOptions extends Options {
  readonly seed: string | number;
  readonly difficulty?: Difficulty;
  /** By default that of the genre's custom. */
  readonly symmetry?: SymmetryChoice;
  /** The numbers, or the whole clues, that may be added. */
  readonly values?: readonly (string | number)[];
  /** The most puzzles to choose among. Each allows a little more effort. */
  readonly candidates?: number;
}

export interface GenerateOptions extends FinishOptions {
  readonly width: number;
  readonly height: number;
}

function wishesOf({ seed, difficulty, symmetry, values, candidates }: FinishOptions): Wishes {
  if (difficulty && !DIFFICULTIES.includes(difficulty))
    throw new RangeError(`difficulty must be one of ${DIFFICULTIES.join(", ")}`);
  if (symmetry && !SYMMETRY_CHOICES.includes(symmetry))
    throw new RangeError(`symmetry must be one of ${SYMMETRY_CHOICES.join(", ")}`);
  if (candidates !== undefined && !(Number.isInteger(candidates) && candidates > 0))
    throw new RangeError("candidates must be a whole number above 0");
  if (values !== undefined && !Array.isArray(values)) throw new RangeError("values must be a list");
  return { seed: `${seed}`, difficulty, symmetry, values, candidates };
}

/** A new puzzle with its solution. If none is found, the promise is rejected with an error that says so. */
export async function generate(genre: string | Genre, options: GenerateOptions): Promise<Puzzle> {
  const { width, height, signal, timeout = GENERATION_SECONDS } = options;
  const request = { ...wishesOf(options), width, height };
  const chosen = genreFor(genre);
  if (!request.values) return within({ signal, timeout }, (budget) => generateProved(chosen, request, 1, budget));
  checkRequest(chosen, request);
  return finish(blankDraft(chosen, request), options);
}

/** A draft with clues added until it has one solution. The promise is rejected with the nearest miss if that fails. */
export async function finish(draft: Puzzle, options: FinishOptions): Promise<Puzzle> {
  const { signal, timeout = GENERATION_SECONDS } = options;
  const wishes = wishesOf(options);
  return within({ signal, timeout }, (budget) => finishDraft(draft, wishes, budget));
}

/** The answer key of the puzzle's only solution. */
export async function key(puzzle: Puzzle, options: Options = {}): Promise<KeyReport> {
  return (await within(options, (budget) => findKeys(puzzle, budget))).report;
}

async function within<Result>(
  { timeout = DEFAULT_SECONDS, signal }: Options,
  start: (budget: Budget) => Task<Result>,
): Promise<Result> {
  if (!(timeout > 0)) throw new RangeError("timeout must be a number of seconds above 0");
  signal?.throwIfAborted();
  try {
    const result = await run(start(new Budget(1000 * timeout, signal)));
    signal?.throwIfAborted();
    return result;
  } catch (error) {
    if (error instanceof OutOfBudget || error instanceof Unmet || error instanceof Unfinished) signal?.throwIfAborted();
    throw error;
  }
}
