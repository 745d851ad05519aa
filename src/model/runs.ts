import { FALSE, type Lit, not } from "../sat/literal.ts";
import type { Model } from "./model.ts";

/** A place in the pattern of a line: a cell of a run, or a gap. One that `repeats` may take several cells. */
interface Stage {
  readonly isFilled: boolean;
  readonly repeats: boolean;
}

const GAP: Stage = { isFilled: false, repeats: true };

/**
 * The true literals form runs of these lengths, in order. An undefined length is any. Each cell has a variable for
 * each stage that it could be, so propagation finds all that follows from the line.
 */
export function runsAre(model: Model, lits: readonly Lit[], lengths: readonly (number | undefined)[]): void {
  model.note(() => ({ kind: "runs", lits, count: lengths.length }));
  const needed = lengths.reduce((sum: number, length = 1) => sum + length + 1, 1);
  // An empty cell before the line and one after it let every pattern begin and end with a gap.
  const cells = [FALSE, ...lits, FALSE];
  if (needed > cells.length || lengths.some((length = 1) => length < 1)) {
    model.clause([]);
    return;
  }
  const runOf = (length: number | undefined): Stage[] =>
    Array<Stage>(length ?? 1).fill({ isFilled: true, repeats: length === undefined });
  const stages = [GAP, ...lengths.flatMap((length) => [...runOf(length), GAP])];
  const slack = cells.length - stages.length;
  const is = cells.map((cell, i) =>
    stages.map(({ isFilled }, stage) =>
      i < stage || i > stage + slack || model.isFalse(isFilled ? cell : not(cell)) ? FALSE : model.bool(),
    ),
  );
  for (const [i, cell] of cells.entries()) {
    const [filled, empty] = [[not(cell)], [cell]];
    for (const [stage, { isFilled, repeats }] of stages.entries()) {
      const lit = is[i][stage];
      if (lit === FALSE) continue;
      (isFilled ? filled : empty).push(lit);
      model.implies(lit, isFilled ? cell : not(cell));
      for (const step of [-1, 1]) {
        const next = is[i + step];
        if (next) model.clause([not(lit), next[stage + step] ?? FALSE, repeats ? next[stage] : FALSE]);
      }
    }
    model.clause(filled);
    model.clause(empty);
  }
}
