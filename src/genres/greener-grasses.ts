import { regions } from "../answers/regions.ts";
import { groupBy, range } from "../base/lists.ts";
import { numberSetting } from "../clues/settings.ts";
import { blocked, letter } from "../clues/tokens.ts";
import { groupIndex } from "../grid/graph.ts";
import { outlineOf, regionsOf } from "../model/division.ts";
import type { Placements } from "../model/placements.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Genre, Rule } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { partition } from "../rules/partition.ts";
import { equalPieces } from "../rules/pieces.ts";
import { FALSE, not } from "../sat/literal.ts";

const regionSize = numberSetting("region-size", "Cells in a region", 1, () => [3, 4]);
const pieces = equalPieces("size", "Every region has the number of cells that the puzzle states.", (puzzle) =>
  puzzle.get(regionSize),
);

/** The letters of some cells, in alphabetical order. */
const wordOf = (puzzle: Puzzle, cells: readonly number[]): string =>
  cells
    .map((cell) => puzzle.clues(letter).get(cell) ?? "")
    .sort()
    .join("");
const timesIn = (word: string, symbol: string): number => word.split(symbol).length - 1;
const hasMore = (word: string, other: string): boolean =>
  [...word].some((symbol) => timesIn(word, symbol) > timesIn(other, symbol));

const envy: Rule = {
  id: "envy",
  sentence: "Of two regions that share a side, each has more of some letter than the other has.",
  *check(puzzle, board) {
    for (const pair of board.get(regions).adjacentPairs()) {
      const words = pair.map(({ cells }) => wordOf(puzzle, cells));
      const poorer = [0, 1].find((side) => !hasMore(words[side], words[1 - side]));
      if (poorer === undefined) continue;
      const [poor, rich] = [poorer, 1 - poorer].map(
        (side) => `${puzzle.grid.name(pair[side].cells[0])} (${words[side] || "no letter"})`,
      );
      yield {
        at: { cells: pair.flatMap(({ cells }) => cells) },
        message: `The region at ${poor} has nothing that the one at ${rich} lacks.`,
      };
    }
  },
  encode(puzzle, model) {
    const placements = model.shared(pieces.placements);
    if (placements) envyOfPlacements(puzzle, model, placements);
    else if (model.doubtful.size === 0) envyOfCandidates(puzzle, model);
  },
};

function envyOfPlacements(puzzle: Puzzle, model: Encoding, { all, covering }: Placements): void {
  const { grid } = puzzle;
  const { joined, isOpen } = model.get(regions);
  const symbols = [...new Set(puzzle.clues(letter).values())];
  const words = new Map(all.map((placement) => [placement, wordOf(puzzle, placement.cells)]));
  const bags = covering.map((placements) =>
    [...groupBy(placements, (placement) => words.get(placement) ?? "")].map(([word, alike]) => ({
      times: symbols.map((symbol) => timesIn(word, symbol)),
      lit: model.or(alike.map(({ used }) => used)),
    })),
  );
  // exceeds[cell][symbol][n]: the cell's region has more than n of the symbol.
  const exceeds = bags.map((choices) =>
    symbols.map((_, symbol) =>
      range(Math.max(0, ...choices.map(({ times }) => times[symbol]))).map((n) =>
        model.or(choices.filter(({ times }) => times[symbol] > n).map(({ lit }) => lit)),
      ),
    ),
  );
  const unsure = new Set([...model.doubtful].flatMap((cell) => grid.within(cell, puzzle.get(regionSize) - 1, isOpen)));
  for (const [edge, cells] of grid.edges.entries()) {
    if (!cells.every(isOpen) || cells.some((cell) => unsure.has(cell))) continue;
    model.because(() => ({
      at: { cells },
      message: `If a border parts ${grid.name(cells[0])} and ${grid.name(cells[1])}, each side has more of some letter.`,
    }));
    for (const [own, other] of [cells, cells.toReversed()]) {
      for (const { times, lit } of bags[own]) {
        const hasFewer = times.map((n, symbol) => (n > 0 ? not(exceeds[other][symbol][n - 1] ?? FALSE) : FALSE));
        model.clause([joined[edge], not(lit), ...hasFewer]);
        model.clause([joined[edge], not(lit), ...times.map((n, symbol) => exceeds[other][symbol][n] ?? FALSE)]);
      }
    }
  }
}

/** For regions too large to list: forbids each wrong pair of neighbours as it comes up. */
function envyOfCandidates(puzzle: Puzzle, model: Encoding): void {
  const division = model.get(regions);
  model.lazily((holds) => {
    const found = regionsOf(division, holds);
    const indexAt = groupIndex(puzzle.grid.size, found);
    const words = found.map((cells) => wordOf(puzzle, cells));
    for (const [own, cells] of found.entries()) {
      const neighbours = new Set(cells.flatMap((cell) => puzzle.grid.neighbours(cell).map((next) => indexAt[next])));
      for (const other of neighbours) {
        if (other < 0 || other === own || hasMore(words[own], words[other])) continue;
        model.forbid([
          ...outlineOf(division, cells, holds),
          ...(words[own] ? outlineOf(division, found[other], holds) : []),
        ]);
      }
    }
  });
}

export const greenerGrasses: Genre = {
  id: "greener-grasses",
  name: "Greener Grasses",
  inventor: "Joseph Howard and Ivan Koswara",
  grid: [{ ...letter, isAnySymbol: true }, blocked],
  keys: [regionSize],
  answer: [regions],
  rules: [partition, pieces.rule, envy],
  recipe: {
    seeds: [
      { tokens: ["#"], share: 0.08 },
      { tokens: ["A", "B", "C", "D"], share: 0.42 },
    ],
  },
  example: `
    grid: |
      A C . C A
      B C . B #
      A . A D C
      D . . C B
      . C C D .
    region-size: 3`,
};
