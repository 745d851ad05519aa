import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { InputError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { readPuzzles } from "../../src/formats/puzzle-file.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Board, firstViolation, startingMarks, violations } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { NO, OPEN, YES } from "../../src/puzzle/marks.ts";
import { not } from "../../src/sat/literal.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { fill, show } from "../support/files.ts";
import KEYS from "../support/keys/common.ts";
import { randomRule, SETTINGS } from "../support/random-rules.ts";

/** SEED=word tries other cases, and ROUNDS=10 ten times as many. */
const SEED = process.env.SEED ?? "";
const RULES = 60 * Number(process.env.ROUNDS ?? 1);

function randomCase(random, setting) {
  const grid = Grid.of(...random.pick(setting.sizes));
  const file = {
    genre: "random",
    clues: { number: "number", regions: "areas" },
    ...setting.keys,
    rules: { random: randomRule(random, setting) },
    grid: fill(grid, () => (random.chance(0.3) ? random.int(0, 4) : ".")),
    ...KEYS.regions.make(random, grid),
  };
  try {
    return { file, puzzle: readPuzzles(JSON.stringify(file), [])[0] };
  } catch (error) {
    if (error instanceof InputError && /limit|too large|same at every place/.test(error.message)) return undefined;
    throw new Error(show(file), { cause: error });
  }
}

/** Every full board of the right shape. No half-filled one is judged, so that a fault there cannot hide any. */
function allBoards(puzzle) {
  const [given] = startingMarks(puzzle);
  const bare = puzzle.under(puzzle.genre.rules.filter(({ id }) => id !== "random"));
  let all = [given];
  for (const mark of [...given.keys()].filter((each) => given[each] === OPEN))
    all = all
      .flatMap((marks) => [YES, NO].map((value) => marks.with(mark, value)))
      .filter((marks) => !firstViolation(bare, Board.of(bare, [marks])));
  return all;
}

const BROKEN_TEXT = /undefined|NaN|\[object/;

function compare({ file, puzzle }, random) {
  const context = show(file);
  const boardOf = (marks) => Board.of(puzzle, [marks]);
  const boards = allBoards(puzzle);
  const right = boards.filter((marks) => !firstViolation(puzzle, boardOf(marks)));
  const found = finish(findSolutions(puzzle, boards.length + 1, new Budget())).map(({ views }) =>
    views[0].marks.join(),
  );
  expect(found.sort(), context).toEqual(right.map((marks) => marks.join()).sort());

  const model = finish(Encoding.of(puzzle, new Budget(), true));
  for (const { remark } of model.uses) expect(remark().message, context).not.toMatch(BROKEN_TEXT);
  for (let round = 0; round < 30; round++) {
    const share = random.pick([0, 0.2, 0.5]);
    const part = random.pick(boards).map((value) => (random.chance(share) ? OPEN : value));
    const canBeFinished = right.some((marks) => part.every((value, mark) => value === OPEN || value === marks[mark]));
    const faults = [...violations(puzzle, boardOf(part))].map(({ message }) => message);
    if (canBeFinished) expect(faults, `${context}${part}`).toEqual([]);
    expect(faults.join(), context).not.toMatch(BROKEN_TEXT);
    const marks = model.marks[0].flatMap((lit, mark) =>
      part[mark] === OPEN ? [] : part[mark] === YES ? lit : not(lit),
    );
    const { status } = model.solver.solve({ assumptions: [...model.uses.map(({ enabled }) => enabled), ...marks] });
    expect(status, `${context}${part}`).toBe(canBeFinished ? "sat" : "unsat");
  }
  expect(puzzle.genre.rules.map(({ sentence }) => sentence).join(), context).not.toMatch(BROKEN_TEXT);
  return right.length > 0 && right.length < boards.length;
}

test.each(Object.keys(SETTINGS))(
  "random rules on %s: solver and checker agree, on full and half-filled boards",
  (name) => {
    const random = new Random(`${name} ${SEED}`);
    let telling = 0;
    for (let round = 0; round < RULES; round++) {
      const item = randomCase(random, SETTINGS[name]);
      try {
        if (item && compare(item, random)) telling++;
      } catch (error) {
        throw new Error(show(item.file), { cause: error });
      }
    }
    expect(telling).toBeGreaterThan(RULES / 6);
  },
);
