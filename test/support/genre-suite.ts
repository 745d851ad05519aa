import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { drawInTerminal } from "../../src/draw/terminal.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { namePlace } from "../../src/grid/place.ts";
import { Board, startingMarks, violations } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { OPEN, YES } from "../../src/puzzle/marks.ts";
import { writeProgress } from "../../src/puzzle/progress.ts";
import { not } from "../../src/sat/literal.ts";
import { deduce } from "../../src/solve/deduce.ts";
import { findSolutions, resolved } from "../../src/solve/session.ts";
import { solve } from "../../src/solve/solve.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { puzzleOf, show } from "./files.ts";
import { fileWith, mirrored, mirrorsOf, randomFile } from "./random-puzzles.ts";

/** SEED=word tries other cases, and ROUNDS=10 ten times as many. */
const SEED = process.env.SEED ?? "";
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const SIZES = [
  [2, 2],
  [2, 3],
  [3, 2],
  [3, 3],
  [2, 5],
  [3, 4],
  [4, 3],
  [4, 4],
];
const MOST_BRUTE_FORCE_STEPS = 4000;

const solutionsOf = (puzzle, limit) => finish(findSolutions(puzzle, limit, new Budget()));
const keyOf = (board) => board.views.map(({ marks }) => marks.join()).join(";");
const known = (genre, file) => finish(resolved(puzzleOf(genre, file), new Budget()));

/** Mostly a puzzle that has a solution, since those test the most. */
function likelySolvable(genre, random, height, width) {
  for (let tries = random.chance(0.2) ? 1 : 25; ; tries--) {
    const file = randomFile(genre, random, height, width);
    if (tries === 1 || solutionsOf(known(genre, file), 1).length > 0) return file;
  }
}

function tinyFiles(genre, random) {
  const uniform = [".", ...genre.grid.map(({ samples }) => samples[0])];
  const shapes = [
    [1, 1],
    [1, 4],
    [3, 1],
    [2, 3],
  ];
  const files = uniform.flatMap((token) =>
    shapes.map(([height, width]) => fileWith(genre, random, height, width, () => token)),
  );
  for (let round = 0; round < 2 * ROUNDS; round++) {
    for (const [height, width] of [[1, 6], ...SIZES]) files.push(likelySolvable(genre, random, height, width));
  }
  return files;
}

function once(compute) {
  const values = [];
  return () => {
    if (values.length === 0) values.push(compute());
    return values[0];
  };
}

/** A copy of a board in which `change` has had a go at each mark that the puzzle does not give. */
function altered(puzzle, board, change) {
  const given = startingMarks(puzzle);
  return Board.of(
    puzzle,
    board.views.map(({ marks }, layer) => marks.map((value, mark) => given[layer][mark] || change(value))),
  );
}

