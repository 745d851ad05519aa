import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { drawInTerminal } from "../../src/draw/terminal.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { namePlace } from "../../src/grid/place.ts";
import { violations } from "../../src/puzzle/board.ts";
import { cluesOf } from "../../src/puzzle/clues.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { OPEN } from "../../src/puzzle/marks.ts";
import { writeProgress } from "../../src/puzzle/progress.ts";
import { deduce } from "../../src/solve/deduce.ts";
import { solve } from "../../src/solve/solve.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { puzzleOf, show } from "./files.ts";
import { fileWith, mirrored, mirrorsOf } from "./random-puzzles.ts";
import { altered, keyOf, keysOf, known, likelySolvable, litsOf, ROUNDS, SEED, sizes, solutionsOf } from "./solving.ts";

const MOST_BRUTE_FORCE_STEPS = 4000;
const MOST_COUNTED = 30;
const MOST_TRIES = 1000;

/**
 * The cases come in two lots, of which the quick tier has the first. Brute force gets `uniform` grids that hold one
 * token throughout, random puzzles of the `tiny` sizes, and then more until it has `telling` ones.
 */
const LOTS = [
  {
    title: "on the example and the smallest grids",
    uniform: sizes("1x1 1x4 3x1"),
    tiny: sizes("1x6 2x2 2x3 3x2"),
    telling: 2,
    larger: (genre) => [exampleOf(genre)],
    tagged: 3,
  },
  {
    title: "on further grids",
    uniform: sizes("2x3"),
    tiny: sizes("1x6 2x2 2x3 3x2 3x3 3x3 2x5 2x5 3x4 3x4 4x3 4x3 4x4 4x4"),
    telling: 4,
    larger: (genre, random) =>
      range(4 * ROUNDS).map(() => mostlySolvable(genre, random, [random.int(4, 5), random.int(4, 6)])),
    tagged: 12,
  },
];
const SPARE_SIZES = sizes("1x4 2x2 2x3 3x3 3x4 4x4");

const exampleOf = (genre) => parse(exampleFile(genre), { schema: "failsafe" });
const distinct = (files) => [...new Map(files.map((file) => [JSON.stringify(file), file])).values()];

/** Those with a solution test the most. */
const mostlySolvable = (genre, random, size) => likelySolvable(genre, random, size, random.chance(0.2) ? 1 : 25).file;

/** It has a solution, and is not just an empty grid. */
const isTelling = ({ puzzle, solutions }) =>
  solutions.length > 0 && puzzle.grid.size >= 4 && (puzzle.genre.grid.length === 0 || cluesOf(puzzle).length > 0);

/** Those on which brute force comes to an end, with all their solutions. */
function tinyCases(genre, random, { uniform, tiny, telling }) {
  const tokens = [".", ...genre.grid.map(({ samples }) => samples[0])];
  const files = [
    ...tokens.flatMap((token) => uniform.map((size) => fileWith(genre, random, ...size, () => token))),
    ...range(ROUNDS).flatMap(() => tiny.map((size) => mostlySolvable(genre, random, size))),
  ];
  const searched = (file) => {
    const puzzle = known(genre, file);
    const solutions = bruteForce(puzzle, MOST_BRUTE_FORCE_STEPS);
    return solutions ? [{ file, puzzle, solutions }] : [];
  };
  const cases = distinct(files).flatMap(searched);
  for (let tries = 0; tries < MOST_TRIES && cases.filter(isTelling).length < telling; tries++) {
    const { file, puzzle } = likelySolvable(genre, random, random.pick(SPARE_SIZES), 2);
    const solutions = solutionsOf(puzzle, MOST_COUNTED);
    if (solutions.length < MOST_COUNTED && isTelling({ puzzle, solutions })) cases.push(...searched(file));
  }
  return cases;
}

function once(compute) {
  const values = [];
  return () => {
    if (values.length === 0) values.push(compute());
    return values[0];
  };
}

