import type { Task } from "../base/budget.ts";
import { spotOfCell } from "../puzzle/clues.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Spot } from "../puzzle/recipe.ts";
import { cornered } from "./corner.ts";
import { laidOut } from "./layout.ts";
import { type Leaning, Mover } from "./moves.ts";
import { isUnique, unswept } from "./questions.ts";
import { filled, isPresentable } from "./read-off.ts";
import { mended, repaired } from "./repair.ts";
import type { Draft, Setter } from "./setter.ts";
import type { Band } from "./tune.ts";
import type { Logbook } from "./unmet.ts";

/** A way to drafts that have one solution, and all their true clues. */
export interface Maker {
  /** How often a draft is changed, without getting nearer to the difficulty, before it is given up. */
  readonly patience: number;
  /** `plenty` scales the shares of the seeds. */
  first(blank: Puzzle, plenty: number, log: Logbook): Task<Draft | undefined>;
  changed(full: Draft, spot: Spot, leaning: Leaning, band: Band): Task<Draft | undefined>;
  /** The same with fewer of the clues that shape the solution. */
  pruned?(full: Draft): Task<Draft>;
}

/** Scatters the clues that shape a solution, and lets the solver find one. */
export class Sower implements Maker {
  readonly patience = 12;
  private readonly mover: Mover;

  constructor(private readonly setter: Setter) {
    this.mover = new Mover(setter);
  }

  *first(blank: Puzzle, plenty: number, log: Logbook): Task<Draft | undefined> {
    const { setter, mover } = this;
    const { grid, recipe } = setter;
    const bare = yield* laidOut(setter, blank, plenty);
    if (!bare) return undefined;
    log.reach("clues");
    const valid = recipe.looseRules ? yield* mended(setter, mover, bare) : bare;
    const first = valid && (yield* filled(setter, valid));
    if (!first || !isPresentable(setter, first.puzzle)) return undefined;
    log.reach("uniqueness");
    const tries = recipe.isGuess ? 20 + grid.size / 2 : 40 + 2 * grid.size;
    return yield* repaired(setter, mover, recipe.corners ? yield* cornered(setter, first) : first, tries);
  }

  *changed(full: Draft, spot: Spot, leaning: Leaning): Task<Draft | undefined> {
    let changed: Draft | undefined;
    for (let tries = 0; !changed && tries < 10; tries++) changed = yield* this.mover.moved(full, spot, leaning);
    return changed && (yield* repaired(this.setter, this.mover, changed, 15));
  }

  *pruned(full: Draft): Task<Draft> {
    const { setter } = this;
    const { grid, random, seeds } = setter;
    let draft = full;
    const isCrowded = (): boolean =>
      draft.puzzle.tokens.filter((token) => setter.seedingOf(token)).length >
      seeds.reduce((sum, { share }) => sum + share * grid.size, 0);
    for (let left = grid.size / 2; left > 0 && isCrowded(); left--) {
      const changed = yield* this.mover.moved(draft, spotOfCell(grid, random.pick(grid.points)), -1);
      if (!changed) continue;
      if (
        setter.recipe.repairsBySteps ? (yield* unswept(setter, changed)).length === 0 : yield* isUnique(setter, changed)
      )
        draft = changed;
    }
    return draft;
  }
}
