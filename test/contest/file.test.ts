import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { loadContest } from "../../src/cli/contest/files.ts";
import { guessable } from "../../src/contest/review.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse as parsePuzzles } from "../../src/index.ts";
import { folderWith, gridwright } from "../support/command.ts";
import { contestFile, OPENS, overHttp, samplePuzzle, serveContest, visitor } from "../support/contest.ts";

const sample = (name) => parse(readFileSync(samplePuzzle(name), "utf8"));

function checked(...puzzles) {
  const path = contestFile({ puzzles: puzzles.map((puzzle) => ({ puzzle, points: 10 })) });
  const { status, json } = gridwright(["contest", "check", path, "--json"]);
  return { status, ...json()[0] };
}

test("a # in the introduction is part of it", () => {
  const path = contestFile({ introduction: "HERE" });
  writeFileSync(path, readFileSync(path, "utf8").replace("HERE", "Enter the # of shaded cells."));
  expect(loadContest(path, GENRES).introductionText).toBe("Enter the # of shaded cells.");
});

test("init copies a sample that is ready, open now, and has the plan of the booklet", () => {
  const cwd = folderWith({});
  expect(gridwright(["contest", "init"], { cwd }).status).toBe(0);
  const { status, json } = gridwright(["contest", "check", "contest/contest.yaml", "--json"], { cwd });
  const [{ ready, points, puzzles, warnings }] = json();
  expect([status, ready, points, puzzles.length, warnings]).toEqual([0, true, 2525, 25, []]);
  expect(new Set(puzzles.map(({ genre }) => genre)).size).toBe(13);
  expect(puzzles.slice(0, 24).flatMap((puzzle) => puzzle.warnings)).toEqual([]);
  const { opens, closes, minutes } = loadContest(join(cwd, "contest/contest.yaml"), GENRES);
  expect([opens <= Date.now(), Date.now() < closes, minutes]).toEqual([true, true, 125]);
  expect(gridwright(["contest", "init"], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/exists already/),
  });
});

test("the demo can be started at once", async () => {
  const { address } = await serveContest(["demo"], {});
  const ada = visitor(overHttp(() => address));
  await ada.register("Ada");
  await ada.post("start");
  expect((await ada.get("puzzles")).json.puzzles).toHaveLength(25);
});

describe("check", () => {
  const nurikabe = sample("no-touch-nurikabe-1");

  test("refuses what is ambiguous, has no solution, or has a wrong one in its file", () => {
    const shading = ". . .\n. . .\n. . .\n";
    const { status, ready, puzzles } = checked(
      { genre: "nurikabe", grid: ". . .\n. 3 .\n. . .\n", key: ["r1"] },
      { genre: "nurikabe", grid: "1 1\n. .\n", key: ["r1"] },
      { genre: "nurikabe", grid: "2 . .\n. . .\n3 . .\n", key: ["r1"], solution: { shading } },
    );
    expect([status, ready]).toEqual([1, false]);
    expect(puzzles.map(({ faults }) => faults.join())).toEqual(
      [/more than one/, /no solution/, /"solution" in its file is wrong/].map((cause) => expect.stringMatching(cause)),
    );
  });

  test("insists on key lines and on the variant, and says what to write", () => {
    const mystery = sample("mysterious-fillomino-1");
    const { status, puzzles } = checked({ ...nurikabe, key: undefined }, { ...mystery, variant: undefined });
    expect(status).toBe(1);
    const [key, variant] = puzzles.map(({ faults }) => parse(faults[0].split("the puzzle: ")[1]));
    expect(variant).toEqual({ variant: mystery.variant });
    expect(checked({ ...nurikabe, ...key }).ready).toBe(true);
  });

  test("refuses a variant that the example does not show", () => {
    const [first, second] = [sample("mysterious-fillomino-1"), sample("mysterious-fillomino-2")];
    expect(first.variant).not.toBe(second.variant);
    expect(checked({ ...first, example: second.example }).puzzles[0].faults.join()).toMatch(
      /what entrants see points to/,
    );
  });

  test("warns of a key that is easy to guess, of a repeat, and of a closed window", () => {
    const small = { genre: "nurikabe", grid: "2 . .\n. . .\n3 . .\n", key: ["r1"] };
    const path = contestFile({
      opens: "2020-01-01 00:00 UTC",
      closes: "2020-01-01 00:30 UTC",
      puzzles: [small, nurikabe].map((puzzle) => ({ puzzle, points: 1 })),
      genres: { "No-Touch Nurikabe": { practice: { puzzle: nurikabe } } },
    });
    const { status, stdout } = gridwright(["contest", "check", path]);
    expect(status).toBe(0);
    for (const warning of [
      /contest.yaml:\d+: Its key is easy to guess/,
      /same as the practice puzzle/,
      /window closed/,
      /shorter than 60/,
    ])
      expect(stdout).toMatch(warning);
  });

  test("knows keys that the clues or a habit would give", () => {
    const [puzzle] = parsePuzzles("genre: futoshiki\ngrid: |\n  1 2 3 .\n  . . . .\n  . . . .\n  . . . .\nkey: [r1]");
    expect(guessable({ puzzle, keys: ["1234"] })).toMatch(/the clues give/);
    expect(guessable({ puzzle, keys: ["1111"] })).toMatch(/the same/);
  });
});

