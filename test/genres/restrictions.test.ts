import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { regions } from "../../src/answers/regions.ts";
import { Budget, finish } from "../../src/base/budget.ts";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { ranks } from "../../src/genres/koswara/mysterious-fillomino/ranks.ts";
import { firstBreak } from "../../src/genres/koswara/mysterious-fillomino/restriction.ts";
import { readRestriction } from "../../src/genres/koswara/mysterious-fillomino/syntax.ts";
import {
  ARRANGEMENTS,
  CONTACTS,
  PROPERTIES,
  RELATIONS,
  WHOLES,
} from "../../src/genres/koswara/mysterious-fillomino/vocabulary.ts";
import { Board } from "../../src/puzzle/board.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { NO, OPEN, YES } from "../../src/puzzle/marks.ts";
import { not } from "../../src/sat/literal.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { bruteForce } from "../../src/verify/brute-force.ts";
import { layerOf, puzzleOf, shippedGenre } from "../support/files.ts";
import { wordsOf } from "../support/keys/mystery.ts";

const fillomino = shippedGenre("fillomino");
const mysteriousFillomino = shippedGenre("mysterious-fillomino");

const layer = (rows) => layerOf(rows.split("/").map((row) => [...row]));
const keyOf = (board) => board.get(regions).marks.join();

const PHRASES = [
  ...wordsOf(WHOLES, 5),
  ...wordsOf(PROPERTIES, 4).flatMap((word) => [`every ${word}`, `no ${word}`, `every even is ${word}`]),
  ...wordsOf(ARRANGEMENTS).flatMap((word) => ["odd", "non-straight", "size-1"].map((kind) => `${kind} ${word}`)),
  ...["always", "never", "sometimes"].flatMap((mode) => [
    ...wordsOf(RELATIONS).flatMap((word) => [`adjacent ${mode} ${word}`, `in-line ${mode} ${word}`]),
    ...wordsOf(CONTACTS).flatMap((word) => ["equal-size", "same-pose", "coprime"].map((r) => `${word} ${mode} ${r}`)),
  ]),
  "no odd is straight and adjacent never ratio-2",
];

describe("each encoding agrees with its checker", () => {
  test.each([".", ".../...", ".../.4./...", "3.../..../.3.1", "2../.../..5/.5."])("on all answers of %s", (rows) => {
    const grid = layer(rows);
    const plain = bruteForce(puzzleOf(fillomino, { grid }), 1e6);
    const random = new Random(rows);
    expect(plain.length).toBeGreaterThan(0);
    for (const variant of PHRASES) {
      const puzzle = puzzleOf(mysteriousFillomino, { grid, variant });
      const restriction = readRestriction(variant);
      const allowed = plain.filter((board) => !firstBreak(restriction, puzzle, board.get(regions)));
      const found = finish(findSolutions(puzzle, plain.length + 1, new Budget()));
      expect(found.map(keyOf).sort(), variant).toEqual(allowed.map(keyOf).sort());
      for (const board of random.shuffled(allowed).slice(0, 8)) {
        const part = Board.of(puzzle, [board.get(regions).marks.map((mark) => (random.chance(0.25) ? OPEN : mark))]);
        expect(firstBreak(restriction, puzzle, part.get(regions)), variant).toBeUndefined();
      }
    }
  });

  test("on rings, holes and regions too large to be listed, with every rule tagged", () => {
    const answers = [
      "aaaaa/abbba/abcba/abbba/aaaaa",
      "aaabb/acabb/aaddb/eeefb/eeggg",
      "aaaaa/bbbba/aaaaa/acccd/aaaaa",
      "abbbb/aaabb/daaac/deacc/deeef",
      "aaaab/aaaab/aaaab/cccdb/cccdb",
      "aabbb/aabbb/ccbbb/ddddd/ddddd",
    ];
    const grid = layer(range(5).fill(".....").join("/"));
    for (const variant of PHRASES) {
      const puzzle = puzzleOf(mysteriousFillomino, { grid, variant });
      const model = finish(Encoding.of(puzzle, new Budget(), true));
      for (const answer of answers) {
        const labels = answer.replaceAll("/", "");
        const marks = Int8Array.from(puzzle.grid.edges, ([from, to]) => (labels[from] === labels[to] ? NO : YES));
        const lits = model.marks[0].map((lit, mark) => (marks[mark] === YES ? lit : not(lit)));
        const { status } = model.solver.solve({ assumptions: [...model.uses.map((use) => use.enabled), ...lits] });
        const broken = firstBreak(readRestriction(variant), puzzle, regions.view(puzzle, marks));
        expect(status, `${variant} on ${answer}`).toBe(broken ? "unsat" : "sat");
      }
    }
  }, 120_000);
});