/** What must hold of every genre. */
export function genreSuite(genre) {
  describe(genre.id, () => {
    test("the example is unique, and can be drawn", () => {
      const puzzle = puzzleOf(genre, exampleOf(genre));
      const { verdict, solutions, warning } = finish(solve(puzzle, new Budget()));
      expect({ verdict, warning }).toEqual({ verdict: "unique", warning: undefined });
      const draw = (board) => drawInTerminal([pictureOf(puzzle, board)], { paint: (_, text) => text, columns: 80 });
      expect(draw(solutions[0])).not.toBe(draw(undefined));
    });
    for (const lot of LOTS) describe(lot.title, () => testLot(genre, lot));
  });
}

function testLot(genre, lot) {
  const { title, telling, tagged } = lot;
  const randomFor = (topic) => new Random(`${genre.id} ${title} ${topic} ${SEED}`);
  const tiny = once(() => tinyCases(genre, randomFor("tiny"), lot));
  /** Too large for brute force, with some of the solver's solutions. */
  const larger = once(() =>
    lot.larger(genre, randomFor("larger")).map((file) => {
      const puzzle = known(genre, file);
      return { file, puzzle, solutions: solutionsOf(puzzle, MOST_COUNTED) };
    }),
  );
  const solved = () =>
    [...tiny(), ...larger()].flatMap(({ solutions, ...item }) =>
      solutions.slice(0, 2).map((board) => ({ ...item, board })),
    );

  test("the solver finds just what brute force finds through the checker", () => {
    for (const { file, puzzle, solutions } of tiny()) {
      expect(keysOf(solutionsOf(puzzle, solutions.length + 1)), show(file)).toEqual(keysOf(solutions));
    }
    expect(tiny().filter(isTelling).length).toBeGreaterThanOrEqual(telling);
  });

  test("deduce gives just what those solutions share", () => {
    for (const { file, puzzle, solutions } of tiny()) {
      const { verdict, forced } = finish(deduce(puzzle, new Budget()));
      expect(verdict, show(file)).toBe(["none", "unique", "multiple"][Math.min(2, solutions.length)]);
      const shared = solutions[0]?.views.map(({ marks }, layer) =>
        marks.map((value, mark) => (solutions.every(({ views }) => views[layer].marks[mark] === value) ? value : OPEN)),
      );
      expect(
        forced?.views.map(({ marks }) => marks),
        show(file),
      ).toEqual(shared);
    }
  });

  test("turning or mirroring leaves the count unchanged", () => {
    for (const { file, solutions } of [...tiny(), ...larger()]) {
      const images = [file];
      for (const mirror of mirrorsOf(genre)) images.push(mirrored(genre, images.at(-1), mirror));
      for (const image of distinct(images).slice(1))
        expect(solutionsOf(known(genre, image), MOST_COUNTED).length, show(image)).toBe(
          Math.min(MOST_COUNTED, solutions.length),
        );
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
    for (const { file, puzzle, board } of solved().slice(-tagged * ROUNDS)) {
      const model = finish(Encoding.of(puzzle, new Budget(), true));
      const uses = new Map(model.uses.map((use) => [use.enabled, use]));
      for (const { remark } of model.uses) {
        expect(remark().message + JSON.stringify(namePlace(puzzle.grid, remark().at))).not.toMatch(/undefined|NaN/);
      }
      const markCount = model.marks.flat().length;
      for (const flips of [0, 1, 1, 2, 3, 6]) {
        const tried = altered(puzzle, board, (value) => (random.chance(flips / markCount) ? -value : value));
        const marks = litsOf(model, tried);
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
          uses.has(lit)
            ? [
                uses.get(lit).rule.id,
                ...(uses.get(lit).rule.leansOn ?? []),
                ...uses.get(lit).asides.flatMap(({ on = [] }) => on),
              ]
            : [],
        );
        // What a layer refuses by itself, such as two numbers in a cell, needs no rule to be blamed.
        if (broken.length > 0 && model.solver.solve({ assumptions: marks }).status === "sat") {
          // No hidden layer is searched for on a board that breaks another rule.
          const judged = genre.hidden?.length
            ? puzzle.under(genre.rules.filter(({ id }) => blamed.includes(id)))
            : puzzle;
          expect(
            [...violations(judged, tried)].some(({ rule }) => blamed.includes(rule)),
            `${context}blamed: ${blamed}`,
          ).toBe(true);
        }
        if (broken.length > 0) wrongBoards++;
      }
    }
    expect(wrongBoards).toBeGreaterThan(0);
  });
}