describe("the file", () => {
  test.each(["2030-01-01 00:00 UTC", "2030-01-01T05:30:00+05:30", "2029-12-31 19:00 GMT-5", "2030-01-01 1:00 +0100"])(
    "gives a moment as %s",
    (opens) => expect(loadContest(contestFile({ opens }), GENRES).opens).toBe(OPENS),
  );

  test.each([
    [{ opens: "2030-01-01 09:00" }, /contest.yaml:2: opens: it needs a time and a zone/],
    [{ opens: "01/02/2030 09:00 UTC" }, /is no moment/],
    [{ opens: "2029-02-30 09:00 UTC" }, /not in the calendar/],
    [{ opens: "2029-13-01 09:00 UTC" }, /not in the calendar/],
    [{ closes: "2029-01-01 09:00 UTC" }, /must come after/],
    [{ format: 3, novelty: 1 }, /Upgrade Gridwright/],
    [{ minuts: 5 }, /Did you mean "minutes"/],
    [{ ladder: [40, 70] }, /at most the step before/],
    [{ puzzles: [] }, /1 to 500 puzzles/],
    [{ puzzles: [{ file: "gone.yaml", points: 1 }] }, /contest.yaml:7: .*gone.yaml: There is no such file/],
    [{ puzzles: [{ file: "ragged.yaml", points: 1 }] }, /ragged.yaml:4: grid: row 2/],
    [{ puzzles: [{ file: "two.yaml", points: 1 }] }, /holds 2 puzzles. Give "id"/],
    [{ puzzles: [{ file: "two.yaml", id: "frist", points: 1 }] }, /Did you mean "first"/],
    [{ genres: { kurotto: { background: "x" } } }, /No puzzle of the contest is a Kurotto/],
  ])("with %j is refused with its cause and place", (changes, cause) => {
    const files = {
      "ragged.yaml": "genre: nurikabe\ngrid: |\n  1 . .\n  . .\n  . . .\n",
      "two.yaml": ["first", "second"].map((id) => `id: ${id}\ngenre: nurikabe\ngrid: 1 .\n`).join("---\n"),
    };
    expect(() => loadContest(contestFile(changes, files), GENRES)).toThrow(cause);
  });
});

describe("check --write", () => {
  const ROWS = '"2 . .\\n. . .\\n3 . ."';
  const BLOCK = "grid: |\n  2 . .\n  . . .\n  3 . .\n";
  const TERMS = "title: T\nopens: 2030-01-01 00:00 UTC\ncloses: 2030-01-02 00:00 UTC\nminutes: 5\n";
  const FILES = {
    "block.yaml": `# Mine\ngenre: nurikabe  # the classic\n\n# Drawn on a train\n${BLOCK}`,
    "windows.yaml": `Genre : nurikabe\n${BLOCK}`.replaceAll("\n", "\r\n"),
    "last.yaml": `${BLOCK}genre: nurikabe`,
    "empty.yaml": `genre: nurikabe\nkey: []  # to do\n${BLOCK}`,
    "many.yaml": ["a", "b", "unused"].map((id) => `---\nid: ${id}\ngenre: nurikabe\n${BLOCK}`).join(""),
    "line.json": `{"meta": {"genre": "mine"}, "genre": "nurikabe", "grid": ${ROWS}}\n`,
    "pretty.json": `{\n  "genre": "nurikabe",\n  "grid": ${ROWS}\n}\n`,
    "marked.yaml": `genre: nurikabe\nkey: [r3]\n${BLOCK}`,
  };
  const named = Object.keys(FILES).flatMap((file) =>
    file === "many.yaml" ? ["a", "b", "a"].map((id) => `file: ${file}, id: ${id}`) : `file: ${file}`,
  );
  const contest = [
    `${TERMS}puzzles:  # in order`,
    ...named.map((source) => `  - { points: 1, ${source} }`),
    `  - { points: 1, puzzle: { genre: nurikabe, grid: ${ROWS} } }`,
    `  - points: 1\n    puzzle:\n      genre: nurikabe\n      grid: ${ROWS}\n`,
  ].join("\n");

  test("adds the lines that the check chose, however the files are laid out, and changes nothing else", () => {
    const before = { ...FILES, "contest.yaml": contest };
    const cwd = folderWith(before);
    const check = (...flags) => gridwright(["contest", "check", "contest.yaml", "--json", ...flags], { cwd }).json()[0];
    const [, chosen] = check().puzzles[0].faults[0].match(/key: \[(.*)\]/);
    const { ready, written } = check("--write");
    expect([ready, written.length, written[0].lines.join(", ")]).toEqual([true, 10, chosen]);
    const texts = () => Object.keys(before).map((name) => readFileSync(join(cwd, name), "utf8"));
    const after = texts();
    const keyless = (text) => text.replace(/\r?\n *"?key"?: \[.*?\],?|"?key"?: \[.*?\], /g, "");
    expect(after.map(keyless)).toEqual(Object.values(before).map(keyless));
    expect(after[0]).toContain(`# the classic\nkey: [${chosen}]\n\n# Drawn`);
    expect(after[1]).not.toMatch(/[^\r]\n/);
    expect(after[4].match(/key:/g)).toHaveLength(2);
    expect(JSON.parse(after[6]).key).toEqual(written[0].lines);
    expect([check("--write").written, texts()]).toEqual([[], after]);
  });

  test("leaves a puzzle alone that is not sound", () => {
    const text = "genre: nurikabe\ngrid: |\n  2 .\n  . .\n";
    const cwd = folderWith({ "contest.yaml": `${TERMS}puzzles: [{ points: 1, file: a.yaml }]`, "a.yaml": text });
    expect(gridwright(["contest", "check", "contest.yaml", "--write"], { cwd }).status).toBe(1);
    expect(readFileSync(join(cwd, "a.yaml"), "utf8")).toBe(text);
  });
});
