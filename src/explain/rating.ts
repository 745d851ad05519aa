import type { Step } from "./reasoner.ts";

export const DIFFICULTIES = ["easy", "medium", "hard", "expert"] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The weight of the hardest step that each difficulty may need. */
export const HEAVIEST: Readonly<Record<Difficulty, number>> = {
  easy: 5,
  medium: 9,
  hard: 15,
  expert: Number.POSITIVE_INFINITY,
};

/** A what-if with more links is long: this allows a supposition, eight forced moves and the rule that breaks. */
export const LONGEST_CHAIN = 10;

export interface Rating {
  readonly difficulty: Difficulty;
  readonly effort: number;
}

export const difficultyOf = (weight: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => weight <= HEAVIEST[difficulty]) ?? "expert";

export const heaviestOf = (steps: readonly Step[]): number =>
  steps.reduce((most, { weight }) => Math.max(most, weight), 0);

const MOST_HARD_STEPS = 7;

/** What a whole puzzle weighs: as much as its heaviest step, but many hard steps make an expert one. */
export function weightOfAll(steps: readonly Step[]): number {
  const hard = steps.filter(({ weight }) => weight > HEAVIEST.medium).length;
  return Math.max(heaviestOf(steps), hard > MOST_HARD_STEPS ? HEAVIEST.hard + 1 : 0);
}
