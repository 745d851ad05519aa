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

export interface Rating {
  readonly difficulty: Difficulty;
  readonly effort: number;
}

export const difficultyOf = (weight: number): Difficulty =>
  DIFFICULTIES.find((difficulty) => weight <= HEAVIEST[difficulty]) ?? "expert";

export const heaviestOf = (steps: readonly Step[]): number =>
  steps.reduce((most, { weight }) => Math.max(most, weight), 0);
