// Islands that are laid bridge by bridge, so that they can all be joined.
import { type BridgeMarks, spansOf } from "../../answers/bridges.ts";
import { range } from "../../base/lists.ts";
import { DIRECTIONS } from "../../grid/lattice.ts";
import { boundsOf } from "../../grid/shapes.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Draft, Setter } from "../setter.ts";
import { approved, type Design, done, draftWith, withTokens } from "./design.ts";
import { leastBy } from "./parts.ts";

const LENGTHS = [2, 2, 2, 2, 3, 3, 3, 4, 5];
const NETWORKS_COMPARED = 6;
const TRIES_FOR_A_CELL = 12;
/** The chance of a bridge that closes a ring, where there is room for one. */
const CHANCE_OF_A_RING = 0.6;
const CHANCE_OF_TWO = 0.45;

interface Network {
  readonly islands: readonly number[];
  /** The cells under bridges, each with the two islands that its bridge joins. */
  readonly crossed: Map<number, string>;
}

const nameOf = (a: number, b: number): string => [Math.min(a, b), Math.max(a, b)].join();

/** No two islands are adjacent, so every bridge crosses a cell. */
function network({ grid, random, budget }: Setter): Network {
  const islands = [random.pick(grid.points)];
  const crossed = new Map<number, string>();
  const isFree = (cell: number): boolean => !crossed.has(cell) && !islands.includes(cell);
  for (const _ of range(TRIES_FOR_A_CELL * grid.size)) {
    budget.check();
    const from = random.pick(islands);
    const way = grid.ray(from, random.pick(DIRECTIONS)).slice(0, random.pick(LENGTHS));
    const to = way.pop();
    if (
      to === undefined ||
      !way.every(isFree) ||
      !isFree(to) ||
      grid.neighbours(to).some((next) => islands.includes(next))
    )
      continue;
    islands.push(to);
    for (const cell of way) crossed.set(cell, nameOf(from, to));
  }
  for (const from of random.shuffled(islands)) {
    for (const ray of DIRECTIONS.slice(0, 2).map((way) => grid.ray(from, way))) {
      const end = ray.findIndex((cell) => !isFree(cell));
      if (islands.includes(ray[end]) && random.chance(CHANCE_OF_A_RING))
        for (const cell of ray.slice(0, end)) crossed.set(cell, nameOf(from, ray[end]));
    }
  }
  return { islands, crossed };
}

const bridgesOf = ({ solution }: Draft): BridgeMarks => solution.views[0] as BridgeMarks;

const withCounts = (puzzle: Puzzle, counts: readonly number[]): Draft =>
  draftWith(puzzle, (mark) => counts[mark >> 1] > mark % 2);

function numbered(draft: Draft): Draft {
  const view = bridgesOf(draft);
  return withTokens(draft, (cell) =>
    draft.puzzle.hasClue(cell) ? view.spans.edgesAt(cell).reduce((sum, span) => sum + view.count(span), 0) : ".",
  );
}

export const bridgedIslands: Design = {
  home: "hashi",
  needs: ["bridge-count"],
  late: ["bridge-count"],
  lays: ["number"],
  isLopsided: true,
  *start(setter, blank) {
    const { grid, random } = setter;
    const best = leastBy(
      range(NETWORKS_COMPARED).map(() => network(setter)),
      random,
      ({ islands }) => {
        const { height, width } = boundsOf(grid, islands);
        return -islands.length - 3 * (height + width);
      },
    );
    if (!best || best.islands.length < 2) return undefined;
    const puzzle = best.islands.reduce((rest, cell) => rest.withToken(cell, "1"), blank);
    const joined = new Set(best.crossed.values());
    const counts = spansOf(puzzle).edges.map(([a, b]) =>
      joined.has(nameOf(a, b)) ? 1 + Number(random.chance(CHANCE_OF_TWO)) : 0,
    );
    return numbered(yield* approved(setter, numbered(withCounts(puzzle, counts))));
  },
  vary({ grid, random }, draft, cell) {
    const view = bridgesOf(draft);
    const near = [cell, ...grid.neighbours(cell)].flatMap((each) =>
      DIRECTIONS.map((way) => view.spans.from(each, way)),
    );
    const span = random.shuffled(near).find((each) => each >= 0);
    if (span === undefined) return done(undefined);
    const counts = view.spans.edges.map((_, each) => view.count(each));
    const changed = numbered(withCounts(draft.puzzle, counts.with(span, (counts[span] + random.int(1, 2)) % 3)));
    return done(changed.puzzle.tokens.includes("0") ? undefined : changed);
  },
};
