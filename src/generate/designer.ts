import type { Task } from "../base/budget.ts";
import { range } from "../base/lists.ts";
import { cellsNear, cluesOf, spotOfCell, withoutClues } from "../puzzle/clues.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { type Design, dressedIn } from "./designs/design.ts";
import { faultsOf } from "./distance.ts";
import { spotsOf, totalOf } from "./fit.ts";
import { hardened } from "./harden.ts";
import type { Maker } from "./maker.ts";
import type { Leaning } from "./moves.ts";
import { isUnique, spotToChange, undeduced, unswept } from "./questions.ts";
import { filled } from "./read-off.ts";
import type { Draft, Setter } from "./setter.ts";
import type { Band } from "./tune.ts";
import type { Logbook } from "./unmet.ts";

/** In cells' worth of doubt: how much worse a change may be and still be taken. */
const TOLERANCE = 1.5;
const FAIR_DULLNESS = 0.08;
const EFFORT_OF_LOOSENING = 0.1;
const TRIES_FOR_A_CHANGE = 10;
const TRIES_AFTER_A_CHANGE = 8;
const PATIENCE_FOR_DIFFICULTY = 30;
const PATIENCE_OF_MENDING = 100;

export const hasSameClues = (a: Puzzle, b: Puzzle): boolean =>
  a.tokens.join() === b.tokens.join() &&
  (a.genre.keys ?? []).every(
    (key) =>
      a.get(key) === b.get(key) ||
      JSON.stringify(key.write?.(a.get(key), a)) === JSON.stringify(key.write?.(b.get(key), b)),
  );

/** Makes puzzles by a design, and changes them until short deductions solve them. */
export class Designer implements Maker {
  readonly patience: number;

  constructor(
    private readonly setter: Setter,
    private readonly design: Design,
  ) {
    this.patience = design.patience ?? PATIENCE_FOR_DIFFICULTY;
  }

  *first(blank: Puzzle, _: number, log: Logbook): Task<Draft | undefined> {
    const { setter } = this;
    const sketch = yield* this.design.start(setter, blank);
    if (!sketch) return undefined;
    log.reach("clues");
    const valid = yield* this.mended(sketch);
    if (!valid) return undefined;
    log.reach("uniqueness");
    const unique = yield* this.settled(yield* filled(setter, valid), 40 + setter.grid.size);
    return unique && (yield* this.loosened(unique));
  }

  /** Lets the clues tell less, as long as the solution stays the only one. */
  private *loosened(start: Draft): Task<Draft> {
    const { setter } = this;
    const { random, grid, recipe } = setter;
    const passes = recipe.difficulty === "hard" || recipe.difficulty === "expert" ? 3 : 1;
    let draft = start;
    for (const cell of this.design.loosened ? range(passes).flatMap(() => random.shuffled(grid.points)) : []) {
      setter.budget.check();
      const looser = this.design.loosened?.(setter, draft, cell);
      if (looser && setter.keeping(looser, looser.puzzle) && (yield* isUnique(setter, looser, EFFORT_OF_LOOSENING)))
        draft = looser;
    }
    return draft;
  }

  *changed(full: Draft, spot: Spot, leaning: Leaning, band: Band): Task<Draft | undefined> {
    const { setter } = this;
    const { grid, random } = setter;
    if (leaning < 0)
      return yield* hardened(setter, full, band, (draft) =>
        this.fairlyVaried(draft, spotOfCell(grid, random.pick(grid.points))),
      );
    const changed = yield* this.fairlyVaried(full, spot);
    return (
      changed && ((yield* isUnique(setter, changed)) ? changed : yield* this.settled(changed, TRIES_AFTER_A_CHANGE))
    );
  }

  private *fairlyVaried(draft: Draft, spot: Spot): Task<Draft | undefined> {
    const most = Math.max(this.dullnessOf(draft), FAIR_DULLNESS * this.setter.grid.size);
    for (let left = TRIES_FOR_A_CHANGE; left > 0; left--) {
      const changed = yield* this.varied(draft, spot);
      if (changed && this.dullnessOf(changed) <= most) return changed;
    }
    return undefined;
  }

