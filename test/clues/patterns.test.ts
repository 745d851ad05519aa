import { expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { enciphered } from "../../src/clues/cipher.ts";
import { patternToken } from "../../src/clues/patterns.ts";
import { arrow, letter, number, numberToken } from "../../src/clues/tokens.ts";
import { Grid } from "../../src/grid/grid.ts";
import { InputError } from "../../src/index.ts";

const grid = Grid.of(10, 10);
const kakuro = patternToken("{down}\\{across}", { optional: true });
const pair = patternToken("{cells}/{corners}", { look: "pair" });
const [circled, list, pointing] = ["o{number}", "{numbers}", "{number}{arrows}"].map((text) => patternToken(text));
const partsOf = (kind, token) => (kind.read(token) === undefined ? undefined : kind.parts.of(kind.read(token)));
const figureOf = (kind, token) => kind.figure(7, kind.read(token));

test.each([
  [number, "12", { number: 12 }],
  [letter, "Q", { letter: "Q" }],
  [arrow, "2v", { number: 2, arrow: 2 }],
  [arrow, "?^", { arrow: 0 }],
  [pointing, "3<^", { number: 3, arrows: [0, 3] }],
  [pointing, "3^^", undefined],
  [pointing, "3", undefined],
  [circled, "o?", {}],
  [circled, "o1234567", undefined],
  [kakuro, "16\\", { down: 16 }],
  [kakuro, "\\24", { across: 24 }],
  [pair, "5/", undefined],
  [pair, "?/0", { corners: 0 }],
  [list, "0", { numbers: [] }],
  [list, "1/2/?", { numbers: [1, 2, undefined] }],
  [list, "1//2", undefined],
  [patternToken("[{letter}+]"), "[A+]", { letter: "A" }],
  [patternToken("[{letter}+]"), "A", undefined],
  [enciphered(number), "A", { letter: "A" }],
  [enciphered(number), "A1", undefined],
  [enciphered(numberToken({ most: 3 })), "0A", undefined],
  [enciphered(arrow), "B>", { letter: "B", arrow: 1 }],
  [enciphered(patternToken("S{rank}/{number}")), "S1/S", { rank: 1, letter: "S" }],
  [enciphered(patternToken("S{rank}/{number}")), "SA/1", undefined],
])("case %#: a token comes apart", (kind, token, parts) => expect(partsOf(kind, token)).toStrictEqual(parts));

test.each([
  ["{a}{b}", /where \{a\} ends/],
  ["{numbers}/{number}", /where \{numbers\} ends/],
  ["{arrows}v", /where \{arrows\} ends/],
  ["{number}.", /cannot hold "\."/],
  ["1{letter}", /cannot hold "1"/],
  ["{number", /brace/],
  ["abc", /needs a part/],
  ["{a}-{a}", /twice/],
  ["{constructor}", /cannot call/],
  ["{a}-{b}-{c}-{d}-{e}", /more than 4 parts/],
  [`{${"a".repeat(60)}}`, /longer/],
])("the pattern %s is refused", (pattern, cause) => expect(() => patternToken(pattern)).toThrow(cause));

test("every pattern that is accepted reads, writes and offers its own tokens", () => {
  const random = new Random("patterns");
  const bits = ["{number}", "{a}", "{b}", "{letter}", "{arrow}", "{arrows}", "{numbers}", ..."o/\\+*(|$^vS-]"];
  let accepted = 0;
  for (let round = 0; round < 400; round++) {
    const pattern = Array.from({ length: random.int(1, 6) }, () => random.pick(bits)).join("");
    let plain = number;
    try {
      plain = patternToken(pattern, { optional: random.chance(0.1) });
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      continue;
    }
    accepted++;
    const { names } = plain.parts;
    for (const kind of names.includes("number") && !names.includes("letter") ? [plain, enciphered(plain)] : [plain]) {
      const offers = kind.sharper(".", Grid.of(128, 128));
      expect(offers.length, pattern).toBeGreaterThan(0);
      expect(offers.length, pattern).toBeLessThan(510);
      const changed = kind.samples.flatMap((token) => [...(kind.vaguer?.(token) ?? []), ...kind.sharper(token, grid)]);
      for (const token of [...kind.samples, ...random.shuffled([...offers, ...changed]).slice(0, 20)]) {
        const parts = partsOf(kind, token);
        expect(parts, `${token} of ${pattern}`).toBeDefined();
        expect(partsOf(kind, kind.parts.write(parts)), `${token} of ${pattern}`).toEqual(parts);
      }
    }
  }
  expect(accepted).toBeGreaterThan(100);
});

test("clues sharpen and soften one number at a time", () => {
  expect(circled.sharper("o", grid)).toContain("o3");
  expect(circled.sharper("o3", grid)).toEqual([]);
  expect(pair.sharper("?/?", grid)).toContain("5/?");
  expect(pair.sharper("5/?", grid)).toContain("5/1");
  expect(pair.vaguer("5/1")).toEqual(["?/1", "5/?"]);
  expect(kakuro.sharper("45\\", grid)).toContain("45\\45");
  expect(list.sharper(".", grid)).toEqual(expect.arrayContaining(["0", "8", "1/5", "1/1/1/1"]));
  expect(list.sharper(".", grid)).not.toContain("2/1");
  expect([list.vaguer("1/2"), list.vaguer("0")]).toEqual([["?/2", "1/?"], []]);
});

test("a token is drawn in its look", () => {
  expect(figureOf(circled, "o3")).toEqual({ shape: "clue", cell: 7, text: "3", circled: true });
  expect(figureOf(pair, "5/?")).toEqual({ shape: "clue-pair", cell: 7, circled: "5", plain: "?" });
  expect(figureOf(kakuro, "\\24")).toMatchObject({ look: "split", texts: ["", "24"] });
  expect(figureOf(enciphered(circled), "oC")).toEqual({ shape: "clue", cell: 7, text: "C", circled: true });
  expect(figureOf(enciphered(numberToken({ least: 7, most: 9 })), "B")).toMatchObject({ cell: 7, text: "B" });
});
