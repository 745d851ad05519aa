// Check and Hint judge a sheet here, by the player's own marks, so that they cannot disagree. It runs in the worker.

import type { Budget, Task } from "../../base/budget.ts";
import { someOf } from "../../base/words.ts";
import { type Frame, framesOf, onLayerOf } from "../../draw/frames.ts";
import { hasGhosts, withGhosts } from "../../draw/ghosts.ts";
import type { Highlight } from "../../draw/picture.ts";
import { nextStep, obviousNotes } from "../../explain/hint.ts";
import {
  type Claim,
  factsOn,
  forbiddenMark,
  isFact,
  type Mistakes,
  sayMistakes,
  solutionsKeeping,
} from "../../explain/mistakes.ts";
import { type Fact, marksWith } from "../../explain/premises.ts";
import { type Difficulty, difficultyOf } from "../../explain/rating.ts";
import { type Start, startOf } from "../../explain/start.ts";
import type { TechniqueId } from "../../explain/techniques.ts";
import { placeOfFacts, sayFacts } from "../../explain/tell/mark-words.ts";
import { followsCompass, vectorOf } from "../../grid/plane.ts";
import type { Board, Violation } from "../../puzzle/board.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import { joinPlaces } from "../../puzzle/places.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { orElse } from "../../solve/session.ts";
import { judge } from "./judge.ts";
import { isPencilledOut, withMove, withoutClaims } from "./moves.ts";
import { marksOf } from "./notation.ts";
import { type SavedSheet, savedSheet } from "./saved-sheet.ts";
import { blankSheet, type Sheet } from "./sheet.ts";
import { sheetPicture } from "./sheet-picture.ts";
import { staleCandidates } from "./stale-candidates.ts";

/** A change that the player is offered. */
interface Offer {
  readonly text: string;
  /** Where to look. */
  readonly look: Highlight;
  /** The marks that change. */
  readonly target: Highlight;
  readonly after: SavedSheet;
}

export type Finding =
  /** `ambiguous` means that several solutions are left, and nothing more is forced. */
  | { readonly status: "right" | "ambiguous" | "none" | "timeout" }
  | { readonly status: "broken"; readonly violations: readonly Violation[] }
  | ({ readonly status: "mistake" } & Offer)
  | ({
      readonly status: "step";
      readonly difficulty: Difficulty;
      readonly technique: TechniqueId;
      readonly frames: readonly Frame[];
      /** Obvious notes are missing, and would help to see it. */
      readonly lacksNotes: boolean;
      readonly hiddenRule?: string;
    } & Offer);

const claimsOn = ({ marks, sizes }: Sheet): Claim[] => [
  ...factsOn(marks),
  ...[...sizes].map(([cell, size]) => ({ cell, size })),
];

function missingFrom(puzzle: Puzzle, sheet: Sheet, solution: Board): Fact[] {
  const made = marksOf(puzzle, sheet);
  return factsOn(solution.views.map(({ marks }) => marks)).filter(({ layer, mark }) => made[layer][mark] === OPEN);
}

function mistakeIn(puzzle: Puzzle, sheet: Sheet, mistakes: Mistakes<Claim>): Finding {
  const { wrong } = mistakes;
  const facts = wrong.filter(isFact);
  const cells = wrong.flatMap((claim) => (isFact(claim) ? [] : claim.cell));
  const at = joinPlaces([placeOfFacts(puzzle, facts), { cells }]);
  const look: Highlight = { ...onLayerOf(puzzle, facts, at), emphasis: "error" };
  const judgement = judge([puzzle], sheet);
  const broken = judgement.status === "broken" ? judgement.violations[0] : undefined;
  return {
    status: "mistake",
    text: sayMistakes(puzzle, mistakes, broken),
    look,
    target: look,
    after: savedSheet(puzzle, withoutClaims(sheet, wrong)),
  };
}

/** The sheet's marks, and the long slants that the clues alone rule out. Those are hundreds, and nobody notes them. */
function* withoutLongSlants(puzzle: Puzzle, sheet: Sheet, budget: Budget): Task<Int8Array[]> {
  const { genre, grid } = puzzle;
  const [marks, sets] = [marksOf(puzzle, sheet), genre.answer.map((layer) => layer.marks(puzzle))];
  const isLongSlant = (layer: number, mark: number): boolean =>
    genre.answer[layer].kind === "polygons" &&
    (sets[layer].place(mark).edges ?? []).some(({ from, to }) => !followsCompass(vectorOf(grid.dots, from, to)));
  if (!marks.some((own, layer) => own.some((_, mark) => isLongSlant(layer, mark)))) return marks;
  const notes = yield* obviousNotes(puzzle, blankSheet(puzzle).marks, budget);
  return marksWith(
    marks,
    notes.filter(({ layer, mark }) => isLongSlant(layer, mark)),
  );
}

function* withNotes(puzzle: Puzzle, sheet: Sheet, budget: Budget): Task<Sheet> {
  return withMove(puzzle, sheet, yield* obviousNotes(puzzle, yield* withoutLongSlants(puzzle, sheet, budget), budget));
}

