// Holds a genre's encodings against its checkers, on many small puzzles.
import { type Budget, spentResource, type Task } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { Random } from "../base/random.ts";
import { listed, quoted } from "../base/words.ts";
import { twistOf } from "../formats/genre-file.ts";
import { examplePuzzle } from "../formats/puzzle-file.ts";
import { fileOf, yamlOf } from "../formats/write.ts";
import { Grid } from "../grid/grid.ts";
import { writeTable } from "../notation/table.ts";
import { type Board, carried } from "../puzzle/board.ts";
import { cluesOf } from "../puzzle/clues.ts";
import type { Genre } from "../puzzle/genre.ts";
import { writeProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { resolved } from "../solve/session.ts";
import { type Comparison, compare, type Disagreement, type Trial } from "./compare.ts";
import { blankPuzzle, ifLegal, isWritable, unlessRefused, varied } from "./random-puzzles.ts";

/** Rows and columns, the smallest first. */
const SIZES = [
  [1, 1],
  [1, 3],
  [2, 2],
  [4, 1],
  [2, 3],
  [3, 2],
  [3, 3],
  [3, 4],
  [4, 3],
  [4, 4],
  [5, 5],
];
/** A puzzle that has no solution after so many changes is given up for a fresh one. */
const PATIENCE = 6;

export interface VerifyRequest {
  readonly seed: string;
  /** How many of each size. */
  readonly puzzles: number;
  /** Then again without each rule in turn. */
  readonly dropRules: boolean;
}

/** This shape is public: the command prints it as JSON. */
export interface VerifyReport {
  readonly genre: string;
  /** `nothing` means that no puzzle with a solution could be compared. */
  readonly verdict: "agree" | "disagree" | "nothing" | "timeout";
  readonly seed: string;
  /** How many were compared, how many of those had a solution, and how many solutions they had in all. */
  readonly puzzles: number;
  readonly solvable: number;
  readonly solutions: number;
  /** The rules that were dropped in turn. */
  readonly dropped: readonly string[];
  readonly warnings: readonly string[];
  readonly disagreement?: Pick<Disagreement, "kind" | "rules" | "message"> & {
    /** The rule that was dropped, if one was. */
    readonly without?: string;
    /** A puzzle file, with the disputed board as its `progress`. */
    readonly file: string;
  };
}

/** The comparisons of one set of rules. */
class Survey {
  puzzles = 0;
  solvable = 0;
  solutions = 0;
  /** The rules that have rejected a board. */
  readonly used = new Set<string>();
  disagreement: Disagreement | undefined;
  private readonly trial: Trial;

  constructor(
    readonly genre: Genre,
    readonly without: string | undefined,
    private readonly request: VerifyRequest,
    budget: Budget,
  ) {
    const random = new Random(`${request.seed} ${without ?? ""}`);
    this.trial = { random, budget, onBroken: (rule) => this.used.add(rule) };
  }

  *run(): Task<void> {
    const { genre, trial } = this;
    for (const [height, width] of genre.gridless ? [] : SIZES) {
      if (genre.square && height !== width) continue;
      yield* this.walk(() => blankPuzzle(genre, Grid.of(height, width), trial.random));
    }
    // Random clues may never meet some rules, and the example does.
    const example = examplePuzzle(genre);
    if (example && !genre.gridless) yield* this.walk(() => example);
    if (this.disagreement) yield* this.shrink(this.disagreement);
  }

  /** Changes a puzzle clue by clue. A change that leaves no solution is compared too, and then taken back. */
  private *walk(start: () => Puzzle | undefined): Task<void> {
    let [current, isSolvable, failures]: [Puzzle | undefined, boolean, number] = [undefined, false, 0];
    for (let i = 0; i < this.request.puzzles && !this.disagreement; i++) {
      const next: Puzzle | undefined = current ? varied(current, this.trial.random) : start();
      const { solutions, disagreement }: Comparison = next ? yield* this.compared(next) : {};
      this.disagreement = disagreement;
      if (solutions !== undefined) this.puzzles++;
      if (solutions) this.solvable++;
      this.solutions += solutions ?? 0;
      failures = solutions ? 0 : failures + 1;
      if (failures >= PATIENCE) [current, isSolvable, failures] = [undefined, false, 0];
      else if (next && (solutions || !isSolvable)) [current, isSolvable] = [next, Boolean(solutions)];
    }
  }

  private *compared(puzzle: Puzzle, only?: Board): Task<Comparison> {
    yield;
    try {
      return yield* compare(yield* resolved(puzzle, this.trial.budget), this.trial, only);
    } catch (error) {
      // Some rules refuse a puzzle only when they meet it.
      if (error instanceof InputError) return {};
      throw error;
    }
  }

  /** Takes clues out while the disagreement stays. */
  private *shrink({ puzzle, board }: Disagreement): Task<void> {
    for (const clue of cluesOf(puzzle)) {
      const barer = ifLegal(clue.removeFrom(puzzle));
      if (!barer) continue;
      // On a larger grid, another random patch would seldom meet the same board.
      const same = board.open === 0 ? carried(board, puzzle, barer) : undefined;
      const found =
        (same && (yield* this.compared(barer, same)).disagreement) ?? (yield* this.compared(barer)).disagreement;
      if (!found) continue;
      this.disagreement = found;
      return yield* this.shrink(found);
    }
  }
}

export function* verify(genre: Genre, request: VerifyRequest, budget: Budget): Task<VerifyReport> {
  const ids = request.dropRules ? genre.rules.map(({ id }) => id) : [];
  const whole = new Survey(genre, undefined, request, budget);
  const surveys: Survey[] = [];
  let isLate = false;
  try {
    for (const id of [undefined, ...ids]) {
      // A rule that keeps a layer in shape cannot be dropped.
      const rest = id === undefined ? genre : unlessRefused(() => twistOf(genre, { without: [id] }));
      if (!rest) continue;
      const survey = rest === genre ? whole : new Survey(rest, id, request, budget);
      surveys.push(survey);
      yield* survey.run();
      if (survey.disagreement) break;
    }
  } catch (error) {
    if (!spentResource(error)) throw error;
    isLate = true;
  }
  const total = (name: "puzzles" | "solvable" | "solutions"): number =>
    surveys.reduce((sum, survey) => sum + survey[name], 0);
  const { disagreement, without } = surveys[surveys.length - 1];
  const verdict = disagreement ? "disagree" : isLate ? "timeout" : whole.solvable > 0 ? "agree" : "nothing";
  return {
    genre: genre.id,
    verdict,
    seed: request.seed,
    ...{ puzzles: total("puzzles"), solvable: total("solvable"), solutions: total("solutions") },
    dropped: surveys.flatMap((survey) => survey.without ?? []),
    warnings: verdict === "agree" ? gapsIn(surveys) : [],
    disagreement: disagreement && {
      kind: disagreement.kind,
      rules: disagreement.rules,
      message: disagreement.message,
      without,
      file: fileWith(disagreement),
    },
  };
}

/** What agreement says nothing about. */
function gapsIn(surveys: readonly Survey[]): string[] {
  const idle = surveys[0].genre.rules.filter(({ id }) => !surveys.some(({ used }) => used.has(id)));
  const barren = surveys.filter(({ solvable }) => solvable === 0).flatMap(({ without }) => without ?? []);
  return [
    ...idle.map(({ id }) => `The rule ${quoted(id)} was never the first to reject a board, so it may be untested.`),
    ...(barren.length > 0 ? [`Nothing could be compared without ${listed(barren.map(quoted), "or")}.`] : []),
  ];
}

function fileWith({ puzzle, board }: Disagreement): string {
  const { genre, grid, tokens } = puzzle;
  const progress = writeProgress(puzzle, board);
  if (isWritable(genre)) return yamlOf({ ...fileOf(puzzle), solution: undefined, progress });
  const file = yamlOf({ genre: genre.id, grid: writeTable(grid, (cell) => tokens[cell]), progress });
  return `# The keys are missing here, since one has no "write".\n${file}`;
}