// The encodings fall back on the checkers' own tests of a shape, so those are held against plain cases here.
test.each([
  ["rectangle", "##/##", "##/#."],
  ["square", "##/##", "####"],
  ["straight", "#/#/#", "##/#."],
  ["ell", "#../###", "##./.##"],
  ["tee", "####/.#..", ".#./###/.#."],
  ["snake", "###/#.#/##.", "###/#.#/###"],
  ["strict-snake", "###/#.#", "###/#.#/##."],
  ["tree", ".#./###/.#.", "###/#.#/###"],
  ["path", "###/##.", "###/.#."],
  ["path", "####/####/####/####", ".##./####/.##./.#.."],
  ["path", ".##./####/####/.##.", "##.##/#####/..#../.##.."],
  ["holds-2x2", "###/##.", "###/#.#/###"],
  ["branched", "###/##.", "##/##"],
  ["holed", "###/#.#/##.", "###/#.#/#.#"],
  ["half-turn", "##./.##", "###/.#."],
  ["quarter-turn", ".#../.###/###./..#.", "##./.#./.##"],
  ["mirror", "##/#.", "##./.##"],
  ["any-symmetry", "##./.##", "#../###"],
  ["mirror-left-right", "###/.#.", "#./##/#."],
  ["mirror-top-bottom", "#./##/#.", "###/.#."],
  ["mirror-diagonal", "##/#.", "##/.#"],
  ["mirror-antidiagonal", "##/.#", "##/#."],
  ["wide", "###/#..", "##/#."],
  ["bends-2", "##./.##", "#../###"],
  ["ends-3", "###/.#.", "###/##."],
  ["run-3", "#./##/#.", "##./.##"],
  ["within-box-2", "##/##", "###"],
])("%s holds of %s but not of %s", (word, yes, no) => {
  const property = [...PROPERTIES.words, ...PROPERTIES.families.flatMap(({ make }) => [make(2), make(3)])].find(
    ({ name }) => name === word,
  );
  const holds = (rows) => {
    const puzzle = puzzleOf(fillomino, { grid: layer(rows.replaceAll("#", "1")) });
    return property.holds(
      puzzle,
      puzzle.grid.points.filter((cell) => puzzle.hasClue(cell)),
    );
  };
  expect([holds(yes), holds(no)]).toEqual([true, false]);
});

describe("the syntax", () => {
  const searched = [...ranks(() => true)].flat();

  test("reads back every name that it reports", () => {
    for (const name of PHRASES) expect(readRestriction(name).name).toBe(name);
    for (const { name, sentence } of searched) expect(readRestriction(name).sentence).toBe(sentence);
    expect(readRestriction("  Every   SNAKE ").name).toBe("every snake");
  });

  test("has every word on its page", () => {
    const page = readFileSync(new URL("../../docs/restrictions.md", import.meta.url), "utf8");
    for (const { words, families } of [PROPERTIES, CONTACTS, RELATIONS, ARRANGEMENTS, WHOLES]) {
      for (const { name } of words) expect(page).toContain(`\`${name}\``);
      for (const { make } of families) expect(page).toContain(`\`${make(7).name.replace("7", "N")}\``);
    }
  });

  test.each([
    ["sentri", 'Did you mean "sentry"?'],
    ["every-snake", 'Did you mean "every snake"?'],
    ["evry snake", 'Did you mean "every"?'],
    ["no rectangel", 'Did you mean "rectangle"?'],
    ["every non-snak", 'Did you mean "snake"?'],
    ["adjacent nevr coprime", 'Did you mean "never"?'],
    ["adjacent never difer-by-4", 'Did you mean "differ-by-4"?'],
    ["every multiple-of-0", 'Did you mean "multiple-of-1"?'],
    ["odd conected", 'Did you mean "connected"?'],
    ["sentry and", '"and" needs a restriction on each side.'],
    ["all the regions are very small", "Write a name such as"],
  ])("refuses %s", (variant, advice) => {
    expect(() => puzzleOf(mysteriousFillomino, { grid: ".", variant })).toThrow(advice);
  });
});
