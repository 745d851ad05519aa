import type { Task } from "../base/budget.ts";
import { groupBy } from "../base/lists.ts";
import { cellClue, gapBetween, keyClues, withoutClues } from "../puzzle/clues.ts";
import { kindOf, type Puzzle } from "../puzzle/puzzle.ts";
import type { Clue } from "../puzzle/recipe.ts";
import { ownKinds } from "./merit.ts";
import { isUnique } from "./questions.ts";
import type { Draft, Setter } from "./setter.ts";

/** Clues that come and go together, as the symmetry demands. */
export type ClueGroup = readonly Clue[];

export const without = (puzzle: Puzzle, groups: readonly ClueGroup[]): Puzzle => withoutClues(puzzle, groups.flat());

export const withClues = (puzzle: Puzzle, group: ClueGroup): Puzzle =>
  group.reduce((rest, clue) => clue.addTo(rest) ?? rest, puzzle);

/** How much sooner a clue in a cell goes than one under a key, which is what sets a genre apart. */
const HEAD_START_OF_CELLS = 0.7;

/** The clues that were read off, in the random order in which to try without them. */
function removable(setter: Setter, puzzle: Puzzle): ClueGroup[] {
  const { grid, random } = setter;
  const inCells = puzzle.tokens.flatMap((token, cell) =>
    token === "." || (setter.seedingOf(token) && !setter.recipe.isGuess) ? [] : cellClue(grid, cell, token),
  );
  const orbitOf = (clue: Clue): string => (setter.symmetry ? setter.twinSpots(clue).map(String).sort()[0] : clue.name);
  const orbitsOf = (clues: readonly Clue[]): ClueGroup[] => [...groupBy(clues, orbitOf).values()];
  const ranked = (groups: readonly ClueGroup[], delay: number): { group: ClueGroup; rank: number }[] =>
    groups.map((group) => ({ group, rank: delay + random.fraction() }));
  // So are the kinds that a twist adds. Their twins may be of any kind, and must go with them.
  const own = setter.recipe.isGuess && setter.genre.source?.base ? ownKinds(setter.genre) : [];
  const hasOwn = (group: ClueGroup): boolean =>
    group.some(({ at }) => own.some((kind) => puzzle.clues(kind).has(at.cells?.[0] ?? -1)));
  const orbits = orbitsOf(inCells);
  return [
    ...ranked(
      orbits.filter((group) => !hasOwn(group)),
      0,
    ),
    ...ranked(orbits.filter(hasOwn), HEAD_START_OF_CELLS / 3),
    ...ranked(orbitsOf(keyClues(puzzle)), HEAD_START_OF_CELLS),
  ]
    .sort((a, b) => a.rank - b.rank)
    .map(({ group }) => group);
}

/** The clues that could say less, each with the token that would then stand in for it. */
export function softenings(setter: Setter, puzzle: Puzzle, cell: number, downToSeeds = false): Clue[] {
  const token = puzzle.tokens[cell];
  const seeding = setter.seedingOf(token);
  const seeds =
    seeding && (downToSeeds || !seeding.alwaysReplaced) && !seeding.tokens.includes(token) ? [seeding.tokens[0]] : [];
  const kind = kindOf(puzzle.genre, token);
  // A ? within a clue is a twist of its own, which nobody has asked for.
  const isWanted = (other: string): boolean =>
    downToSeeds || !(setter.recipe.isGuess || setter.recipe.tellsAll) || kind?.read(other) === undefined;
  const vaguer = (kind?.vaguer?.(token) ?? []).filter((other) => kindOf(puzzle.genre, other) && isWanted(other));
  return [...new Set([...seeds, ...vaguer])].map((other) => cellClue(setter.grid, cell, token, other));
}

export interface Thinned {
  readonly draft: Draft;
  /** In the order in which they went. */
  readonly removed: readonly ClueGroup[];
}

/** Takes out, or softens, each clue that `mayGo` and that the one solution does not need. */
export function* thinned(setter: Setter, start: Draft, mayGo: (clue: Clue) => boolean = () => true): Task<Thinned> {
  let draft = start;
  const removed: ClueGroup[] = [];
  function* tryWithout(groups: readonly ClueGroup[]): Task<boolean> {
    const thinner = setter.keeping(draft, without(draft.puzzle, groups));
    if (!thinner || !(yield* isUnique(setter, thinner, setter.recipe.thinning))) return false;
    draft = thinner;
    removed.push(...groups);
    return true;
  }
  // At first most clues are spare, so they go by the handful.
  const waiting = removable(setter, draft.puzzle).filter((group) =>
    group.every((clue) => mayGo(clue) && !setter.isLaid(draft.puzzle, clue)),
  );
  for (let handful = Math.ceil(waiting.length / 8); waiting.length > 0; ) {
    const went = yield* tryWithout(waiting.slice(0, handful));
    if (went || handful === 1) waiting.splice(0, handful);
    if (!went) handful = Math.ceil(handful / 2);
  }
  for (const cell of setter.random.shuffled(setter.grid.points)) {
    for (const clue of softenings(setter, draft.puzzle, cell).filter(mayGo)) if (yield* tryWithout([[clue]])) break;
  }
  return { draft, removed };
}

/** The clues that a thinned draft has lost. */
export function lacking(setter: Setter, draft: Draft, full: Draft): ClueGroup[] {
  const kept = new Set(removable(setter, draft.puzzle).flatMap((group) => group.map(({ name }) => name)));
  return removable(setter, full.puzzle).filter(([{ name }]) => !kept.has(name));
}

const NEIGHBOURS_TRIED = 4;

/** Puts one lost clue back, and takes out those nearest to it that are then spare, if any are. */
export function* swapped(setter: Setter, start: Draft, full: Draft): Task<Draft | undefined> {
  const [added] = lacking(setter, start, full);
  let draft = added && setter.keeping(start, withClues(start.puzzle, added));
  if (!draft) return undefined;
  const gapTo = ([{ spot }]: ClueGroup): number => gapBetween(spot, added[0].spot);
  const nearest = removable(setter, start.puzzle).sort((a, b) => gapTo(a) - gapTo(b));
  let isSwapped = false;
  for (const group of nearest.slice(0, NEIGHBOURS_TRIED)) {
    const thinner: Draft | undefined = setter.keeping(draft, without(draft.puzzle, [group]));
    if (thinner && (yield* isUnique(setter, thinner))) [draft, isSwapped] = [thinner, true];
  }
  return isSwapped ? draft : undefined;
}
