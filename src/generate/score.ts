// How well a puzzle reads, by the path that solves it.
import type { Budget, Task } from "../base/budget.ts";
import type { Path } from "../explain/path.ts";
import type { Position } from "../explain/position.ts";
import { difficultyOf, HEAVIEST, weightOfAll } from "../explain/rating.ts";
import type { Step } from "../explain/reasoner.ts";
import { linksIn } from "../explain/tell/chain-words.ts";
import { Teller, type ToldStep } from "../explain/tell/teller.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { shapeRuleIds } from "../rules/compile/compile.ts";

/** The parts and their `total` run from 0 to 1, and more is better. */
export interface Score {
  /** Some of the answer comes by steps that are light for the puzzle's difficulty, before any other is needed. */
  readonly opening: number;
  /** No small part of the answer takes much of the work. */
  readonly steadiness: number;
  /** The genre's own rules are among the reasons of several steps each. */
  readonly idea: number;
  /** An easy puzzle has few steps. */
  readonly brevity: number;
  /** Most cells have no clue. */
  readonly space: number;
  readonly total: number;
  /** The links of its longest what-if. That is held to a limit, and so is no part of the total. */
  readonly longestChain: number;
}

const WORTH = { opening: 2, steadiness: 2, idea: 2, brevity: 1, space: 3 };
const LIGHT_FOR_AN_EASY_ONE = 3;
const SHARE_OF_AN_OPENING = 0.15;
const SHARE_OF_A_STRETCH = 0.1;
const SEVERAL_STEPS = 3;
const FEW_STEPS = 25;
/** The shares of cells with a clue at which a grid starts to look full, and at which it is. */
const [ROOMY, FULL] = [0.3, 0.8];

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const clamped = (value: number): number => Math.max(0, Math.min(1, value));

export const clueDensity = ({ tokens }: Puzzle): number =>
  tokens.filter((token) => token !== ".").length / tokens.length;

/** For a path that is finished. It puts the steps into words, since only that finds all their reasons. */
export function* scoreOf({ steps, reasoner: { position } }: Path, budget: Budget): Task<Score> {
  const { puzzle } = position.premises;
  const teller = yield* Teller.of(puzzle, position, budget);
  const told: ToldStep[] = [];
  for (const step of steps) {
    told.push(yield* teller.tell(step));
    yield;
  }
  const isEasy = difficultyOf(weightOfAll(steps)) === "easy";
  const gains = gainsOf(steps, position);
  const parts = {
    opening: openingOf(steps, gains, isEasy ? LIGHT_FOR_AN_EASY_ONE : HEAVIEST.easy),
    steadiness: steadinessOf(steps, gains),
    idea: ideaOf(told, ownRules(puzzle.genre)),
    brevity: isEasy ? clamped(FEW_STEPS / steps.length) : 1,
    space: clamped((FULL - clueDensity(puzzle)) / (FULL - ROOMY)),
  };
  const names = Object.keys(WORTH) as (keyof typeof WORTH)[];
  return {
    ...parts,
    total: sum(names.map((name) => WORTH[name] * parts[name])) / sum(Object.values(WORTH)),
    longestChain: Math.max(0, ...told.map(({ chain }) => linksIn(chain))),
  };
}

/** Each step's share of all that is drawn. A candidate that is struck out is no progress to see. */
function gainsOf(steps: readonly Step[], { roles: { marks } }: Position): number[] {
  const isSeen = (lit: number): boolean => marks.isMade(lit) || !(marks.isPencilled(lit) || marks.isNeverDrawn(lit));
  const counts = steps.map(({ entries }) => entries.flatMap(({ lits }) => lits).filter(isSeen).length);
  const all = Math.max(1, sum(counts));
  return counts.map((count) => count / all);
}

function openingOf(steps: readonly Step[], gains: readonly number[], light: number): number {
  const end = steps.findIndex(({ weight }) => weight > light);
  return end < 0 ? 1 : clamped(sum(gains.slice(0, end)) / SHARE_OF_AN_OPENING);
}

/** By the greatest share of all the weight that it takes, from any step on, to draw one more stretch. */
function steadinessOf(steps: readonly Step[], gains: readonly number[]): number {
  const weights = steps.map(({ weight }) => weight);
  const costs = steps.map((_, start) => {
    let [end, drawn] = [start, 0];
    while (end < steps.length && drawn < SHARE_OF_A_STRETCH) drawn += gains[end++];
    return sum(weights.slice(start, end));
  });
  return clamped((1 - Math.max(0, ...costs) / Math.max(1, sum(weights))) / (1 - SHARE_OF_A_STRETCH));
}

function ideaOf(steps: readonly ToldStep[], own: readonly Rule[]): number {
  const shares = own.map(({ id }) => clamped(steps.filter(({ rules }) => rules.includes(id)).length / SEVERAL_STEPS));
  return own.length > 0 ? sum(shares) / own.length : 1;
}

/** Those that a genre adds to its plain rules or to its base. A genre that adds none should use all that it has. */
function ownRules(genre: Genre): Rule[] {
  const plain = genre.recipe?.plainRules ?? genre.source?.base?.rules ?? [];
  const rules = genre.rules.filter(({ id }) => !shapeRuleIds(genre).includes(id));
  const added = rules.filter((rule) => !plain.includes(rule));
  return added.length > 0 ? added : rules;
}
