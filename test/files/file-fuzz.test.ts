import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { decodeText } from "../../src/formats/text.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { InputError, parse, solve, stringify } from "../../src/index.ts";

const settings = { seed: 25, numRuns: 1000 * Number(process.env.ROUNDS ?? 1) };

const samples = [];
for (const genre of GENRES) {
  const [puzzle] = parse(exampleFile(genre));
  const file = { ...fileOf(puzzle), solution: (await solve(puzzle)).solution, meta: { A: [1, { b: 2 }] } };
  samples.push(stringify(parse(JSON.stringify(file))[0]), JSON.stringify(file, null, 1));
}

const SIGNS = [..." \t\n\r#,;:-_.?|>[]{}\"'\\*&!%@`~<^/=0９→…\u00a0\u3000\ufeff\ud800\0"];
const WORDS = [
  "\n  ",
  "\n- ",
  "\n\t",
  ": ",
  "---\n",
  "\n...\n",
  "&a ",
  "*a ",
  "<<: ",
  "null",
  "9".repeat(30),
  "r0c0",
  "-1,0",
];
const TAGS = ["!!binary ", "!!set ", "!!omap ", "!!pairs ", "!!timestamp ", "!!float ", "%YAML 1.1\n---\n"];
const KEYS = [
  "__proto__",
  "constructor",
  "meta",
  "progress",
  "key",
  "solution",
  "grid",
  "top",
  "example",
  "wrong",
  "yes",
];
const piece = fc.constantFrom(...SIGNS, ...WORDS, ...TAGS, ...KEYS.map((key) => `\n${key}: `), "");
const edit = fc.record({ at: fc.noBias(fc.nat(9999)), cut: fc.constantFrom(0, 0, 1, 1, 2, 9, 40), piece });

/** Whatever is accepted can be saved, and then reads as the same. */
function expectReadOrRefused(read) {
  let puzzles = [];
  try {
    puzzles = parse(read());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  for (const puzzle of puzzles) {
    const clues = puzzle.attach({ solution: undefined, meta: undefined });
    expect(parse(stringify(puzzle))).toHaveLength(1);
    expect(fileOf(parse(stringify(clues))[0]).grid).toEqual(fileOf(clues).grid);
  }
}

test("a damaged file is read or refused", () => {
  const damaged = (text, { at, cut, piece }) =>
    text.slice(0, at % (text.length + 1)) + piece + text.slice((at % (text.length + 1)) + cut);
  fc.assert(
    fc.property(fc.noBias(fc.constantFrom(...samples)), fc.array(edit, { minLength: 1, maxLength: 4 }), (text, edits) =>
      expectReadOrRefused(() => edits.reduce(damaged, text)),
    ),
    settings,
  );
});

test("any value under any key is read or refused", () => {
  const text = fc
    .array(fc.constantFrom(...SIGNS, "r1c1", "0,0", "1", "a"), { maxLength: 6 })
    .map((parts) => parts.join(""));
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      text,
      fc.jsonValue({ maxDepth: 0 }),
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom(...KEYS), tie("value"), { maxKeys: 2 }),
    ),
  }));
  fc.assert(
    fc.property(fc.noBias(fc.nat(GENRES.length - 1)), fc.nat(), value, (index, choice, odd) => {
      const genre = GENRES[index];
      const keys = ["grid", "key", "solution", "progress", ...(genre.keys ?? []).flatMap((key) => key.keys)];
      const key = keys[choice % keys.length];
      const layers = Object.fromEntries(
        genre.answer.map(({ name }) => [name, key === "progress" ? { yes: odd } : odd]),
      );
      const file = {
        ...fileOf(parse(exampleFile(genre))[0]),
        [key]: key === "solution" || key === "progress" ? layers : odd,
      };
      expectReadOrRefused(() => JSON.stringify(file));
    }),
    settings,
  );
});

test("any bytes, and any run of YAML's signs, are read or refused", () => {
  const bytes = fc.oneof(
    fc.uint8Array(),
    fc.array(piece, { maxLength: 30 }).map((pieces) => Buffer.from(`genre: kurotto\ngrid: ${pieces.join("")}`)),
  );
  fc.assert(
    fc.property(bytes, (content) => expectReadOrRefused(() => decodeText(content))),
    settings,
  );
});
