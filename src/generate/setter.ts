import type { Budget } from "../base/budget.ts";
import type { Random } from "../base/random.ts";
import { blocked, closedCells, closesCell } from "../clues/tokens.ts";
import type { Grid } from "../grid/grid.ts";
import { moveOf, pointImages, type Symmetry } from "../grid/symmetry.ts";
import type { Evaluator } from "../language/evaluate/evaluator.ts";
import { brokenPlaces } from "../language/evaluate/judge.ts";
import { withEvidentNumbers } from "../language/read-off.ts";
import { type Board, carried } from "../puzzle/board.ts";
import { gapBetween, keyClues } from "../puzzle/clues.ts";
import type { ClueKey, Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import { kindOf, Puzzle } from "../puzzle/puzzle.ts";
import type { Clue, KeySetting, Seeding, Spot } from "../puzzle/recipe.ts";
import { blaming } from "../puzzle/rule-fault.ts";
import type { Plan } from "./plan.ts";
import { clausesOf, heedsClues, isHidden, readsTokens } from "./survey.ts";

/** A puzzle in the making, with a solution of it. */
export interface Draft {
  readonly puzzle: Puzzle;
  readonly solution: Board;
}

const USUAL_WALLS: Seeding = { tokens: ["#"], share: 0.1 };

/** Such as a cell that was blocked, and now lacks its number. */
const isMisshapen = ({ layers, views }: Board): boolean =>
  layers.some((layer, i) => layer.flaws?.(views[i])[Symbol.iterator]().next().done === false);

/** Whether they have the same marks, keys and closed cells. */
function differInTokensOnly({ puzzle, solution }: Draft, other: Draft): boolean {
  const [isClosed, isClosedNow] = [closedCells(puzzle), closedCells(other.puzzle)];
  return (
    solution.views.every(({ marks }, i) => marks === other.solution.views[i].marks) &&
    (puzzle.genre.keys ?? []).every((key) => puzzle.get(key) === other.puzzle.get(key)) &&
    puzzle.grid.points.every((cell) => isClosed(cell) === isClosedNow(cell))
  );
}

const isOutside = ({ height, width }: Grid, { spot: [row, column], at }: Pick<Clue, "spot" | "at">): boolean =>
  at.clues !== undefined && !at.cells?.length && (row < 0 || column < 0 || row > 2 * height || column > 2 * width);

/** What all the steps of making one puzzle share. */
export class Setter {
  /** All that a new layout is sown with, and those of them that stay seeds. */
  readonly sowings: readonly Seeding[];
  readonly seeds: readonly Seeding[];
  /** The kinds that are read off a solution into empty cells. */
  readonly readOff: readonly TokenKind[];
  /** The rule that failed last comes first, since it will probably fail next. */
  private readonly rules: Rule[];
  /** Their checkers search, so they come last, and are spared if no change of the clues can break them. */
  private readonly hiddenRules: readonly Rule[];
  private readonly tokenRules: ReadonlySet<Rule>;
  /** The drafts that are known to keep all the rules. */
  private readonly kept = new WeakSet<Draft>();
  private readonly images: readonly number[] | undefined;

  constructor(
    readonly genre: Genre,
    readonly grid: Grid,
    readonly random: Random,
    readonly budget: Budget,
    readonly symmetry?: Symmetry,
    /** The number of seeds may stray further from the usual. */
    readonly lenient = false,
    readonly recipe: Plan = genre.recipe ?? {},
  ) {
    this.sowings = this.recipe.seeds ?? (genre.grid.some(({ id }) => id === blocked.id) ? [USUAL_WALLS] : []);
    this.seeds = this.sowings.filter(({ onlyToStart }) => !onlyToStart);
    const sown = this.seeds.flatMap(({ tokens, becomes = [] }) => [
      ...tokens.map((token) => kindOf(genre, token)),
      ...becomes,
    ]);
    this.readOff = this.recipe.readOff ?? genre.grid.filter(({ id }) => !sown.some((kind) => kind?.id === id));
    const hidden = genre.rules.filter((rule) => isHidden(genre, rule));
    this.rules = genre.rules.filter((rule) => !hidden.includes(rule));
    const isMoved = genre.grid.some(closesCell) || hidden.some((rule) => heedsClues(genre, rule));
    this.hiddenRules = isMoved ? hidden : [];
    this.tokenRules = new Set(genre.rules.filter((rule) => readsTokens(genre, rule)));
    this.images = symmetry && pointImages(grid, symmetry);
  }

  settingOf(key: ClueKey): KeySetting<unknown> | undefined {
    return this.recipe.layouts?.get(key) ?? key.setting;
  }

  /** The seeding that a token is one of, or replaces one of. */
  seedingOf(token: string): Seeding | undefined {
    return this.seeds.find(
      ({ tokens, becomes = [] }) => tokens.includes(token) || becomes.some((kind) => kind.read(token) !== undefined),
    );
  }

  /** The draft with other clues, if its solution still keeps the rules. */
  keeping(draft: Draft, changed: Puzzle | undefined): Draft | undefined {
    const { puzzle, solution } = draft;
    const board = changed && carried(solution, puzzle, changed);
    if (!changed || !board || isMisshapen(board)) return undefined;
    const result = { puzzle: changed, solution: board };
    const isMuchTheSame = this.kept.has(draft) && differInTokensOnly(draft, result);
    const isBroken = (rule: Rule): boolean =>
      (!isMuchTheSame || this.tokenRules.has(rule)) &&
      blaming(this.genre, rule, () => !rule.check(changed, board)[Symbol.iterator]().next().done);
    const breaksHidden = (evaluator: Evaluator): boolean =>
      this.hiddenRules.some((rule) =>
        clausesOf(this.genre, rule).some((clause) => !brokenPlaces(evaluator, clause).next().done),
      );
    const broken = this.budget.covering(() => this.rules.findIndex(isBroken));
    if (broken < 0 && this.hiddenRules.length > 0) {
      const isAnyBroken = (): boolean =>
        withEvidentNumbers(changed, board, breaksHidden) ?? this.hiddenRules.some(isBroken);
      if (this.budget.covering(isAnyBroken)) return undefined;
    }
    if (broken < 0) {
      this.kept.add(result);
      return result;
    }
    this.rules.unshift(...this.rules.splice(broken, 1));
    return undefined;
  }

  /** A puzzle without its clues yet, under the rules that any solution may be drawn from. */
  unclued(puzzle: Puzzle): Puzzle {
    const { withDueClues, plainRules, looseRules, drawnAs } = this.recipe;
    if (drawnAs && puzzle.tokens.every((token) => token === "." || !kindOf(this.genre, token)?.parts)) {
      const plain = Puzzle.of(drawnAs, this.grid, puzzle.tokens);
      if (keyClues(puzzle).length === 0)
        return (drawnAs.keys ?? []).reduce((rest, key) => rest.with(key, puzzle.get(key)), plain);
    }
    if (looseRules) return puzzle.under(looseRules);
    return withDueClues && plainRules ? puzzle.under(plainRules) : puzzle;
  }

  /** A draft from a solution of the unclued puzzle. */
  draftOf(puzzle: Puzzle, solution: Board): Draft {
    return { puzzle: this.recipe.withDueClues?.(puzzle, solution) ?? puzzle, solution };
  }

  /** Whether a clue belongs to every puzzle of the genre, needed or not. */
  isLaid({ tokens }: Puzzle, clue: Clue): boolean {
    const { laid = [], hasMargins = false } = this.recipe;
    if (isOutside(this.grid, clue)) return hasMargins;
    const [cell, other] = clue.at.cells ?? [];
    return cell !== undefined && other === undefined && laid.some((kind) => kind.read(tokens[cell]) !== undefined);
  }

  mayHoldClue(puzzle: Puzzle, cell: number): boolean {
    return this.symmetry !== undefined || this.recipe.isPlaceForClue?.(puzzle, cell) !== false;
  }

  /** A cell and those that the symmetry sends it to. */
  orbit(cell: number): number[] {
    const cells = [cell];
    for (let next = this.images?.[cell] ?? cell; next !== cell; next = this.images?.[next] ?? cell) cells.push(next);
    return cells;
  }

  /** Where the symmetry wants clues like this one, itself included. Pieces and long lines have no twins. */
  twinSpots(clue: Pick<Clue, "spot" | "at">): Spot[] {
    const { symmetry, grid, recipe } = this;
    const { spot, at } = clue;
    const isFixed = isOutside(grid, clue) ? recipe.hasMargins : recipe.design?.hasFixedPlaces && at.cells?.length === 1;
    if (!symmetry || isFixed || (at.cells?.length ?? 0) > 2) return [spot];
    const move = ([row, column]: Spot): Spot => moveOf(symmetry)(row, column, 2 * grid.height, 2 * grid.width);
    const spots = [spot];
    // The middle of a slanted line may be a fraction that does not come back exactly.
    for (let next = move(spot); gapBetween(next, spot) > 1e-9; next = move(next)) spots.push(next);
    return spots;
  }
}
