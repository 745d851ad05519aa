// Regions first, and then the numbers that each must hold.
import type { Borders } from "../../answers/regions.ts";
import { range } from "../../base/lists.ts";
import { paved } from "../../clues/area-layouts.ts";
import { groupIndex } from "../../grid/graph.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Draft, Setter } from "../setter.ts";
import { approved, type Design, done, draftWith, dressedIn, withTokens } from "./design.ts";
import { carved, leastBy, type Parts, pickedNear } from "./parts.ts";

const TRIES_AT_PLACING = 20;

const regionsOf = ({ solution }: Draft): Parts => (solution.views[0] as Borders).all.map(({ cells }) => cells);

function divided(puzzle: Puzzle, parts: Parts): Draft {
  const { grid } = puzzle;
  const indexAt = groupIndex(grid.size, parts);
  return draftWith(puzzle, (edge) => indexAt[grid.edges[edge][0]] !== indexAt[grid.edges[edge][1]]);
}

/** Adds to the `kept` places until each region has so many. Under a symmetry that may fail. */
function placesIn(setter: Setter, parts: Parts, each: number, kept: readonly number[]): Set<number> | undefined {
  const { grid, random } = setter;
  const indexAt = groupIndex(grid.size, parts);
  const places = new Set(kept);
  const heldBy = (part: readonly number[], more: readonly number[] = []): number =>
    part.filter((cell) => places.has(cell) || more.includes(cell)).length;
  const fits = (orbit: readonly number[]): boolean =>
    orbit.every((cell) => !places.has(cell) && heldBy(parts[indexAt[cell]], orbit) <= each);
  for (;;) {
    setter.budget.check();
    const offers = parts
      .filter((part) => heldBy(part) < each)
      .map((part) => part.map((cell) => setter.orbit(cell)).filter(fits));
    const fewest = leastBy(offers, random, ({ length }) => length);
    if (!fewest) return places;
    if (fewest.length === 0) return undefined;
    // Numbers at the far ends of a region leave it little freedom.
    const inwardness = ([cell]: readonly number[]): number =>
      each > 1 ? grid.neighbours(cell).filter((next) => indexAt[next] === indexAt[cell]).length * 0.7 : 0;
    for (const cell of leastBy(fewest, random, inwardness) ?? []) places.add(cell);
  }
}

interface Numbering {
  /** How many numbers a region holds, and which for one of a size. */
  readonly count: number;
  numbersFor(size: number): number[];
  /** Cuts some cells into regions. */
  cut(setter: Setter, cells: readonly number[]): Parts;
  /** Smaller regions are dull, and so is a smaller mean size. */
  readonly least: number;
  readonly usual: number;
}

function regionsFirst({
  count,
  numbersFor,
  cut,
  least,
  usual,
}: Numbering): Pick<Design, "start" | "round" | "vary" | "dullness"> {
  /** The numbers in the `redone` cells go, and regions that then lack some get new ones. */
  function numbered(setter: Setter, draft: Draft, redone: readonly number[]): Draft | undefined {
    const { grid, random } = setter;
    const { puzzle } = draft;
    const parts = regionsOf(draft);
    const gone = new Set(redone.filter((cell) => puzzle.hasClue(cell)).flatMap((cell) => setter.orbit(cell)));
    const kept = grid.points.filter((cell) => puzzle.hasClue(cell) && !gone.has(cell));
    for (const _ of range(TRIES_AT_PLACING)) {
      const places = placesIn(setter, parts, count, kept);
      if (!places) continue;
      const tokens = new Map<number, string | number>();
      for (const part of parts) {
        const own = part.filter((cell) => places.has(cell));
        const isOld =
          own.every((cell) => kept.includes(cell) && /^\d/.test(puzzle.tokens[cell])) &&
          !part.some((cell) => redone.includes(cell));
        const numbers = isOld ? own.map((cell) => puzzle.tokens[cell]) : random.shuffled(numbersFor(part.length));
        for (const [i, cell] of own.entries()) tokens.set(cell, numbers[i]);
      }
      return withTokens(draft, (cell) => tokens.get(cell) ?? ".");
    }
    return undefined;
  }
  return {
    *start(setter, blank) {
      const { points } = setter.grid;
      return numbered(setter, yield* approved(setter, divided(blank, cut(setter, points))), points);
    },
    round: (setter, draft) => numbered(setter, draft, []),
    vary(setter, draft, cell) {
      const { random } = setter;
      const more = random.pick([0, 0, 0, 1, 2]);
      const [near, rest] = pickedNear(setter, regionsOf(draft), cell, more);
      const recut = more > 0 ? divided(draft.puzzle, [...rest, ...cut(setter, near.flat())]) : draft;
      const redone =
        more === 0 && count > 1 && random.chance(0.6)
          ? [random.pick(near[0].filter((own) => draft.puzzle.hasClue(own)))]
          : near.flat();
      return done(numbered(setter, recut, redone));
    },
    dullness(draft) {
      const [parts, { size }] = [regionsOf(draft), draft.puzzle.grid];
      const smallness = parts.reduce((sum, { length }) => sum + Math.max(0, least - length) ** 2, 0);
      // Each cut tends to leave more regions than there were.
      return (2 * (smallness + Math.max(0, parts.length - size / usual))) / size;
    },
  };
}

const PAVINGS_COMPARED = 6;
const LONGEST_SIDE = 6;

export const numberedRectangles: Design = {
  home: "shikaku",
  needs: ["rectangles", "one-clue", "region-size"],
  late: ["one-clue", "region-size"],
  lays: ["number"],
  ...regionsFirst({
    count: 1,
    least: 3,
    usual: 5.5,
    numbersFor: (size) => [size],
    cut({ grid, random }, cells) {
      const longest = Math.min(LONGEST_SIDE, Math.max(3, grid.width - 2, grid.height - 2));
      const misfit = (height: number, width: number): number =>
        Math.max(0, 3 - height * width, (height * width) / longest - 1.6);
      const pavings = range(PAVINGS_COMPARED).map(() => paved(grid, cells, random, { longest, misfit }));
      const tiny = (rooms: Parts): number =>
        rooms.reduce((sum, { length }) => sum + (length === 1 ? 4 : Number(length === 2)), 0);
      return leastBy(pavings, random, tiny) ?? [];
    },
  }),
};

export const regionsBetweenNumbers: Design = {
  home: "araf",
  needs: ["two-clues", "size-between"],
  late: ["two-clues", "size-between"],
  lays: ["number"],
  ...regionsFirst({
    count: 2,
    least: 3.5,
    usual: 4,
    // The closest numbers come soonest to one solution. They are moved apart afterwards.
    numbersFor: (size) => [Math.max(1, size - 1), size + 1],
    cut: (setter, cells) => carved(setter, cells, () => setter.random.pick([3, 4, 4, 4, 5, 5, 5, 6, 8])),
  }),
  loosened({ random }, draft, cell) {
    const { tokens } = draft.puzzle;
    const size = regionsOf(draft).find((cells) => cells.includes(cell))?.length ?? 0;
    const number = Number(tokens[cell]) + (Number(tokens[cell]) < size ? -1 : 1) * random.int(1, 3);
    return number >= 1 && number <= Math.max(9, size + 3)
      ? dressedIn(draft, draft.puzzle.withToken(cell, `${number}`))
      : undefined;
  },
};
