// For each try at a draft: how its first solution is drawn.

import { Random } from "../../base/random.ts";
import { areasFrom } from "../../clues/area-layouts.ts";
import { Grid } from "../../grid/grid.ts";
import { isStated, statedRule } from "../../language/rule.ts";
import { termsOf } from "../../language/statement.ts";
import { holdsTerm } from "../../language/term.ts";
import { cluesOf } from "../../puzzle/clues.ts";
import type { AnswerKind, Genre, Rule } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { cluesMayMend } from "../../setting/more-clues.ts";
import type { Chooser, Option } from "../chooser.ts";
import { designFor } from "../designs/index.ts";
import { blankPuzzle, type Request } from "../generate.ts";
import { type Plan, planFor } from "../plan.ts";
import { clausesOf, demandingRules } from "../survey.ts";
import type { Brief, Wishes } from "./brief.ts";
import type { DraftPlan } from "./finisher.ts";
import type { StandIn } from "./redraw.ts";

export interface Approach {
  readonly plan: DraftPlan;
  /** The draft, with areas where it has none. */
  readonly start: Puzzle;
  /** The first solution comes from the design, with its clues. */
  readonly isDesigned: boolean;
  readonly standIn: StandIn;
  readonly plenty: number;
}

const MARKS_BY_CLUES: readonly AnswerKind[] = ["bridges", "loops", "polygons"];

/** Each part of each rule as a rule of its own. */
const partsOf = (rule: Rule): Rule[] =>
  isStated(rule) && rule.text.parts.length > 1
    ? rule.text.parts.map((part) => statedRule({ ...rule.text, parts: [part] }, rule.sentence))
    : [rule];

/** The rules less the parts that `drops` names. Undefined if it names none. */
function rulesWithout(genre: Genre, drops: (part: Rule) => boolean): Rule[] | undefined {
  const rules = genre.rules.flatMap((rule) => {
    const parts = partsOf(rule);
    return parts.some(drops) ? parts.filter((part) => !drops(part)) : rule;
  });
  return genre.rules.every((rule) => rules.includes(rule)) ? undefined : rules;
}

const loosenings = new WeakMap<Brief, Option<readonly Rule[] | undefined>[]>();

/** The rules that a solution may be drawn under: all, those that call for no clue, or those that read no value. */
function looseningsOf(brief: Brief, blank: Puzzle): Option<readonly Rule[] | undefined>[] {
  const { genre } = brief.draft;
  const callsForClues = (part: Rule): boolean => demandingRules(blank.under([part])).length > 0;
  const readsValues = (part: Rule): boolean =>
    clausesOf(genre, part)
      .flatMap(termsOf)
      .some((root) => holdsTerm(root, ({ lookup }) => lookup?.presence !== undefined && lookup.reads === "token"));
  const options = loosenings.get(brief) ?? [
    [1, undefined] as const,
    ...[rulesWithout(genre, callsForClues), brief.due.size > 0 && rulesWithout(genre, readsValues)].flatMap((rules) =>
      rules ? [[0.4, rules] as const] : [],
    ),
  ];
  loosenings.set(brief, options);
  return options;
}

export function approachFor(brief: Brief, wishes: Wishes, chooser: Chooser, random: Random): Approach {
  const { draft, symmetry, undrawn } = brief;
  const { genre, grid } = draft;
  const { difficulty } = wishes;
  const isBare = brief.due.size === 0 && cluesOf(draft).length === 0;
  const guess = planFor(genre, grid, chooser, random, difficulty);
  const designed = designFor(genre, { height: grid.height, width: grid.width, difficulty, symmetry });
  const { fullness, flaws, layouts } = guess.plan;
  const plan: Plan = {
    ...(genre.recipe ? { flaws, layouts, ...(!genre.recipe.seeds && { fullness }), ...genre.recipe } : guess.plan),
    ...designed?.design?.taste,
    design: designed?.design,
    difficulty,
    laid: designed?.laid,
    drawnAs: undefined,
    looseRules: brief.hasSolution ? undefined : chooser.pick("rules of a draft", looseningsOf(brief, guess.blank)),
  };
  // Unless a rule calls for them, they are a matter of taste, and the puzzle is not ours.
  const withDueClues = plan.plainRules && plan.withDueClues;
  // Where the marks depend on the clues, a solution for all that may come fits none of them.
  const mayAwait =
    !brief.hasSolution && cluesMayMend(genre) && genre.answer.every(({ kind }) => !MARKS_BY_CLUES.includes(kind));
  const awaitsClues =
    mayAwait &&
    chooser.pick("clues to come", [
      [1, false],
      [plan.seeds?.length ? 0.3 : 0.9, true],
    ]);
  const heedsDraft = designed?.design?.heedsDraft && !brief.values;
  // The more the draft has, the less of a design is left, unless that heeds it.
  const promise = heedsDraft ? 12 : brief.hasSolution || isBare ? 4 : 0.3;
  const isDesigned =
    designed !== undefined &&
    chooser.pick("design", [
      [1, false],
      [promise, true],
    ]);
  const keepsToDesign = isDesigned && heedsDraft && !brief.hasSolution;
  return {
    plan: { ...plan, withDueClues, keepsToDesign, ...(awaitsClues && { awaitsClues, looseRules: undefined }) },
    start: undrawn.reduce((puzzle, key) => puzzle.with(key, guess.blank.get(key)), draft),
    isDesigned,
    standIn: chooser.pick<StandIn>("stand-ins", [
      [1, "blank"],
      [0.6, "nothing"],
      [0.4, "any"],
    ]),
    plenty: random.pick([1, 1, 1, 0.7, 0.4, 1.3]),
  };
}

/** A draft with no clue yet, and the genre's usual settings. */
export function blankDraft(genre: Genre, { height, width, seed }: Request): Puzzle {
  const grid = Grid.of(height, width);
  const id = `${genre.id}-${width}x${height}`;
  return (genre.keys ?? [])
    .filter(({ editing, setting }) => editing?.kind === "areas" && setting?.vary)
    .reduce((rest, key) => rest.with(key, areasFrom(grid, [grid.points])), blankPuzzle(genre, grid, new Random(seed)))
    .attach({ id });
}
