import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Random } from "../../src/base/random.ts";
import { payloadOf } from "../../src/formats/link.ts";
import { writePenpa } from "../../src/formats/links/penpa/write.ts";
import { FORMATS } from "../../src/formats/links/puzzlink/formats.ts";
import { writePuzzlink } from "../../src/formats/links/puzzlink/write.ts";
import { GENRES } from "../../src/genres/index.ts";
import { InputError, parse } from "../../src/index.ts";
import { puzzleOf } from "../support/files.ts";
import { cluesIn, inflated, penpaLinkOf, penpaSheet, read, SHIPPED } from "../support/links.ts";
import { randomFile } from "../support/random-puzzles.ts";

const ROUNDS = Number(process.env.ROUNDS ?? 1);
const holds = (numRuns, property) => fc.assert(property, { seed: 25, numRuns: ROUNDS * numRuns });
const puzzlesOf = (genre, side = fc.integer({ min: 2, max: 9 })) =>
  fc
    .tuple(fc.nat(), side, side)
    .map(([seed, height, width]) => randomFile(genre, new Random(`${seed}`), height, width));

/** Given lines that overlap say the same as fewer, so they are compared step by step. */
function meaningOf(puzzle) {
  const { given, ...clues } = cluesIn(puzzle);
  const steps = (given ?? []).flatMap((segment) => {
    const [y, x, toY, toX] = segment.match(/\d+/g).map(Number);
    const [length, down, across] = [Math.max(toY - y, Math.abs(toX - x)), Math.sign(toY - y), Math.sign(toX - x)];
    return Array.from({ length }, (_, i) => `${y + i * down},${x + i * across} ${down},${across}`);
  });
  return { ...clues, steps: new Set(steps) };
}

describe("a Penpa+ link gives back", () => {
  test.each(GENRES.map((genre) => [genre.id, genre]))("the shipped puzzles of %s", (_, genre) => {
    const puzzles = SHIPPED.filter((puzzle) => puzzle.genre === genre);
    expect(puzzles.length).toBeGreaterThan(0);
    for (const puzzle of puzzles) {
      expect(read(writePenpa(puzzle, puzzle.attached.solution).link)).toEqual({ ...cluesIn(puzzle), warnings: [] });
      expect(writePenpa(puzzle).link).not.toContain("&a=");
    }
  });

  test.each(GENRES.filter(({ gridless }) => !gridless).map((genre) => [genre.id, genre]))("random %s", (_, genre) => {
    holds(
      15,
      fc.property(puzzlesOf(genre), (file) => {
        const puzzle = puzzleOf(genre, file);
        const [back] = parse(writePenpa(puzzle).link, { onWarning: expect.unreachable });
        expect(meaningOf(back)).toEqual(meaningOf(puzzle));
      }),
    );
  });

  test("any title, which stays text", () => {
    const pieces = fc.constantFrom("z", "zO", "zZ", "null", ",", "%2C", "&amp;", "<b>", '"line"', "数", " ", "=", "$&");
    const titles = fc.string({ unit: pieces }).map((text) => `a${text}z`);
    holds(
      100,
      fc.property(titles, (title) => {
        const { link } = writePenpa(SHIPPED[0].attach({ title, author: title, source: "javascript:alert(1)" }));
        expect(parse(link)[0].attached).toMatchObject({ title, author: title, source: undefined });
        expect(inflated(link, "p")).not.toContain("<");
      }),
    );
  });
});

/** A random file less what puzz.link has no place for. */
function forPuzzlink({ id }, { holds: canHold, keys = [] }, file) {
  // A room's number has no place of its own, so only the first cell's survives as it is.
  const isInRooms = ["heyawake", "aqre", "country-road"].includes(id);
  const rows = file.grid
    .trim()
    .split("\n")
    .map((row) => row.trim().split(/\s+/));
  const kept = (token, y, x) => {
    if (id === "kakuro")
      return token === "." && y * x > 0 ? "." : rows[y][x + 1] === "." && y > 0 ? `\\${4 * x + y}` : "#";
    // A lone ? has a rule of its own in Tapa.
    return canHold(token) && !(isInRooms && y + x > 0) && !(id === "tapa" && token === "?") ? token : ".";
  };
  const own = Object.fromEntries(Object.entries(file).filter(([key]) => keys.includes(key) && id !== "sudoku"));
  const runs = (list, length) =>
    list.map((_, i) => (i % 3 === 0 ? 0 : i % 3 === 1 || length < 3 ? length : "1/17")).join(" ");
  return {
    ...own,
    ...(id === "nonogram" && { top: runs(rows[0], rows.length), left: runs(rows, rows[0].length) }),
    grid: rows.map((row, y) => `${row.map((token, x) => kept(token, y, x)).join(" ")}\n`).join(""),
  };
}

