import type { Task } from "../base/budget.ts";
import { cellClue, cluesOf, keyClues, withoutClues } from "../puzzle/clues.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { keyOffers, sharperTokens } from "./offers.ts";
import type { Draft, Setter } from "./setter.ts";

// A clue is true of a solution if the checkers accept the two.

/** A puzzle with only the clues that shape its solution. */
export function skeletonOf(setter: Setter, puzzle: Puzzle): Puzzle {
  let bare = withoutClues(puzzle, keyClues(puzzle));
  for (const [cell, token] of puzzle.tokens.entries()) {
    const seeds = setter.seedingOf(token)?.tokens ?? ["."];
    if (!seeds.includes(token)) bare = bare.withToken(cell, seeds[0]);
  }
  return bare;
}

/** The draft with as many true clues as it takes, at the places that `wanted` accepts. */
export function* filled(setter: Setter, start: Draft, wanted: (clue: Clue) => boolean = () => true): Task<Draft> {
  const { grid, random, genre, recipe } = setter;
  let draft = start;
  const addOneOf = (rivals: readonly Clue[]): boolean => {
    setter.budget.check();
    for (const clue of rivals) {
      const sharper = setter.keeping(draft, clue.addTo(draft.puzzle));
      if (!sharper) continue;
      draft = sharper;
      return true;
    }
    return false;
  };
  // The keys go first: a list of pieces or lines is best filled while the checkers have little else to look at.
  for (const key of genre.keys ?? []) {
    for (const rivals of random.shuffled(keyOffers(setter, draft, key))) {
      addOneOf(rivals().filter(wanted));
      yield;
    }
  }
  for (const cell of random.shuffled(grid.points)) {
    const isUsual = setter.mayHoldClue(draft.puzzle, cell);
    if (!isUsual || !(recipe.isPlaceForClue || wanted(cellClue(grid, cell, ".")))) continue;
    while (addOneOf(sharperTokens(setter, draft, cell).map((token) => cellClue(grid, cell, token))));
    yield;
  }
  return evened(setter, draft, start.puzzle);
}

/** Under a symmetry, takes out again the clues that found no twin. */
function evened(setter: Setter, draft: Draft, before: Puzzle): Draft {
  if (!setter.symmetry) return draft;
  const clues = cluesOf(draft.puzzle);
  const taken = new Set(clues.map(({ spot }) => spot.join()));
  const isSeed = ({ at }: Clue): boolean =>
    at.cells?.length === 1 && setter.seedingOf(before.tokens[at.cells[0]]) !== undefined;
  const lone = clues.filter((clue) => !isSeed(clue) && setter.twinSpots(clue).some((spot) => !taken.has(spot.join())));
  return lone.reduce((rest, clue) => setter.keeping(rest, clue.removeFrom(rest.puzzle)) ?? rest, draft);
}

/** Whether every seed that must be replaced has been, and the layout has the symmetry asked for. */
export function isPresentable(setter: Setter, puzzle: Puzzle): boolean {
  const clues = cluesOf(puzzle);
  const taken = new Set(clues.map(({ spot }) => spot.join()));
  return (
    setter.seeds.every(
      ({ tokens, alwaysReplaced }) => !alwaysReplaced || !puzzle.tokens.some((token) => tokens.includes(token)),
    ) && clues.every((clue) => setter.twinSpots(clue).every((spot) => taken.has(spot.join())))
  );
}
