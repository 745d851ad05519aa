import { groupBy } from "../base/lists.ts";
import { carried } from "../puzzle/board.ts";
import { cellsNear, gapBetween, keyClues, spotOfCell, withoutClues } from "../puzzle/clues.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue, Spot } from "../puzzle/recipe.ts";
import { keyOffers, sharperTokens } from "./offers.ts";
import type { Draft, Setter } from "./setter.ts";

type Edit = (draft: Draft, spots: readonly Spot[]) => Puzzle | undefined;

/** Makes small random changes to the clues and areas round one solution, which may then break the rules. */
export class Editor {
  private readonly edits: Edit[];
  private offers: Clue[][] | undefined;

  /** All the drafts that it is given have the solution of `first`. */
  constructor(
    private readonly setter: Setter,
    private readonly first: Draft,
  ) {
    const { genre, random } = setter;
    this.edits = genre.grid.length > 0 ? [this.rewrite, this.rewrite, this.shift] : [];
    for (const key of genre.keys ?? []) {
      const vary = setter.settingOf(key)?.vary;
      const varied: Edit = ({ puzzle }, spots) => {
        const value = vary?.(puzzle.get(key), puzzle, this.cellAt(spots, random.pick([0.5, 1])), random);
        return value === undefined ? undefined : puzzle.with(key, value);
      };
      if (vary) this.edits.push(varied, varied);
    }
    if (genre.keys?.some(({ setting }) => setting?.offers)) this.edits.push(this.rekey, this.rekey);
  }

  /** A draft that is changed at one of the spots, or undefined if this try came to nothing. */
  edited(draft: Draft, spots: readonly Spot[]): Draft | undefined {
    this.setter.budget.check();
    const puzzle = this.edits.length > 0 ? this.setter.random.pick(this.edits)(draft, spots) : undefined;
    const solution = puzzle && carried(draft.solution, draft.puzzle, puzzle);
    return puzzle && solution && { puzzle, solution };
  }

  private cellAt(spots: readonly Spot[], reach: number): number {
    const { grid, random } = this.setter;
    const spot = random.pick(spots);
    const near = cellsNear(grid, spot, reach);
    return random.pick(near.length > 0 ? near : grid.points);
  }

  private readonly rewrite: Edit = (draft, spots) => {
    const { setter } = this;
    const { puzzle } = draft;
    const { random, grid } = setter;
    const cell = this.cellAt(spots, random.chance(0.8) ? 0.5 : 1);
    const token = puzzle.tokens[cell];
    if (!setter.mayHoldClue(puzzle, cell) && token === ".") return undefined;
    const seeding = setter.seedingOf(token) ?? (random.chance(0.5) ? setter.seeds.at(0) : undefined);
    const seed = seeding?.tokens[0] ?? ".";
    const offered = sharperTokens(setter, draft, cell, seed);
    const inLine = [...grid.rows[grid.row(cell)], ...grid.columns[grid.column(cell)]];
    const others = [
      offered[0],
      offered[1] ?? seed,
      offered.length > 0 ? random.pick(offered) : seed,
      // A clue may work by being like another, as in Hitori.
      puzzle.tokens[random.pick(inLine)],
      ".",
    ].filter((other) => other !== undefined && other !== token && (other !== "0" || other === offered[0]));
    return others.length > 0 ? puzzle.withToken(cell, random.pick(others)) : undefined;
  };

  private readonly shift: Edit = ({ puzzle }, spots) => {
    const from = this.cellAt(spots, 1);
    const to = this.cellAt([spotOfCell(puzzle.grid, from)], this.setter.random.int(1, 2));
    const [moved, other] = [puzzle.tokens[from], puzzle.tokens[to]];
    return moved === other || !this.setter.mayHoldClue(puzzle, to) || !this.setter.mayHoldClue(puzzle, from)
      ? undefined
      : puzzle.withToken(from, other).withToken(to, moved);
  };

  private offersBySpot(): Clue[][] {
    const { setter, first } = this;
    const bare = { ...first, puzzle: withoutClues(first.puzzle, keyClues(first.puzzle)) };
    const all = (setter.genre.keys ?? []).flatMap((key) => keyOffers(setter, bare, key).flatMap((rivals) => rivals()));
    return [...groupBy(all, ({ spot }) => spot.join()).values()];
  }

  /** Adds, replaces or takes out a clue under a key. */
  private readonly rekey: Edit = ({ puzzle }, spots) => {
    const { setter } = this;
    const { random } = setter;
    this.offers ??= this.offersBySpot();
    const spot = random.pick(spots);
    const gapTo = ([clue]: readonly Clue[]): number => gapBetween(clue.spot, spot) + 0.8 * random.fraction();
    const [nearest] = this.offers.map((rivals) => ({ rivals, gap: gapTo(rivals) })).sort((a, b) => a.gap - b.gap);
    if (!nearest) return undefined;
    const { rivals } = nearest;
    const old = keyClues(puzzle).find((clue) => clue.spot.join() === rivals[0].spot.join());
    const cleared = old ? old.removeFrom(puzzle) : puzzle;
    return old && random.chance(0.4) ? cleared : (random.chance(0.3) ? rivals[0] : random.pick(rivals)).addTo(cleared);
  };
}
