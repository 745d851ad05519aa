// Strategies and lemmas take other rules for granted. Whatever is dropped, the solver must stay right.

import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { InputError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { isStated } from "../../src/language/rule.ts";
import { startingMarks } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { YES } from "../../src/puzzle/marks.ts";
import { shapeRuleIds } from "../../src/rules/compile/compile.ts";
import { not } from "../../src/sat/literal.ts";
import { findSolutions, resolved } from "../../src/solve/session.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { puzzleOf, show } from "../support/files.ts";
import { randomFile } from "../support/random-puzzles.ts";

const SEED = process.env.SEED ?? "";
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SIZES = [
  [1, 4],
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
  [2, 4],
  [3, 4],
];
const MOST_BRUTE_FORCE_STEPS = 2500;

const keysOf = (boards) => boards.map(({ views }) => views.map(({ marks }) => marks.join()).join(";")).sort();
const solutionsOf = (puzzle, limit) => finish(findSolutions(puzzle, limit, new Budget()));
const known = (genre, file) => finish(resolved(puzzleOf(genre, file), new Budget()));

function likelySolvable(genre, random, size, more) {
  for (let tries = 12; ; tries--) {
    const file = { ...randomFile(genre, random, ...size), ...more };
    const puzzle = known(genre, file);
    if (tries === 1 || solutionsOf(puzzle, 1).length > 0) return { file, puzzle };
  }
}

const withGrids = GENRES.filter(({ gridless }) => !gridless);
const drops = withGrids.flatMap((genre) =>
  genre.rules.filter(({ id }) => !shapeRuleIds(genre).includes(id)).map(({ id }) => [genre.id, id, genre]),
);

test.each(drops)("%s without %s has the solutions that brute force finds", (name, id, genre) => {
  const random = new Random(`${name} ${id} ${SEED}`);
  for (let round = 0; round < ROUNDS * SIZES.length; round++) {
    const size = SIZES[round % SIZES.length];
    // One that the solver picked could not show that it loses all solutions.
    const unpicked = { ...randomFile(genre, random, ...size), without: [id] };
    for (const { file, puzzle } of [
      likelySolvable(genre, random, size, { without: [id] }),
      { file: unpicked, puzzle: known(genre, unpicked) },
    ]) {
      expect(puzzle.genre.rules.map((rule) => rule.id)).not.toContain(id);
      const all = bruteForce(puzzle, MOST_BRUTE_FORCE_STEPS);
      if (!all) continue;
      expect(keysOf(solutionsOf(puzzle, all.length + 1)), show(file)).toEqual(keysOf(all));
    }
  }

  // On the example, brute force can redo a part of one solution.
  const example = known(genre, genre.example);
  const file = { ...fileOf(example), without: [id] };
  const puzzle = known(genre, file);
  const [solution] = solutionsOf(example, 1);
  const model = finish(Encoding.of(puzzle, new Budget()));
  let allowed = 0;
  for (const share of [0.05, 0.2, 0.35, 0.5]) {
    const given = startingMarks(puzzle);
    const part = solution.views.map(({ marks }, layer) =>
      marks.map((value, mark) => (random.chance(share) ? given[layer][mark] : value)),
    );
    for (const { views } of bruteForce(puzzle, MOST_BRUTE_FORCE_STEPS / 4, part) ?? []) {
      const assumptions = model.marks.flatMap((lits, layer) =>
        lits.map((lit, mark) => (views[layer].marks[mark] === YES ? lit : not(lit))),
      );
      expect(model.solver.solve({ assumptions }).status, show(file)).toBe("sat");
      allowed++;
    }
  }
  expect(allowed).toBeGreaterThan(0);
});

const withoutTuning = ({ genre }, file) => puzzleOf({ ...genre, tuning: undefined }, file);
const allStated = withGrids.filter(({ rules }) => rules.every(isStated));

test.each(allStated)("$id: the plain encodings allow what the tuned ones do", (genre) => {
  const random = new Random(`${genre.id} plain ${SEED}`);
  for (let round = 0; round < 4 * ROUNDS; round++) {
    const { file, puzzle } = likelySolvable(genre, random, [random.int(3, 4), random.int(4, 5)], {});
    const [tuned, plain] = [puzzle, withoutTuning(puzzle, file)].map((each) => solutionsOf(each, 100));
    expect(plain.length, show(file)).toBe(tuned.length);
    if (tuned.length < 100) expect(keysOf(plain), show(file)).toEqual(keysOf(tuned));
  }
});

/** Other clues and layers under the same rules, with the tokens that they add. */
const CHANGES = [
  [{ clues: { extra: "symbol S" } }, "S"],
  [{ clues: { extra: "token s{number}" } }, "s2"],
  [{ clues: { extra: { is: "token s{number}", look: "black" } } }, "s1"],
  [{ clues: { extra: { is: "symbol S", look: "grey" } } }, "S"],
  [{ clues: { blocked: "blocked" } }, "#"],
  [{ answer: { numbers: "numbers from 0 to width - 1" } }],
  [{ answer: { numbers: "numbers from 2 to width or empty" } }],
  [{ answer: { numbers: "numbers from 1 to width or empty" } }],
  [{ answer: { lines: "lines on dots" } }],
  [{ answer: { lines: "lines" } }],
];

/** A rule may not do without what is changed. */
function unlessRefused(genre, file) {
  try {
    return known(genre, file);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

test.each(withGrids)("$id with other clues or layers: the tuned encodings lose no solution", (genre) => {
  const random = new Random(`${genre.id} changes ${SEED}`);
  const suits = ([{ answer = {} }]) =>
    Object.keys(answer).every((key) => genre.answer.some(({ name }) => name === key));
  let compared = 0;
  for (const [change, token] of CHANGES.filter(suits)) {
    for (let round = 0; round < 3 * ROUNDS; round++) {
      const plain = randomFile(genre, random, ...random.pick(SIZES.slice(1, 6)));
      // With few clues there are more solutions to lose.
      const sparse = plain.grid.replace(/\S+/g, (clue) => (random.chance(0.5) ? "." : clue));
      const grid = sparse.replace(/\./g, (empty) => (token && random.chance(0.2) ? token : empty));
      const file = { ...plain, grid, genre: "changed", base: genre.id, ...change };
      const puzzle = unlessRefused(genre, file);
      const all = puzzle && bruteForce(puzzle, MOST_BRUTE_FORCE_STEPS);
      if (!all) continue;
      expect(keysOf(solutionsOf(puzzle, all.length + 1)), show(file)).toEqual(keysOf(all));
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(2);
});