  /** The draft with one solution, unless `tries` changes in a row have not brought that nearer. */
  *settled(start: Draft, tries: number): Task<Draft | undefined> {
    const { setter } = this;
    const { random, grid } = setter;
    // A cell of numbers has many marks, but it counts for no more than a few.
    const scale = Math.min(4, start.solution.views[0].marks.length / grid.size);
    const costOf = (draft: Draft, open: readonly number[]): number => open.length / scale + this.dullnessOf(draft);
    const openIn = setter.recipe.repairsBySteps ? unswept : undeduced;
    let [draft, open] = [start, yield* openIn(setter, start)];
    const { difficulty, repairsBySteps } = setter.recipe;
    const mayBeHard = difficulty !== "easy" && difficulty !== "medium" && !repairsBySteps;
    let least = costOf(draft, open);
    for (
      let left = tries;
      left > 0 && (open.length > 0 || this.dullnessOf(draft) > FAIR_DULLNESS * grid.size);
      left--
    ) {
      const spot = open.length > 0 ? spotToChange(setter, draft, open) : spotOfCell(grid, random.pick(grid.points));
      const changed = yield* this.varied(draft, spot);
      if (!changed || (open.length === 0 && this.dullnessOf(changed) >= this.dullnessOf(draft))) continue;
      const after = yield* openIn(setter, changed);
      const cost = costOf(changed, after);
      if (cost > costOf(draft, open) + TOLERANCE * random.fraction()) continue;
      [draft, open] = [changed, after];
      if (cost >= least) continue;
      [least, left] = [cost, tries];
      if (mayBeHard && open.length > 0 && open.length < (scale * grid.size) / 2 && (yield* isUnique(setter, draft)))
        return draft;
    }
    return open.length === 0 || (yield* isUnique(setter, draft)) ? draft : undefined;
  }

  private dullnessOf(draft: Draft): number {
    const { grid, recipe } = this.setter;
    // What is dull to others is a way in for a beginner.
    return (recipe.difficulty === "easy" ? 0.25 : 1) * grid.size * (this.design.dullness?.(draft) ?? 0);
  }

  private cellNear(spot: Spot): number {
    const { grid, random } = this.setter;
    const reach = random.pick([0.5, 0.5, 1]);
    const near = cellsNear(grid, spot, reach);
    return random.pick(near.length > 0 ? near : grid.points);
  }

  /** A draft that keeps the rules, with all its true clues. The design sees only those that it has laid. */
  private *varied(draft: Draft, spot: Spot): Task<Draft | undefined> {
    const { setter } = this;
    const readOff = cluesOf(draft.puzzle).filter((clue) => !setter.isLaid(draft.puzzle, clue));
    const bare = dressedIn(draft, withoutClues(draft.puzzle, readOff));
    const changed = yield* this.design.vary(setter, bare, this.cellNear(spot));
    const valid = changed && !hasSameClues(changed.puzzle, bare.puzzle) && setter.keeping(changed, changed.puzzle);
    return valid ? yield* filled(setter, valid) : undefined;
  }

  /** A twist's rule may speak of the clues that the design has laid. This changes them where it is broken. */
  private *mended(start: Draft): Task<Draft | undefined> {
    const { setter } = this;
    const { random, grid, budget } = setter;
    const faultsIn = (draft: Draft) => budget.covering(() => faultsOf(draft, []));
    let [draft, faults] = [start, faultsIn(start)];
    for (let left = PATIENCE_OF_MENDING; left > 0 && faults.length > 0; left--) {
      const spot = random.pick(spotsOf(grid, random.pick(faults).at));
      const changed = yield* this.design.vary(setter, draft, this.cellNear(spot));
      const after = changed && faultsIn(changed);
      if (!changed || !after || totalOf(after) > totalOf(faults)) continue;
      if (totalOf(after) < totalOf(faults)) left = PATIENCE_OF_MENDING;
      [draft, faults] = [changed, after];
    }
    return setter.keeping(draft, draft.puzzle);
  }
}