/** A border can finish a sheet of sizes, which would be solved with cells left blank. Then the move fills those too. */
function finishingSizes(puzzle: Puzzle, sheet: Sheet, move: readonly Fact[]): readonly Fact[] {
  const judgement = sheet.sizes.size > 0 ? judge([puzzle], withMove(puzzle, sheet, move)) : undefined;
  return judgement?.status === "solved" ? missingFrom(puzzle, sheet, judgement.board) : move;
}

/** What a clue says of its own place is never a step. But where that is a mark to draw, a sheet is not solved without it. */
function restatedClues(puzzle: Puzzle, sheet: Sheet, solution: Board): Finding {
  const marks = missingFrom(puzzle, sheet, solution).filter(({ value }) => value === YES);
  const look = onLayerOf(puzzle, marks, placeOfFacts(puzzle, marks));
  const shown = { text: "Only what the clues say of their own places is left: the marks shown.", look, target: look };
  return {
    status: "step",
    ...shown,
    after: savedSheet(puzzle, withMove(puzzle, sheet, marks)),
    difficulty: "easy",
    technique: "direct",
    frames: [{ kind: "step", trail: [], marks, ...shown }],
    lacksNotes: false,
  };
}

/** Solves the puzzle, and goes on with the solutions that keep the sheet, or with its mistakes. */
function examining(
  given: Puzzle,
  sheet: Sheet,
  budget: Budget,
  onwards: (start: Start, kept: readonly Board[] | Mistakes<Claim>) => Task<Finding>,
): Task<Finding> {
  function* examine(): Task<Finding> {
    const start = yield* startOf(given, budget);
    if (start.verdict === "none") return { status: "none" };
    return yield* onwards(start, yield* solutionsKeeping(start, claimsOn(sheet), budget));
  }
  return orElse(examine(), () => ({ status: "timeout" }));
}

/** For an unfinished sheet on which the checkers see nothing broken. */
export const review = (given: Puzzle, sheet: Sheet, budget: Budget): Task<Finding> =>
  examining(given, sheet, budget, function* ({ puzzle }, kept) {
    if (!("wrong" in kept)) return { status: "right" };
    const wrong = kept.wrong.filter(isFact);
    const right = withoutClaims(sheet, kept.wrong).marks;
    const found = yield* orElse(forbiddenMark(puzzle, right, wrong, budget), () => undefined);
    if (!found) return mistakeIn(puzzle, sheet, kept);
    const { at, message } = found.use.remark();
    const violation = {
      rule: found.use.rule.id,
      at: joinPlaces([at, placeOfFacts(puzzle, [found.fact])]),
      message: `${message} But you have marked that ${sayFacts(puzzle, [found.fact])}.`,
    };
    return { status: "broken", violations: [violation] };
  });

/** The mistakes on an unsolved sheet, or else the easiest next step. */
export const advise = (given: Puzzle, sheet: Sheet, budget: Budget): Task<Finding> =>
  examining(given, sheet, budget, function* ({ puzzle, restriction, verdict }, kept) {
    if ("wrong" in kept) return mistakeIn(puzzle, sheet, kept);
    const isNoted = (fact: Fact): boolean => isPencilledOut(puzzle, sheet, fact);
    const marks = marksOf(puzzle, sheet);
    const next = yield* nextStep(puzzle, marks, kept, budget, isNoted);
    if (!next) return verdict === "unique" ? restatedClues(puzzle, sheet, kept[0]) : { status: "ambiguous" };
    const conclusions = finishingSizes(puzzle, sheet, next.step.conclusions);
    const { technique, uses, rules, weight } = next.step;
    const move = [...next.passed.filter(isNoted), ...conclusions];
    const [stale] = yield* staleCandidates({ puzzle, solutions: kept }, marks, [move], budget);
    const after = withMove(puzzle, sheet, [...move, ...stale]);
    const written = [...after.sizes].flatMap(([cell, size]) =>
      sheet.sizes.has(cell) ? [] : `${size} at ${puzzle.grid.name(cell)}`,
    );
    const text = written.length > 0 ? `${next.step.text} Write ${someOf(written)}.` : next.step.text;
    const frames = framesOf(puzzle, { ...next.step, text, conclusions });
    // A step with several reasons has bookkeeping folded into it.
    const isAboutNotes = uses.length > 1 || conclusions.every(({ value }) => value === NO);
    const noted = isAboutNotes ? yield* withNotes(puzzle, sheet, budget) : sheet;
    return {
      status: "step",
      text,
      look: frames[0].look,
      target: frames[0].target,
      after: savedSheet(puzzle, after),
      difficulty: difficultyOf(weight),
      technique,
      frames,
      lacksNotes: hasGhosts(withGhosts(sheetPicture(puzzle, sheet), sheetPicture(puzzle, noted))),
      hiddenRule: rules.includes("variant") ? restriction?.sentence : undefined,
    };
  });

/** A sheet without mistakes, with every note that a single use of a rule gives. */
export function* withObviousNotes(given: Puzzle, sheet: Sheet, budget: Budget): Task<SavedSheet> {
  const { puzzle } = yield* startOf(given, budget);
  return savedSheet(puzzle, yield* withNotes(puzzle, sheet, budget));
}
