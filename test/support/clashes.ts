import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { solveWithClash } from "../../src/explain/clash.ts";
import { exampleFile, readPuzzles } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { cluesOf, keyClue } from "../../src/puzzle/clues.ts";
import { findSolutions, resolved } from "../../src/solve/session.ts";
import { puzzleOf, show } from "./files.ts";
import { randomFile } from "./random-puzzles.ts";
import { ROUNDS, SEED } from "./solving.ts";

const CLASHES = 16 * ROUNDS;
const CHANGES = 8;

const isSolvable = (puzzle) => finish(findSolutions(puzzle, 1, new Budget())).length > 0;
const anyToken = (genre, random) => random.pick(random.pick(genre.grid).samples);

/** The puzzle with one clue changed, added or taken out. */
function spoiled(puzzle, random) {
  const { genre, grid } = puzzle;
  const offers = (genre.keys ?? []).flatMap((key) =>
    (key.setting?.offers?.(puzzle.get(key), puzzle, random) ?? []).flat().map((clue) => keyClue(key, clue)),
  );
  if (offers.length > 0 && (genre.grid.length === 0 || random.chance(0.4))) return random.pick(offers).addTo(puzzle);
  if (genre.grid.length === 0) return undefined;
  const clued = grid.points.filter((cell) => puzzle.hasClue(cell));
  return puzzle.withToken(
    random.pick(clued.length > 0 && random.chance(0.6) ? clued : grid.points),
    anyToken(genre, random),
  );
}

/** The puzzle after anything has happened to these clues: each stays, goes, or gives its place to another. */
function meddled(puzzle, clues, random) {
  const share = random.pick([0.15, 0.5, 1]);
  return clues
    .filter(() => random.chance(share))
    .reduce((rest, clue) => {
      const without = clue.removeFrom(rest);
      const cell = rest.tokens.findIndex((token, i) => token !== without.tokens[i]);
      if (random.chance(0.4)) return without;
      if (cell >= 0) return without.withToken(cell, anyToken(puzzle.genre, random));
      const rivals = puzzle.genre.keys.flatMap((key) =>
        (key.setting?.offers?.(without.get(key), without, random) ?? [])
          .flat()
          .filter(({ spot }) => spot.join() === clue.spot.join())
          .map((rival) => keyClue(key, rival)),
      );
      return (rivals.length > 0 && random.pick(rivals).addTo(without)) || without;
    }, puzzle);
}

export function clashTest(genre) {
  test(`${genre.id}: a clash stays, whatever happens to the clues that it does not name`, () => {
    const random = new Random(`${genre.id} clashes ${SEED}`);
    const known = (puzzle) => finish(resolved(puzzle, new Budget()));
    const example = known(readPuzzles(exampleFile(genre), [genre])[0]);
    let clashes = 0;
    for (let tries = 0; clashes < CLASHES && tries < 40 * CLASHES; tries++) {
      const start =
        tries % 2 ? example : known(puzzleOf(genre, randomFile(genre, random, random.int(2, 4), random.int(3, 5))));
      const puzzle = isSolvable(start) ? spoiled(start, random) : start;
      if (!puzzle || isSolvable(puzzle)) continue;
      const { clash } = finish(solveWithClash(puzzle, new Budget()));
      if (!clash) continue;
      clashes++;
      const named = clash.clues.map(({ name }) => name);
      const others = cluesOf(puzzle).filter(({ name }) => !named.includes(name));
      const context = (changed) => `${show(fileOf(puzzle))}${clash.text}\n${show(fileOf(changed))}`;
      if (puzzle !== start) {
        // Taking the spoiling back gives a solution.
        const before = cluesOf(start).map(({ name }) => name);
        expect(
          others.map(({ name }) => name).filter((name) => !before.includes(name)),
          context(start),
        ).toEqual([]);
      }
      for (let change = 0; change < CHANGES && others.length > 0; change++) {
        const changed = meddled(puzzle, others, random);
        expect(isSolvable(changed), context(changed)).toBe(false);
      }
    }
    expect(clashes).toBeGreaterThanOrEqual(CLASHES / 2);
  });
}
