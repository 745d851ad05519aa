// Strategies and lemmas take other rules for granted. Whatever is dropped, the solver must stay right.

import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { isStated } from "../../src/language/rule.ts";
import { cluesOf } from "../../src/puzzle/clues.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { OPEN } from "../../src/puzzle/marks.ts";
import { writeProgress } from "../../src/puzzle/progress.ts";
import { shapeRuleIds } from "../../src/rules/compile/compile.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { compare } from "../../src/verify/compare.ts";
import { ifLegal, unlessRefused } from "../../src/verify/random-puzzles.ts";
import { puzzleOf, show } from "../support/files.ts";
import { randomFile } from "../support/random-puzzles.ts";
import {
  altered,
  keysOf,
  known,
  likelySolvable,
  litsOf,
  ROUNDS,
  SEED,
  sizes,
  solutionsOf,
} from "../support/solving.ts";

const SIZES = sizes("1x4 2x2 2x3 3x2 3x3 2x4 3x4");
const TRIES = 12;
const MOST_STEPS_ON_EXAMPLE = 625;

/** Holds the solver against brute force, and tells how many solutions both found. Undefined if none could be tried. */
function agreed(puzzle, file, random) {
  const { solutions, disagreement } = finish(compare(puzzle, { random, budget: new Budget() }));
  const progress = disagreement && writeProgress(puzzle, disagreement.board);
  expect(disagreement?.message, disagreement && show({ ...file, progress })).toBeUndefined();
  return solutions;
}

const withGrids = GENRES.filter(({ gridless }) => !gridless);
const drops = withGrids.flatMap((genre) =>
  genre.rules.filter(({ id }) => !shapeRuleIds(genre).includes(id)).map(({ id }) => [genre.id, id, genre]),
);

test.each(drops)("%s without %s has the solutions that brute force finds", (name, id, genre) => {
  const random = new Random(`${name} ${id} ${SEED}`);
  const without = [id];
  for (let round = 0; round < ROUNDS * SIZES.length; round++) {
    const size = SIZES[round % SIZES.length];
    // One that the solver picked could not show that it loses all solutions, so the first is taken as it comes.
    for (const tries of [1, TRIES]) {
      const { file, puzzle } = likelySolvable(genre, random, size, tries, { without });
      expect(puzzle.genre.rules.map((rule) => rule.id)).not.toContain(id);
      agreed(puzzle, file, random);
    }
  }

  // On the example, brute force can redo a part of one solution.
  const example = known(genre, genre.example);
  const file = { ...fileOf(example), without };
  const [puzzle, [solution]] = [known(genre, file), solutionsOf(example, 1)];
  const model = finish(Encoding.of(puzzle, new Budget()));
  const boards = [0.05, 0.2, 0.35, 0.5].flatMap((share) => {
    const { views } = altered(puzzle, solution, (value) => (random.chance(share) ? OPEN : value));
    return (
      bruteForce(
        puzzle,
        MOST_STEPS_ON_EXAMPLE,
        views.map(({ marks }) => marks),
      ) ?? []
    );
  });
  expect(boards.length).toBeGreaterThan(0);
  for (const board of boards)
    expect(model.solver.solve({ assumptions: litsOf(model, board) }).status, show(file)).toBe("sat");
});

const withoutTuning = ({ genre }, file) => puzzleOf({ ...genre, tuning: undefined }, file);
const allStated = withGrids.filter(({ rules }) => rules.every(isStated));

/** The example with a few clues fewer. It is more like a real puzzle than any random one. */
function thinnedExample(genre, random) {
  const example = known(genre, genre.example);
  const puzzle = random
    .shuffled(cluesOf(example))
    .slice(0, 2)
    .reduce((rest, clue) => ifLegal(clue.removeFrom(rest)) ?? rest, example);
  return { file: fileOf(puzzle), puzzle };
}

test.each(allStated)("$id: the plain encodings allow what the tuned ones do", (genre) => {
  const random = new Random(`${genre.id} plain ${SEED}`);
  for (let round = 0; round < 5 * ROUNDS; round++) {
    const { file, puzzle } =
      round % 5 === 4
        ? thinnedExample(genre, random)
        : likelySolvable(genre, random, [random.int(3, 4), random.int(4, 5)], TRIES);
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
      // A rule may not do without what is changed.
      const puzzle = unlessRefused(() => known(genre, file));
      if (puzzle && agreed(puzzle, file, random) !== undefined) compared++;
    }
  }
  expect(compared).toBeGreaterThan(2);
});