test.each(FORMATS.map((format) => [format.genre, format]))("a puzz.link link gives back random %s", (id, format) => {
  const genre = GENRES.find((each) => each.id === id);
  const files = id === "sudoku" ? puzzlesOf(genre, fc.constantFrom(4, 6, 9)) : puzzlesOf(genre);
  holds(
    30,
    fc.property(files, (file) => {
      const puzzle = puzzleOf(genre, forPuzzlink(genre, format, file));
      expect(read(writePuzzlink(puzzle).link)).toEqual({ ...cluesIn(puzzle), warnings: [] });
    }),
  );
});

test("no link tells a solution, meta or a hidden rule", () => {
  const [shipped] = SHIPPED.filter(({ genre }) => genre.id === "mysterious-fillomino");
  const [secret] = parse(`#/play/${payloadOf(shipped)}`, { set: { variant: "sashigane" } });
  const full = secret.attach({ solution: shipped.attached.solution, meta: { note: "private" } });
  const bare = shipped.attach({ solution: undefined, meta: undefined });
  for (const write of [payloadOf, writePenpa, writePuzzlink]) expect(write(full)).toEqual(write(bare));
});

describe("a reader throws nothing but InputError", () => {
  const genres = fc.constantFrom(...GENRES.map(({ id }) => id));
  const survives = (link, genre) => {
    try {
      expect(parse(link, { genre, onWarning: () => undefined }).length).toBeLessThan(9);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  const edits = (unit) => fc.array(fc.tuple(fc.nat(), fc.nat(3), unit), { minLength: 1, maxLength: 4 });
  const edited = (text, changes) =>
    changes.reduce((now, [place, cut, added]) => {
      const start = place % (now.length + 1);
      return now.slice(0, start) + added + now.slice(start + cut);
    }, text);

  test("for any puzz.link body", () => {
    const body = fc.string({ unit: fc.constantFrom(..."0123456789abcfghiz.-+=@%*$/&?!"), maxLength: 40 });
    const ids = fc.constantFrom(...FORMATS.flatMap((format) => format.ids));
    holds(
      1000,
      fc.property(ids, fc.nat(5), fc.nat(5), body, (...parts) => survives(`https://puzz.link/p?${parts.join("/")}`)),
    );
  });

  test("for a damaged address of any kind", () => {
    const [puzzle] = SHIPPED.filter(({ genre }) => genre.id === "heyawake");
    const links = fc.constantFrom(writePenpa(puzzle).link, writePuzzlink(puzzle).link, `#/play/${payloadOf(puzzle)}`);
    holds(
      500,
      fc.property(links, edits(fc.string({ maxLength: 2 })), (link, changes) => survives(edited(link, changes))),
    );
  });

  test("for a damaged Penpa+ text", () => {
    const texts = fc.constantFrom(...SHIPPED.map((puzzle) => inflated(writePenpa(puzzle).link, "p")));
    const unit = fc.constantFrom("", "0", "7", "99", "-", ",", "\n", "z", "zO", '"', "[]", "{}", "e9", ".5");
    holds(
      600,
      fc.property(texts, edits(unit), genres, (text, changes, genre) =>
        survives(penpaLinkOf(edited(text.replace(/,[^,]{200,},/, ",,"), changes)), genre),
      ),
    );
  });

  test("for any drawing, as any genre", () => {
    const { link, block } = penpaSheet(3, 4);
    const point = fc.oneof(fc.constantFrom(...block(0, 0, 3, 4)), fc.nat(4 * 56 - 1), fc.nat(12 * 56 - 1));
    const text = fc.constantFrom(1, "2", "?", " ", "", "<", "1_2", "3/1", "Turns: x", "Right", "9999999", null, [1]);
    const shape = fc.constantFrom("circle_M", "square_L", "inequality", "ox_B", "arrow_S", "arrow_cross");
    const entry = (first, second, third) => fc.tuple(first, second, third);
    const layerOf = (key, value) => fc.dictionary(key.map(String), value, { maxKeys: 6 });
    const lines = layerOf(fc.array(point, { minLength: 1, maxLength: 2 }), fc.nat(3));
    const paths = fc.array(fc.array(point, { maxLength: 4 }), { maxLength: 2 });
    const texts = layerOf(point, entry(text, fc.nat(7), fc.constantFrom("1", "2", "4", "8")));
    const layers = fc.record(
      {
        surface: layerOf(point, fc.nat(5)),
        symbol: layerOf(point, entry(fc.oneof(fc.nat(9), fc.array(fc.nat(1))), shape, fc.nat(2))),
        ...{ number: texts, numberS: texts, line: lines, lineE: lines, cage: lines, deletelineE: lines },
        ...{ thermo: paths, killercages: paths, wall: fc.oneof(lines, fc.jsonValue({ maxDepth: 1 })) },
      },
      { requiredKeys: [] },
    );
    const cells = fc.subarray(block(0, 0, 3, 4), { minLength: 1 });
    const look = fc.record({ cells, grid: fc.constantFrom("121", "322"), view: fc.constantFrom("0,1,1", "90,-1,1") });
    holds(
      1500,
      fc.property(layers, look, genres, (drawn, options, genre) => survives(link(drawn, options), genre)),
    );
  });
});
