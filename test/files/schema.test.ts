import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parseAllDocuments, parse as parseYaml } from "yaml";
import { CHAPTER_KEYS, ILLUSTRATION_KEYS } from "../../src/collection/chapter-file.ts";
import { COLLECTION_KEYS } from "../../src/collection/collection-file.ts";
import { CONTEST_KEYS } from "../../src/contest/contest-file.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { deduce, InputError, parse, parseGenres, solve } from "../../src/index.ts";
import { GENRE_FILE_KEYS } from "../../src/rules/compile/keys.ts";
import { RULE_KEYS } from "../../src/rules/compile/rules.ts";
import { refusal } from "../support/refusal.ts";

const ajv = new Ajv({ strictTypes: false });
for (const name of readdirSync("schema")) ajv.addSchema(JSON.parse(readFileSync(`schema/${name}`, "utf8")), name);

const faultsOf = (kind, data) => (ajv.validate(`${kind}.schema.json`, data) ? "" : ajv.errorsText());

test.each(["puzzles", "bench/puzzles", "sample-contest/puzzles"])("every puzzle in %s is valid", (folder) => {
  const documents = readdirSync(folder).flatMap((name) => parseAllDocuments(readFileSync(`${folder}/${name}`, "utf8")));
  expect(documents.length).toBeGreaterThan(30);
  expect(documents.map((document) => faultsOf("puzzle", document.toJS())).filter(Boolean)).toEqual([]);
});

test.each(GENRES)("a solution and progress of $id are valid", async (genre) => {
  const [puzzle] = parse(exampleFile(genre));
  const file = { ...fileOf(puzzle), solution: (await solve(puzzle)).solution, progress: (await deduce(puzzle)).forced };
  expect(faultsOf("puzzle", file)).toBe("");
});

test.each([
  ["{genre: nurikab, grid: .}", /genre must be equal/],
  ["{genre: nurikabe}", /property 'grid'/],
  ["{genre: nurikabe, grid: . x}", /grid must match/],
  ["{genre: nurikabe, grid: ., top: 1}", /additional/],
  ["{genre: heyawake, grid: .}", /property 'regions'/],
  ["{genre: loop-battle, grid: ., regions: a, turns: many}", /turns must be integer/],
  ["{genre: futoshiki, grid: ., less: [r1c1-r1c2]}", /less\/0 must match/],
  ["{genre: triangle-field, grid: ., given: [0,0 1,1]}", /given\/0 must be string/],
  ["{genre: almost-unique-heteromino, grid: ., symmetry: round}", /symmetry must be equal/],
  ["{genre: yajilin, grid: ., solution: {lines: .}}", /property 'shading'/],
  ["{genre: nurikabe, grid: ., rules: {a: {each: row, hold: x}}}", /rules/],
  ["{genre: nurikabe, grid: ., without: {size: 1}}", /without/],
  ["{genre: nurikabe, grid: ., without: [size], top: 1}", /additional/],
  ["{genre: mine, base: nurikabe}", /property 'grid'/],
  ["{genre: nurikabe, grid: ., format: 2}", /format must be <= 1/],
])("%s is a mistake to the schema as to the reader", (text, fault) => {
  expect(faultsOf("puzzle", parseYaml(text))).toMatch(fault);
  expect(refusal(text)).not.toBe("accepted");
});

const yamlIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => `${name}`.endsWith(".yaml"))
    .map((name) => readFileSync(`${folder}/${name}`, "utf8"));

test("the genre's schema has the reader's keys, and takes every shipped genre file and example", () => {
  const { properties, definitions } = ajv.getSchema("genre.schema.json").schema;
  expect(Object.keys(properties)).toEqual(GENRE_FILE_KEYS);
  expect(Object.keys(definitions.rule.anyOf.at(-1).properties)).toEqual(RULE_KEYS);
  const files = [...yamlIn("src/genres"), ...yamlIn("examples/twists")]
    .map((text) => parseYaml(text))
    .filter(({ genre }) => genre);
  expect(files.length).toBeGreaterThanOrEqual(GENRES.length + 16);
  expect(files.map((file) => faultsOf("genre", file)).filter(Boolean)).toEqual([]);
});

test("a puzzle that carries a twist or a whole genre is valid", () => {
  for (const genre of yamlIn("examples/twists").map((text) => parseYaml(text)))
    expect(faultsOf("puzzle", { ...genre, example: undefined, grid: ". ." })).toBe("");
  for (const twist of [
    { without: ["size"], rules: ["apart"] },
    { clues: { sheep: "symbol S" }, grid: "S ." },
  ])
    expect(faultsOf("puzzle", fileOf(parse(JSON.stringify({ genre: "nurikabe", grid: "1 .", ...twist }))[0]))).toBe("");
});

test.each([
  ["{genre: mine}", /property 'answer'/],
  ["{genre: mine, answer: shading, rule: [apart]}", /additional/],
  ["{genre: mine, answer: shading, rules: {a: {each: row}}}", /property holds/],
  ["{genre: mine, answer: shading, rules: {a: {use: apart, holds: shaded}}}", /must NOT be valid/],
  ["{genre: mine, answer: shading, clues: {a: {is: number, colour: pink}}}", /additional/],
  ["{genre: mine, answer: shading, format: 2}", /format must be <= 1/],
])("%s is a mistake in a genre file", (text, fault) => {
  expect(faultsOf("genre", parseYaml(text))).toMatch(fault);
  expect(() => parseGenres(text)).toThrow(InputError);
});

const contest = parseYaml(readFileSync("sample-contest/contest.yaml", "utf8"));

test("the contest's schema has the reader's keys, and takes the sample and a puzzle in place", () => {
  expect(Object.keys(ajv.getSchema("contest.schema.json").schema.properties)).toEqual(CONTEST_KEYS);
  expect(faultsOf("contest", contest)).toBe("");
  expect(faultsOf("contest", { ...contest, puzzles: [{ points: 1, puzzle: { genre: "kurotto", grid: "1 ." } }] })).toBe(
    "",
  );
});

test.each([
  [{ opens: "2027-11-06" }, /opens must match/],
  [{ minuets: 3 }, /additional/],
  [{ puzzles: [{ file: "a.yaml" }] }, /property 'points'/],
  [{ puzzles: [{ points: 1 }] }, /property 'file'/],
  [{ puzzles: [{ points: 1, puzzle: { genre: "kurotto" } }] }, /property 'grid'/],
])("%j is a mistake in a contest", (change, fault) => {
  expect(faultsOf("contest", { ...contest, ...change })).toMatch(fault);
});

test("a contest may name and hold genre files", () => {
  const files = {
    "genre-files": ["other.yaml", { genre: "mine", base: "nurikabe" }],
    genres: { mine: { secret: true } },
  };
  expect(
    faultsOf("contest", { ...contest, ...files, puzzles: [{ points: 1, puzzle: { genre: "mine", grid: "1 ." } }] }),
  ).toBe("");
});

test("the collection's schema has the reader's keys, takes the sample, and refuses a mistake", () => {
  const { properties } = ajv.getSchema("collection.schema.json").schema;
  const chapter = properties.genres.items.properties;
  const keys = [properties, chapter, chapter.illustrations.items.properties].map(Object.keys);
  expect(keys).toEqual([COLLECTION_KEYS, CHAPTER_KEYS, ILLUSTRATION_KEYS]);
  const sample = parseYaml(readFileSync("sample-collection/collection.yaml", "utf8"));
  expect(faultsOf("collection", sample)).toBe("");
  expect(faultsOf("collection", { ...sample, genres: [{ genre: "nurikabe" }] })).toMatch(/property 'puzzles'/);
});
