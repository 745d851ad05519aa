import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parseAllDocuments, parse as parseYaml } from "yaml";
import { CONTEST_KEYS } from "../../src/contest/contest-file.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { deduce, parse, solve } from "../../src/index.ts";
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
  ["{genre: nurikabe, grid: ., format: 2}", /format must be <= 1/],
])("%s is a mistake to the schema as to the reader", (text, fault) => {
  expect(faultsOf("puzzle", parseYaml(text))).toMatch(fault);
  expect(refusal(text)).not.toBe("accepted");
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
