import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Budget, finish, spentResource } from "../../src/base/budget.ts";
import { InputError } from "../../src/base/errors.ts";
import { Random } from "../../src/base/random.ts";
import { readGenres, readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { KEYWORDS, TOKEN } from "../../src/language/parse.ts";
import { COMMON_WORDS } from "../../src/language/vocabulary.ts";
import { Encoding } from "../../src/puzzle/encoding.ts";
import { findSolutions } from "../../src/solve/session.ts";
import { layerOf } from "../support/files.ts";
import { randomRule, SETTINGS } from "../support/random-rules.ts";

const SEED = process.env.SEED ?? "";
const ROUNDS = Number(process.env.ROUNDS ?? 1);

function refusal(text) {
  try {
    readPuzzles(text, GENRES);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error(`this was accepted:\n${text}`);
}

const twisted = (each, holds, grid = "  1 .\n  . .\n") =>
  `genre: nurikabe\nrules:\n  mine:\n    each: ${each}\n    holds: ${holds}\ngrid: |\n${grid}`;

test.each([
  ["row", "count(shadd) = 1", 5, 18, 'Did you mean "shaded"?'],
  ["rwo", "count(shaded) = 1", 4, 11, 'Did you mean "row"?'],
  ["row", "count(shaded = 1", 5, 17, "never closed"],
  ["row", "count(shaded) =", 5, 27, "ends too soon"],
  ["row", "count(shaded) 1", 5, 26, "missing before it"],
  ["row", "shaded", 5, 12, "speaks of a cell, and here it is a set of cells"],
  ["row", "different", 5, 12, 'as in "different(value)"'],
  ["cell", "different(row)", 5, 22, 'as in "value in …"'],
  ["cell", "same(neighbours)", 5, 17, 'as in "value in …"'],
  ["cell", "different(rows)", 5, 22, 'as in "value in …"'],
  ["row", "different(numbers)", 5, 22, 'The numbers of the answer are "value"'],
  ["cell", "number = size-1", 5, 21, "put spaces round the -"],
  ["cell", "value = 1", 5, 12, `A clue's number is "number"`],
  ["cell", "shaded in row", 5, 12, 'Say "count", "sum", "any" or "all"'],
  ["row", "count(shaded)", 5, 12, "Compare it"],
  ["row", "not connected(shaded)", 5, 12, "count(groups("],
  ["cell", "constructor", 5, 12, 'no word "constructor"'],
  ["cell", "process.exit(1)", 5, 19, "cannot stand here"],
])("each: %s, holds: %s is refused at line %i, column %i", (each, holds, line, column, cause) => {
  const error = refusal(twisted(each, holds));
  expect([error.line, error.column, error.message]).toEqual([line, column, expect.stringContaining(cause)]);
});

test.each([
  ["without: [conected]", 'Did you mean "connected"?'],
  ["rules: { mine: no-2x3 }", 'Did you mean "no-2x2"?'],
  ["rules: { mine: { hold: never } }", 'Did you mean "holds"?'],
  ["numbers: cypher", '"cipher"'],
  ["clues: { number: none }", 'Drop it with "without: [size]"'],
  ["define: { a: a }\nrules: { mine: { holds: a } }", "refer to itself"],
  ["rules: { mine: { each: cell, holds: keeps(mine) } }", "refer to itself"],
])("%j is refused with advice", (keys, advice) =>
  expect(refusal(`genre: nurikabe\n${keys}\ngrid: |\n  . .\n`).message).toContain(advice),
);

test("rules that would cost too much are refused before anything is built", () => {
  const grid = layerOf(Array(30).fill(["", ...Array(30).fill(".")]));
  for (const holds of [
    "all(all(any(shaded in grid where here != a and here != b) for a in grid) for b in grid)",
    "any(shaded and n > 0 for n in 1 to 999999)",
    "product(2 + shaded in grid) > 5",
    "any(pairs(pairs(pairs(grid where shaded))))",
  ])
    expect(refusal(twisted("cell", holds, grid)).message).toMatch(/which is the limit/);
  const doubling = Array.from({ length: 40 }, (_, i) => `  w${i + 1}: w${i} or w${i}\n`).join("");
  expect(refusal(`define:\n  w0: shaded\n${doubling}${twisted("cell", "w40")}`).message).toMatch(/too large/);
  expect(refusal(twisted("cell", `${"(".repeat(900)}shaded${")".repeat(900)}`)).message).toMatch(/nested/);
});

const PIECES = [
  ...KEYWORDS,
  ...COMMON_WORDS.map(({ name }) => name),
  ..."(),=<+-*/{}?#é",
  "this",
  "here",
  "0",
  "999999",
  "2x2",
  "A",
  "two",
];

function damaged(text, random) {
  const tokens = text.match(new RegExp(TOKEN, "giu"));
  for (let changes = random.int(1, 2); changes > 0; changes--) {
    const words = [...tokens.keys()].filter((i) => /^\w/.test(tokens[i]));
    if (random.chance(0.6)) tokens[random.pick(words) ?? 0] = random.pick(PIECES);
    else
      tokens.splice(random.int(0, tokens.length), random.int(0, 2), ...[random.pick(PIECES)].slice(random.int(0, 1)));
  }
  return tokens.join(" ");
}

/** True if it was accepted. Anything but an InputError is a fault. */
function survives(text, use) {
  try {
    use();
    return true;
  } catch (error) {
    if (error instanceof InputError || spentResource(error)) return false;
    throw new Error(text, { cause: error });
  }
}

test("a damaged rule is refused with a message, or works", () => {
  const random = new Random(`damaged rules ${SEED}`);
  let accepted = 0;
  for (let round = 0; round < 2000 * ROUNDS; round++) {
    const setting = random.pick(Object.values(SETTINGS));
    const rule = randomRule(random, setting);
    const key = rule.each && random.chance(0.2) ? "each" : "holds";
    const text = JSON.stringify({
      genre: "damaged",
      clues: { number: "number", regions: "areas", outside: "outside numbers" },
      ...setting.keys,
      rules: { mine: { ...rule, [key]: damaged(rule[key], random) } },
      ...{ grid: "1 . .\n. . 2\n", regions: "a a b\na b b\n", top: "1 . ." },
    });
    const use = () => {
      const [puzzle] = readPuzzles(text, []);
      finish(findSolutions(puzzle, 3, new Budget(20_000)));
      for (const { remark } of finish(Encoding.of(puzzle, new Budget(20_000), true)).uses) remark();
    };
    if (survives(text, use)) accepted++;
  }
  expect(accepted).toBeGreaterThan(20);
});

test("a damaged genre file is refused with a message, or read", () => {
  const random = new Random(`damaged files ${SEED}`);
  const files = readdirSync("examples/twists").map((name) => readFileSync(`examples/twists/${name}`, "utf8"));
  let refused = 0;
  for (let round = 0; round < 600 * ROUNDS; round++) {
    const pieces = random.pick(files).split(/(\s+)/);
    const other = random.pick(random.pick(files).split(/(\s+)/));
    const text = pieces.toSpliced(random.int(0, pieces.length), random.int(0, 3), other).join("");
    if (!survives(text, () => readGenres(text, GENRES))) refused++;
  }
  expect(refused).toBeGreaterThan(100);
});
