import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LAYER_PHRASES } from "../../src/answers/declare.ts";
import { Budget, finish } from "../../src/base/budget.ts";
import { CLUE_PHRASES } from "../../src/clues/declare.ts";
import { readGenres, readPuzzles } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { vocabularyOf } from "../../src/language/vocabulary.ts";
import { CATALOGUE } from "../../src/rules/catalogue.ts";
import { GENRE_FILE_KEYS } from "../../src/rules/compile/keys.ts";
import { RULE_KEYS } from "../../src/rules/compile/rules.ts";
import { DISGUISES } from "../../src/rules/compile/unknowns.ts";
import { solve } from "../../src/solve/solve.ts";

const [tutorial, reference] = ["own-genre", "rule-language"].map((name) => readFileSync(`docs/${name}.md`, "utf8"));
const quoted = [...reference.replace(/```[^`]*```/g, "").matchAll(/`([^`]+)`/g)].map((match) => match[1]);
const isListed = (name) => quoted.some((text) => text === name || text.startsWith(`${name}(`));

test("the reference has every key, phrase and rule of the catalogue", () => {
  const phrases = [CLUE_PHRASES, LAYER_PHRASES, DISGUISES].flat().map(({ phrase }) => phrase);
  expect([...GENRE_FILE_KEYS, ...RULE_KEYS, ...CATALOGUE.keys(), ...phrases].filter((name) => !isListed(name))).toEqual(
    [],
  );
});

test("the reference has every word that the editor offers", () => {
  const [genre] = readGenres(
    `genre: everything
clues: { number: number with arrows, letter: letter, arrow: arrow, numbers: list of numbers, regions: areas, piece: cages, less: signs, walls: walls, order: order }
answer: { shading: shading, numbers: numbers, lines: lines, regions: regions }
numbers: off by 1`,
    [],
  );
  const names = vocabularyOf(genre).words.map(({ name }) => name);
  expect(names.length).toBeGreaterThan(120);
  expect(names.filter((name) => !isListed(name.replace(/^has-.*/, "has-NAME")))).toEqual([]);
});

test("the manual's genre files can be read, and its puzzle is unique", () => {
  const files = [...(tutorial + reference).matchAll(/```yaml\n([^`]*)```/g)].map((match) => match[1]);
  const [puzzle, ...genres] = files;
  expect(finish(solve(readPuzzles(puzzle, GENRES)[0], new Budget())).verdict).toBe("unique");
  expect(genres.flatMap((file) => readGenres(file, GENRES))).toHaveLength(5);
});

test("the tutorial's table of rules can be read", () => {
  const rows = [...tutorial.matchAll(/^\| `([^`]+)` \| `([^`]+)` \|/gm)];
  const rules = Object.fromEntries(rows.map(([, each, holds], i) => [`rule-${i}`, { each, holds }]));
  const file = { genre: "table", clues: { number: "number", outside: "outside numbers" }, answer: "shading", rules };
  expect(readGenres(JSON.stringify(file), [])[0].rules).toHaveLength(6);
});
