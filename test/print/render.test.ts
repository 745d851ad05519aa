import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { deflateSync } from "fflate";
import { describe, expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { Random } from "../../src/base/random.ts";
import { diagramScene } from "../../src/draw/diagram.ts";
import { pictureOf } from "../../src/draw/picture.ts";
import { pictureScene } from "../../src/draw/picture-scene.ts";
import { svgOf } from "../../src/draw/svg.ts";
import { payloadOf, publicFile, readPayload } from "../../src/formats/link.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { fileOf } from "../../src/formats/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { InputError, parse, stringify } from "../../src/index.ts";
import { solve } from "../../src/solve/solve.ts";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { puzzleOf } from "../support/files.ts";
import { randomFile } from "../support/random-puzzles.ts";

const svg = (puzzle, board) => svgOf(pictureScene(pictureOf(puzzle, board)), "");
const unique = { genre: "nurikabe", grid: "1 .\n. ." };

describe.each(GENRES)("$id", (genre) => {
  test("is drawn, and differently with its solution", () => {
    const [puzzle] = parse(exampleFile(genre));
    const solved = svg(puzzle, finish(solve(puzzle, new Budget())).solutions[0]);
    expect(solved).not.toBe(svg(puzzle));
    expect(solved).not.toMatch(/NaN|undefined|Infinity|opacity/);
  });

  test("keeps every clue through a file and through a link", () => {
    const random = new Random(genre.id);
    const others = genre.gridless
      ? []
      : [1, 3, 5].map((height) => puzzleOf(genre, randomFile(genre, random, height, 4)));
    for (const puzzle of [...parse(exampleFile(genre)), ...others]) {
      const [again] = parse(stringify(puzzle));
      const figures = (each) =>
        pictureOf(each)
          .panels[0].figures.map((figure) =>
            JSON.stringify({
              ...figure,
              grid: undefined,
              segment: figure.segment && [figure.segment.from, figure.segment.to].sort(),
            }),
          )
          .sort();
      expect(figures(again)).toEqual(figures(puzzle));
      expect(fileOf(readPayload(payloadOf(puzzle), GENRES))).toEqual(publicFile(puzzle));
    }
  });
});

test("each edge of a diagram leads rightward", () => {
  const edges = [
    [3, 1],
    [1, 4],
    [3, 2],
    [5, 4],
    [3, 4],
  ];
  const numbers = diagramScene(5, edges).groups[0].shapes.filter((shape) => "text" in shape);
  for (const [left, right] of edges) expect(numbers[left - 1].x).toBeLessThan(numbers[right - 1].x);
});

describe("links", () => {
  test("of version 1 still open", () => {
    expect(
      fileOf(readPayload("1.q1ZKyy_KTSxRsjLUUUpPzStKVbJSyistysxOTEpV0lEqySzJAQmdWwnkpBdlpgDZhgp6MXl6IEKpFgA", GENRES)),
    ).toEqual({ format: 1, genre: "nurikabe", title: "Ω", grid: "1 .\n. .\n" });
  });

  test("carry any title", () => {
    const [puzzle] = parse(JSON.stringify(unique));
    const property = fc.property(fc.string({ unit: "grapheme", minLength: 1 }), (text) => {
      const title = `a${text}`;
      expect(readPayload(payloadOf(puzzle.attach({ title })), GENRES).attached.title).toBe(title);
      expect(parse(stringify(puzzle.attach({ title: `${title} b\n` })))[0].attached.title).toBe(`${title} b\n`);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test("that are damaged, too new or inflate without end are refused", () => {
    const bomb = Buffer.from(deflateSync(Buffer.from(`"${" ".repeat(20_000_000)}"`))).toString("base64url");
    for (const payload of ["", "1.", "1.AAAA", "2.AAAA", `1.${bomb}`])
      expect(() => readPayload(payload, GENRES)).toThrow(InputError);
  });
});

describe("render", () => {
  test("keeps a user's text as text", () => {
    const file = { genre: "short-answer", title: "</title><script>", question: "1 < 2 & \x01?", answer: 1 };
    const { stdout } = gridwright(["render", "-"], { input: stream(file) });
    expect(stdout).toContain("<title>&#60;/title&#62;&#60;script&#62;</title>");
    expect(stdout).toContain("1 &#60; 2 &#38;  ?");
  });

  test("writes PNG, and numbers the files of several puzzles", () => {
    const cwd = folderWith({ "two.yaml": stream(unique, unique) });
    expect(gridwright(["render", "two.yaml", "--solution", "-o", "out.png"], { cwd }).status).toBe(0);
    expect(readdirSync(cwd).sort()).toEqual(["out-1.png", "out-2.png", "two.yaml"]);
    expect(readFileSync(join(cwd, "out-1.png")).subarray(1, 4).toString()).toBe("PNG");
  });

  test("warns of characters that no font has, and of a font that is not there", () => {
    const cwd = folderWith({});
    const input = stream({ genre: "short-answer", question: "Is ♞ ∈ ⌊x⌋?" });
    const draw = (...args) => gridwright(["render", "-", "-o", "out.png", ...args], { cwd, input });
    expect(draw()).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/No font has ♞ \(U\+265E\).*--font FILE/),
    });
    expect(draw("--font", "absent.ttf")).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no such font file/),
    });
  });

  test.each([
    [["-o", "out.gif"], unique, 2, /must end in .svg or .png/],
    [["-o", "absent/out.svg"], unique, 2, /its folder does not exist/],
    [["-o", "out.svg", "--solution"], { ...unique, grid: "1 1" }, 1, /no solution/],
  ])("%j fails with its cause, and leaves no file", (args, file, expected, message) => {
    const cwd = folderWith({});
    const { status, stderr } = gridwright(["render", "-", ...args], { cwd, input: stream(file) });
    expect([status, stderr, readdirSync(cwd)]).toEqual([expected, expect.stringMatching(message), []]);
  });
});