/** What must hold of every genre. */
export function genreSuite(genre) {
  const randomFor = (topic) => new Random(`${genre.id} ${topic} ${SEED}`);
  const example = once(() => parse(exampleFile(genre), { schema: "failsafe" }));
  const tiny = once(() =>
    tinyFiles(genre, randomFor("tiny"))
      .map((file) => ({ file, puzzle: known(genre, file) }))
      .map((item) => ({ ...item, solutions: bruteForce(item.puzzle, MOST_BRUTE_FORCE_STEPS) }))
      .filter(({ solutions }) => solutions),
  );
  /** Too large for brute force, with some of the solver's solutions. */
  const larger = once(() => {
    const random = randomFor("larger");
    const files = Array.from({ length: 4 * ROUNDS }, () =>
      likelySolvable(genre, random, random.int(4, 5), random.int(4, 6)),
    );
    return [example(), ...files].map((file) => ({
      file,
      puzzle: known(genre, file),
      solutions: solutionsOf(known(genre, file), 30),
    }));
  });
  const solved = () =>
    [...tiny(), ...larger()].flatMap(({ solutions, ...item }) =>
      solutions.slice(0, 2).map((board) => ({ ...item, board })),
    );

  describe(genre.id, () => {
    test("the example is unique, and can be drawn", () => {
      const puzzle = puzzleOf(genre, example());
      const { verdict, solutions, warning } = finish(solve(puzzle, new Budget()));
      expect({ verdict, warning }).toEqual({ verdict: "unique", warning: undefined });
      const draw = (board) => drawInTerminal([pictureOf(puzzle, board)], { paint: (_, text) => text, columns: 80 });
      expect(draw(solutions[0])).not.toBe(draw(undefined));
    });

    test("the solver finds just what brute force finds through the checker", () => {
      for (const { file, puzzle, solutions } of tiny()) {
        expect(
          solutionsOf(puzzle, solutions.length + 1)
            .map(keyOf)
            .sort(),
          show(file),
        ).toEqual(solutions.map(keyOf).sort());
      }
      expect(tiny().filter(({ solutions }) => solutions.length > 0).length).toBeGreaterThanOrEqual(4);
    });

    test("deduce gives just what those solutions share", () => {
      for (const { file, puzzle, solutions } of tiny()) {
        const { verdict, forced } = finish(deduce(puzzle, new Budget()));
        expect(verdict, show(file)).toBe(["none", "unique", "multiple"][Math.min(2, solutions.length)]);
        const shared = solutions[0]?.views.map(({ marks }, layer) =>
          marks.map((value, mark) =>
            solutions.every(({ views }) => views[layer].marks[mark] === value) ? value : OPEN,
          ),
        );
        expect(
          forced?.views.map(({ marks }) => marks),
          show(file),
        ).toEqual(shared);
      }
    });

    test("turning or mirroring leaves the count unchanged", () => {
      for (const { file, solutions } of [...tiny(), ...larger()]) {
        let moved = file;
        for (const mirror of mirrorsOf(genre)) {
          moved = mirrored(genre, moved, mirror);
          expect(solutionsOf(known(genre, moved), 30).length, show(moved)).toBe(Math.min(30, solutions.length));
        }
      }
    });

    test("no part of a solution is called wrong", () => {
      const random = randomFor("parts");
      for (const { file, puzzle, board } of solved()) {
        for (const share of [0.1, 0.4, 0.8]) {
          const part = altered(puzzle, board, (value) => (random.chance(share) ? OPEN : value));
          expect([...violations(puzzle, part)], show({ ...file, progress: writeProgress(puzzle, part) })).toEqual([]);
        }
      }
    });

    test("solutions and progress read back as they were written", () => {
      const random = randomFor("files");
      for (const { file, puzzle, board } of solved()) {
        const part = altered(puzzle, board, (value) => (random.chance(0.5) ? OPEN : value));
        const { attached } = puzzleOf(genre, {
          ...file,
          solution: board.write(),
          progress: writeProgress(puzzle, part),
        });
        expect([keyOf(attached.solution), keyOf(attached.progress)], show(file)).toEqual([keyOf(board), keyOf(part)]);
        expect([...violations(puzzle, attached.solution)], show(file)).toEqual([]);
      }
    });

    test("the tagged model agrees with the checker, and blames a rule that is broken", () => {
      const random = randomFor("tags");
      let wrongBoards = 0;
      for (const { file, puzzle, board } of solved().slice(-14 * ROUNDS)) {
        const model = finish(Encoding.of(puzzle, new Budget(), true));
        const uses = new Map(model.uses.map((use) => [use.enabled, use]));
        for (const { remark } of model.uses) {
          expect(remark().message + JSON.stringify(namePlace(puzzle.grid, remark().at))).not.toMatch(/undefined|NaN/);
        }
        const markCount = model.marks.flat().length;
        for (const flips of [0, 1, 1, 2, 3, 6]) {
          const tried = altered(puzzle, board, (value) => (random.chance(flips / markCount) ? -value : value));
          const marks = model.marks.flatMap((lits, layer) =>
            lits.map((lit, mark) => (tried.views[layer].marks[mark] === YES ? lit : not(lit))),
          );
          const outcome = model.solver.solve({ assumptions: [...uses.keys(), ...marks] });
          const broken = [...violations(puzzle, tried)];
          const context = show({
            ...file,
            progress: writeProgress(puzzle, tried),
            broken: broken.map(({ message }) => message),
          });
          expect(outcome.status, context).toBe(broken.length > 0 ? "unsat" : "sat");
          expect(context).not.toMatch(/undefined|NaN/);
          const blamed = (outcome.core ?? []).flatMap((lit) =>
            uses.has(lit) ? [uses.get(lit).rule.id, ...(uses.get(lit).rule.leansOn ?? [])] : [],
          );
          // What a layer refuses by itself, such as two numbers in a cell, needs no rule to be blamed.
          if (broken.length > 0 && model.solver.solve({ assumptions: marks }).status === "sat")
            expect(
              broken.some(({ rule }) => blamed.includes(rule)),
              `${context}blamed: ${blamed}`,
            ).toBe(true);
          if (broken.length > 0) wrongBoards++;
        }
      }
      expect(wrongBoards).toBeGreaterThan(0);
    });
  });
}
