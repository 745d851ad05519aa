import type { Task } from "../../base/budget.ts";
import type { Board } from "../../puzzle/board.ts";
import { gapBetween, spotOfCell } from "../../puzzle/clues.ts";
import { YES } from "../../puzzle/marks.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import { hasSameClues } from "../designer.ts";
import { seedCount } from "../layout.ts";
import { promising, type Tally } from "../moves.ts";
import { doubts, markSpots } from "../questions.ts";
import type { Draft } from "../setter.ts";
import { type Change, changesFor } from "./changes.ts";
import { dressed, type Sketch } from "./dress.ts";
import type { Finisher } from "./finisher.ts";

/** A sketch with what is known of its other solutions. One that has trouble is not asked about them. */
export interface Standing {
  readonly sketch: Sketch;
  /** The marks on which they differ, and some of them. */
  readonly open: readonly number[];
  readonly rivals: readonly Board[];
  /** In cells' worth of doubt. */
  readonly cost: number;
}

export const isSound = ({ sketch, open }: Standing): boolean => sketch.distance === 0 && open.length === 0;

interface Move extends Tally {
  readonly change: Change;
}

const PRICE_OF_A_SEED = 0.4;
const PRICE_OF_A_FLAW = 0.3;
/** How much worse a change may be and still be taken. */
const WARMTH = 0.7;
const REACHES = [1.5, 2, 2.5, 2.5, 3.5];
const PATIENCE_OF_DRESSING = 6;
const TRIES_AT_SHAKING = 12;

/** Changes a sketch where it has trouble or is in doubt, and keeps the changes that bring it nearer to a sound puzzle. */
export class Search {
  private readonly moves: Move[];

  constructor(
    private readonly finisher: Finisher,
    /** Hears of each sketch that is kept. */
    private readonly note: (standing: Standing) => void,
  ) {
    this.moves = changesFor(finisher).map((change) => ({ change, tried: 2, worked: 1 }));
  }

  /** A sound standing, or the best one once `patience` changes in a row have not helped. */
  *settled(start: Sketch, patience: number): Task<Standing> {
    const { random } = this.finisher;
    let now = (yield* this.weighed(start, Number.POSITIVE_INFINITY)) ?? this.unweighed(start);
    let best = now;
    this.note(now);
    for (let left = patience; left > 0 && !isSound(now); left--) {
      const [move, sketch] = yield* this.moved(now, this.spotIn(now));
      const tolerance =
        -(now.sketch.distance > 0 ? 0.5 : 1 + now.open.length * 0.05) * WARMTH * Math.log(1 - random.fraction());
      const next = sketch && (yield* this.weighed(sketch, now.cost + tolerance));
      if (!next) continue;
      move.worked += next.cost < now.cost ? 1 : 0.2;
      now = next;
      this.note(now);
      if (now.cost < best.cost - 0.01) [best, left] = [now, patience];
    }
    return isSound(now) ? now : best;
  }

  /** Another sketch, which differs at a spot. */
  *shaken(standing: Standing, spot: Spot): Task<Sketch | undefined> {
    for (let left = TRIES_AT_SHAKING; left > 0; left--) {
      const [, sketch] = yield* this.moved(standing, spot);
      if (sketch?.distance === 0) return sketch;
    }
    return undefined;
  }

  private spotIn({ sketch, open }: Standing): Spot {
    const { random, grid } = this.finisher;
    if (sketch.distance > 0) return random.pick(random.pick(sketch.troubles));
    return open.length > 0 ? markSpots(sketch.puzzle)(random.pick(open)) : spotOfCell(grid, random.pick(grid.points));
  }

  private *moved(standing: Standing, spot: Spot): Task<[Move, Sketch | undefined]> {
    const { finisher } = this;
    const { random, genre } = finisher;
    const move = promising(this.moves, random, 0.01);
    move.tried++;
    const reach = random.pick(REACHES);
    const twins = finisher.twinSpots({ spot, at: {} });
    const isNear = (other: Spot): boolean => twins.some((centre) => gapBetween(centre, other) <= reach);
    const draft = yield* move.change(finisher, { ...standing, spot, isNear });
    // Clues under keys may reach far, so they are all read off again.
    const isStale = (other: Spot): boolean => isNear(other) || (genre.keys !== undefined && genre.keys.length > 0);
    const sketch = draft && (yield* dressed(finisher, draft, isStale, PATIENCE_OF_DRESSING));
    return [move, sketch && isSame(sketch, standing.sketch) ? undefined : sketch];
  }

  /** What is dull about a sketch, in cells' worth of doubt. */
  private priceOf({ puzzle, solution }: Draft): number {
    const { finisher } = this;
    const { seeds, grid, recipe, brief } = finisher;
    const surplus = seeds.reduce(
      (sum, seeding) => sum + Math.max(0, seedCount(finisher, puzzle, seeding) - seeding.share * grid.size),
      0,
    );
    const { marks } = solution.views[0];
    const made = marks.filter((mark) => mark === YES).length;
    const unevenness =
      Math.abs(made - (recipe.fullness ?? made / marks.length) * marks.length) / (marks.length / grid.size);
    const flaws = brief.hasSolution ? 0 : (recipe.flaws?.(solution) ?? 0) + unevenness;
    return (brief.hasPlaces ? 0 : PRICE_OF_A_SEED * surplus) + PRICE_OF_A_FLAW * flaws;
  }

  private scaleOf({ solution }: Draft): number {
    return Math.min(4, solution.views.reduce((sum, { marks }) => sum + marks.length, 0) / this.finisher.grid.size) || 1;
  }

  /** For a sketch that is too hard to ask about: all its marks count as open. */
  private unweighed(sketch: Sketch): Standing {
    const open = sketch.solution.views.flatMap(({ marks }) => [...marks]).map((_, index) => index);
    return { sketch, open, rivals: [], cost: open.length / this.scaleOf(sketch) + this.priceOf(sketch) };
  }

  /** Undefined if it costs more than `most`. */
  private *weighed(sketch: Sketch, most: number): Task<Standing | undefined> {
    const [scale, price] = [this.scaleOf(sketch), this.priceOf(sketch)];
    if (sketch.distance > 0) {
      const cost = 100 * this.finisher.grid.size + sketch.distance + price / 20;
      return cost <= most ? { sketch, open: [], rivals: [], cost } : undefined;
    }
    const rivals: Board[] = [];
    const open = yield* doubts(this.finisher, sketch, Math.max(0, scale * (most - price)), 1, rivals);
    if (open) return { sketch, open, rivals, cost: open.length / scale + price };
    const standing = this.unweighed(sketch);
    return standing.cost <= most ? standing : undefined;
  }
}

const isSame = (a: Draft, b: Draft): boolean => hasSameClues(a.puzzle, b.puzzle) && a.solution.equals(b.solution);
