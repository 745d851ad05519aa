import { type NamedPlace, namePlace } from "../grid/place.ts";
import type { Answer } from "../puzzle/board.ts";
import type { RuleUse } from "../puzzle/encoding.ts";
import { type Progress, writeProgress } from "../puzzle/progress.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { type SolveReport as PlainSolveReport, solveReport } from "../solve/reports.ts";
import type { Solved, Verdict } from "../solve/solve.ts";
import type { Clash } from "./clash.ts";
import type { Hinted } from "./hint.ts";
import type { Explained, Rated } from "./path.ts";
import { boardWith, type Fact } from "./premises.ts";
import { type Difficulty, difficultyOf, heaviestOf } from "./rating.ts";
import type { TechniqueId } from "./techniques.ts";
import type { ToldLink } from "./tell/chain-words.ts";
import type { ToldStep } from "./tell/teller.ts";

// These shapes are public: the library returns them, and the command line prints them as JSON.

/** One use of a rule. */
export interface Reason {
  rule: string;
  message: string;
  at: NamedPlace;
}

export interface NamedClue {
  /** Such as "the 3 at r2c4". */
  clue: string;
  at: NamedPlace;
}

export interface ClashReport {
  text: string;
  clues: NamedClue[];
  /** They cannot all hold. */
  reasons: Reason[];
  at: NamedPlace;
}

export interface SolveReport extends PlainSolveReport {
  /** Why there is no solution, unless that took too long to find. */
  clash?: ClashReport;
}

/** One link of a what-if. The first makes the supposition, and the last breaks a rule. */
export interface LinkReport {
  text: string;
  at: NamedPlace;
  /** What it adds to the supposed marks. */
  marks: Progress;
  /** In the last: the rule that breaks. */
  rule?: string;
  /** Why the opposite of its mark fails, if that is a what-if again. */
  chain?: LinkReport[];
}

/** One way to fill a clue, a room or a line. */
export interface WayReport {
  text: string;
  at: NamedPlace;
  marks: Progress;
  /** Whether a rule nearby rules it out. */
  out: boolean;
}

export interface StepReport {
  text: string;
  technique: TechniqueId;
  rules: string[];
  /** What follows from `reasons` and `earlier` alone. */
  marks: Progress;
  reasons: Reason[];
  earlier: Progress;
  /** Where to look. */
  at: NamedPlace;
  difficulty: Difficulty;
  /** For a what-if. */
  chain?: LinkReport[];
  /** The ways that agree, if they are listed. */
  ways?: WayReport[];
}

export interface HintReport extends Partial<StepReport> {
  status: Hinted["status"];
  text: string;
  /** For a mistake: the marks to take back. */
  wrong?: Progress;
  /** For a step: the player's progress with it made. */
  progress?: Progress;
  /** The hidden rule that was worked out. */
  restriction?: string;
}

export interface ExplainReport {
  verdict: Verdict;
  restriction?: string;
  steps: StepReport[];
  /** What the steps arrive at: the solution, or else the marks made so far. */
  solution?: Answer;
  forced?: Progress;
}

export interface RateReport {
  verdict: Verdict;
  /** These are there when the verdict is `unique`. */
  difficulty?: Difficulty;
  effort?: number;
  steps?: number;
  /** The weight of the hardest step. */
  hardest?: number;
}

const ENDINGS = {
  solved: "The puzzle is solved.",
  ambiguous: "Nothing more is forced: several solutions are left.",
  none: "The puzzle has no solution.",
  timeout: "No hint was found in the time allowed.",
};

function progressOf(puzzle: Puzzle, facts: readonly Fact[]): Progress {
  const entries = puzzle.genre.answer.map((layer, i) => {
    const set = layer.marks(puzzle);
    const names = (sign: number): string[] =>
      facts.filter((fact) => fact.layer === i && fact.value * sign > 0).map(({ mark }) => set.name(mark));
    return [layer.name, { yes: names(1), no: names(-1) }];
  });
  return Object.fromEntries(entries);
}

const reasonsOf = ({ grid }: Puzzle, uses: readonly RuleUse[]): Reason[] =>
  uses.map(({ rule, remark }) => ({ rule: rule.id, message: remark().message, at: namePlace(grid, remark().at) }));

export const namedClue = ({ grid }: Puzzle, { name, at }: Clue): NamedClue => ({ clue: name, at: namePlace(grid, at) });

export function clashReport(puzzle: Puzzle, { text, clues, uses, at }: Clash): ClashReport {
  return {
    text,
    clues: clues.map((clue) => namedClue(puzzle, clue)),
    reasons: reasonsOf(puzzle, uses),
    at: namePlace(puzzle.grid, at),
  };
}

export function solveAndClashReport(puzzle: Puzzle, solved: Solved & { readonly clash?: Clash }): SolveReport {
  return solved.clash ? { ...solveReport(solved), clash: clashReport(puzzle, solved.clash) } : solveReport(solved);
}

function linkReport(puzzle: Puzzle, { text, at, marks, rule, chain }: ToldLink): LinkReport {
  return {
    text,
    at: namePlace(puzzle.grid, at),
    marks: progressOf(puzzle, marks),
    ...(rule && { rule }),
    ...(chain && { chain: chain.map((link) => linkReport(puzzle, link)) }),
  };
}

export function stepReport(puzzle: Puzzle, step: ToldStep): StepReport {
  const { text, technique, rules, conclusions, uses, earlier, at, weight, chain, ways } = step;
  // That a cell holds some value is no rule of the genre.
  const stated = uses.filter(({ rule }) => puzzle.genre.rules.some(({ id }) => id === rule.id));
  return {
    text,
    technique,
    rules: [...rules],
    marks: progressOf(puzzle, conclusions),
    reasons: reasonsOf(puzzle, stated),
    earlier: progressOf(puzzle, earlier),
    at: namePlace(puzzle.grid, at),
    difficulty: difficultyOf(weight),
    ...(chain && { chain: chain.map((link) => linkReport(puzzle, link)) }),
    ...(ways && {
      ways: ways.map((way) => ({
        text: way.text,
        at: namePlace(puzzle.grid, way.at),
        marks: progressOf(puzzle, way.marks),
        out: way.isOut,
      })),
    }),
  };
}

export function hintReport(puzzle: Puzzle, hinted: Hinted): HintReport {
  const common = { status: hinted.status, ...(hinted.restriction && { restriction: hinted.restriction.sentence }) };
  if (hinted.status === "step") {
    const progress = writeProgress(puzzle, boardWith(puzzle, hinted.step.conclusions, hinted.board));
    return { ...common, ...stepReport(puzzle, hinted.step), progress };
  }
  if (hinted.status !== "mistake") return { ...common, text: ENDINGS[hinted.status] };
  const { text, at, wrong, rule } = hinted;
  return {
    ...common,
    text,
    rules: rule ? [rule] : [],
    at: namePlace(puzzle.grid, at),
    wrong: progressOf(puzzle, wrong),
  };
}

export function explainReport(puzzle: Puzzle, { verdict, restriction, steps, board }: Explained): ExplainReport {
  return {
    verdict,
    ...(restriction && { restriction: restriction.sentence }),
    steps: steps.map((step) => stepReport(puzzle, step)),
    ...(verdict === "unique"
      ? { solution: board.write() }
      : verdict !== "none" && { forced: writeProgress(puzzle, board) }),
  };
}

export const rateReport = ({ verdict, rating, steps }: Rated): RateReport =>
  rating ? { verdict, ...rating, steps: steps.length, hardest: heaviestOf(steps) } : { verdict };
