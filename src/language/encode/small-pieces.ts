// A connected set of a few cells can lie in only so many ways, and a literal for each tells far more than a count does.
import { groupBy } from "../../base/lists.ts";
import type { Grid } from "../../grid/grid.ts";
import { freeShapeKey, polyominoes } from "../../grid/shapes.ts";
import { countOf } from "../../model/counts.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Term } from "../term.ts";
import type { Encoder } from "./encoder.ts";
import type { Gates } from "./gates.ts";
import { itemsOf, type List, presenceAt, truthsOf } from "./lists.ts";

const LARGEST_PIECE = 6;
const MOST_PLACEMENTS = 5000;
/** Among more than these, no cell will soon be common to all that are left. */
const FEW_PLACEMENTS = 300;

/** One way for a set to lie. `is` is true just when the set is these cells. */
interface Placement {
  readonly cells: readonly number[];
  readonly is: Lit;
}

const keyOf = (set: List): string =>
  itemsOf(set)
    .map((cell, i) => `${cell}:${presenceAt(set, i)}`)
    .join();

/** The sets whose placements are listed. */
export class SmallPieces {
  private readonly shapesBySet = new Map<string, Map<string, Lit>>();

  constructor(
    private readonly grid: Grid,
    private readonly gates: Gates,
  ) {}

  /** Undefined if there are too many. */
  list(set: List, size: number): Placement[] | undefined {
    const { grid, gates } = this;
    const members = new Map((itemsOf(set) as number[]).map((cell, i) => [cell, presenceAt(set, i)]));
    const isPlain = members.size === itemsOf(set).length && [...members.keys()].every((cell) => cell < grid.size);
    const pieces = isPlain && polyominoes(grid, size, (cell) => members.has(cell), MOST_PLACEMENTS);
    if (!pieces) return undefined;
    const isSmall = not(countOf(gates.model, [...members.values()], size + 1).atLeast(size + 1));
    const placements = pieces.map((cells) => ({
      cells,
      is: gates.and([isSmall, ...cells.flatMap((cell) => members.get(cell) ?? [])]),
    }));
    const byShape = [...groupBy(placements, ({ cells }) => freeShapeKey(grid, cells))];
    this.shapesBySet.set(
      keyOf(set),
      new Map(byShape.map(([shape, own]) => [shape, gates.or(own.map(({ is }) => is))])),
    );
    return placements;
  }

  /** For each shape that a listed set could have, with turning and mirroring: whether it does. */
  shapesOf(set: List): ReadonlyMap<string, Lit> | undefined {
    return this.shapesBySet.size > 0 ? this.shapesBySet.get(keyOf(set)) : undefined;
  }
}

/** Among some demands: that a set is connected, where another gives its size. `demand` takes the place of the former. */
export function smallPieceIn(
  encoder: Encoder,
  demands: readonly Term[],
): { replaces: Term; demand: () => void } | undefined {
  const replaces = demands.find(({ op, n }) => op === "connected" && n === 0);
  const sized = replaces && demands.find(({ op, args }) => op === "equal" && args[0].op === "count" && args[1].isFixed);
  if (!replaces || !sized || replaces.args[0].op !== "where" || !replaces.args[0].args[0].isFixed) return undefined;
  const { model, pieces } = encoder;
  const [counted, size] = [sized.args[0].args[0], encoder.number(sized.args[1])];
  if (!counted.known[0] || typeof size !== "number" || size < 2 || size > LARGEST_PIECE) return undefined;
  const set = encoder.list(replaces.args[0]);
  const members = itemsOf(set).map((_, i) => presenceAt(set, i));
  const lits = truthsOf(encoder.gates, encoder.list(counted)).filter((lit) => !model.isFalse(lit));
  const placements = lits.join() === members.join() ? pieces.list(set, size) : undefined;
  if (!placements) return undefined;
  const demand = (): void => {
    model.note(() => ({ kind: "choice", lits: placements.map(({ is }) => is) }));
    model.clause([...(pieces.shapesOf(set)?.values() ?? [])]);
    for (const [i, cell] of (itemsOf(set) as number[]).entries()) {
      const [covering, others] = [true, false].map((covers) =>
        placements.filter(({ cells }) => cells.includes(cell) === covers).map(({ is }) => is),
      );
      model.clause([not(members[i]), ...covering]);
      if (placements.length <= FEW_PLACEMENTS) model.clause([members[i], ...others]);
    }
  };
  return { replaces, demand };
}
