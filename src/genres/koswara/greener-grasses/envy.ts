import { regions } from "../../../answers/regions.ts";
import { groupBy, range } from "../../../base/lists.ts";
import { partsAt } from "../../../clues/parts.ts";
import { numberSetting } from "../../../clues/settings.ts";
import { groupIndex } from "../../../grid/graph.ts";
import { outlineOf, regionsOf } from "../../../model/division.ts";
import type { Placements } from "../../../model/placements.ts";
import type { Encoding } from "../../../puzzle/encoding.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Strategy } from "../../../rules/tuning.ts";
import { FALSE, not } from "../../../sat/literal.ts";
import { equalPieces } from "../../classics/heteromino/pieces.ts";
import { ruleOf } from "../../patterns.ts";

const SIZE = ruleOf("greener-grasses", "size");
export const regionSize = numberSetting("region-size", "Cells in a region", 1);
export const piecesOfGivenSize = equalPieces(SIZE, (puzzle) => puzzle.get(regionSize));

/** The letters of some cells, in alphabetical order. */
const wordOf = (puzzle: Puzzle, cells: readonly number[]): string =>
  cells
    .map((cell) => partsAt(puzzle, cell).letter ?? "")
    .sort()
    .join("");

const timesIn = (word: string, symbol: string): number => word.split(symbol).length - 1;

const hasMore = (word: string, other: string): boolean =>
  [...word].some((symbol) => timesIn(word, symbol) > timesIn(other, symbol));

/** Whether each of two words has more of some letter than the other. */
export const areLettersUnlike = (word: string, other: string): boolean => hasMore(word, other) && hasMore(other, word);

/** For two cells, given the letters that the region of each could still hold. One region has to be known. */
function sayEnvy(
  names: readonly string[],
  words: readonly (readonly string[])[],
  isBroken: boolean,
): string | undefined {
  const known = words.findIndex(({ length }) => length === 1);
  if (known < 0)
    return isBroken ? `Of the regions at ${names.join(" and ")}, one has no letter that the other lacks.` : undefined;
  const [[word], others] = [words[known], words[1 - known]];
  const spelt = (letters: string): string => letters || "no letter";
  const [clashing] = others.length === 1 ? others : [];
  if (clashing !== undefined && !areLettersUnlike(word, clashing)) {
    const [poor, rich] = hasMore(clashing, word) ? [known, 1 - known] : [1 - known, known];
    return `The region at ${names[poor]} (${spelt(words[poor][0])}) has no letter that the one at ${names[rich]} (${spelt(words[rich][0])}) lacks.`;
  }
  if (isBroken) return `Any region at ${names[1 - known]} has all of ${spelt(word)}, or nothing besides.`;
  return `The region at ${names[known]} holds just ${spelt(word)}, so another at ${names[1 - known]} needs less of one letter and more of another.`;
}

export const envy: Strategy = {
  of: ruleOf("greener-grasses", "envy"),
  needs: [SIZE],
  suits: piecesOfGivenSize.strategy.suits,
  encode(puzzle, model) {
    const placements = model.shared(piecesOfGivenSize.placements);
    if (placements) envyOfPlacements(puzzle, model, placements);
    else if (model.doubtful.size === 0) envyOfCandidates(puzzle, model);
  },
};

function envyOfPlacements(puzzle: Puzzle, model: Encoding, { all, covering }: Placements): void {
  const { grid } = puzzle;
  const { joined, isOpen } = model.get(regions);
  const symbols = [...new Set(grid.points.flatMap((cell) => partsAt(puzzle, cell).letter ?? []))];
  const words = new Map(all.map((placement) => [placement, wordOf(puzzle, placement.cells)]));
  const bags = covering.map((placements) =>
    [...groupBy(placements, (placement) => words.get(placement) ?? "")].map(([word, alike]) => ({
      word,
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
    model.note(() => ({
      kind: "detail",
      say(holds, isBroken) {
        const left = cells.map((cell) => bags[cell].filter(({ lit }) => !holds(not(lit))).map(({ word }) => word));
        return sayEnvy(
          cells.map((cell) => grid.name(cell)),
          left,
          isBroken,
        );
      },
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
