import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { penpaSheet } from "../support/links.ts";

const LINK = "https://puzz.link/p?nurikabe/3/3/2m2";
const FILE = { format: 1, genre: "nurikabe", grid: "2 . .\n. . .\n. . 2\n" };
const UNIQUE = { genre: "nurikabe", grid: "1 .\n. .\n" };

test("a puzzle passes through every format, with nothing but the result on standard output", () => {
  const last = ["yaml", "penpa", "link", "json", "puzzlink"].reduce((input, to) => {
    const { status, stdout, stderr } = gridwright(["convert", "-", "--to", to], { input });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout;
  }, LINK);
  expect(last).toBe(`${LINK}\n`);
});

test("a Sudoku's line is an argument, a file or standard input", () => {
  const line = `1.${"0".repeat(78)}9`;
  const cwd = folderWith({ "list.txt": `${line}\r\n${line}\r\n` });
  const { status, stdout } = gridwright(["convert", line, "list.txt", "-", "--to", "line"], { cwd, input: line });
  expect([status, stdout]).toEqual([0, `1${".".repeat(79)}9\n`.repeat(4)]);
});

test("warnings go to standard error, and name the link", () => {
  const { status, json, stderr } = gridwright(["convert", "nurikabe/v:/3/3/2m2", "--to", "json"]);
  expect([status, json()]).toEqual([0, [FILE]]);
  expect(stderr).toMatch(/^nurikabe\/v:\/3\/3\/2m2: warning: .*variant/);
});

test("commands take links as arguments, in lists and in shortcuts", () => {
  const cwd = folderWith({
    "list.txt": `\uFEFF# two and a bad one\r\n${LINK}\r\n\r\nno link\r\nslither/1/1/4\r\n`,
    "puzzle.url": `[InternetShortcut]\r\nIDList=\r\nURL=${LINK}\r\n`,
  });
  const { status, json } = gridwright(["count", "nurikabe/2/2/1i", "list.txt", "puzzle.url", "--json"], { cwd });
  const [{ count }] = gridwright(["count", "-", "--json"], { input: stream(FILE) }).json();
  expect(status).toBe(2);
  expect(json().map((line) => line.count ?? line.error)).toEqual([
    1,
    count,
    expect.stringMatching(/^list.txt:4: "no link" is no link/),
    1,
    count,
  ]);
  expect(gridwright(["render", LINK]).stdout).toContain("<svg");
});

test("--genre and --set supply what a link lacks", () => {
  const link = penpaSheet(1, 3).link({});
  expect(gridwright(["solve", link])).toMatchObject({ status: 2, stderr: expect.stringContaining("--genre GENRE") });
  const named = ["solve", link, "--genre", "greener-grasses", "--json"];
  expect(gridwright(named).json()[0].error).toContain("--set region-size=VALUE");
  expect(gridwright([...named, "--set", "region-size=3"]).json()[0].verdict).toBe("unique");
  expect(gridwright([...named, "--set", "region-size"]).stderr).toContain("key=value");
});

test("--set takes YAML, and bare rows as a layer, for files too", () => {
  const input = stream({ genre: "slitherlink", title: "Old", grid: ". .\n. .\n" });
  const set = ["title=2525", "pieces=a a\na a", "meta={points: 5}"].flatMap((each) => ["--set", each]);
  const { json } = gridwright(["convert", "-", "--to", "json", "--genre", "tetromino-slitherlink", ...set], { input });
  expect(json()).toMatchObject([
    { genre: "tetromino-slitherlink", title: "2525", pieces: "a a\na a\n", meta: { points: 5 } },
  ]);
  expect(gridwright(["convert", LINK, "--set", "titel=x"]).stderr).toContain('Did you mean "title"?');
});

test("-o writes all the puzzles or no file", () => {
  const cwd = folderWith({});
  expect(gridwright(["convert", LINK, "nurikabe/3/3/!", "-o", "out.json"], { cwd }).status).toBe(2);
  expect(existsSync(join(cwd, "out.json"))).toBe(false);
  expect(gridwright(["convert", LINK, "-o", "out.json"], { cwd })).toMatchObject({ status: 0, stdout: "" });
  expect(JSON.parse(readFileSync(join(cwd, "out.json"), "utf8"))).toEqual(FILE);
});

test("an answer check is written only on request, and only for one solution", () => {
  const penpa = (file, ...options) =>
    gridwright(["convert", "-", "--to", "penpa", ...options], { input: stream(file) });
  expect(penpa({ ...UNIQUE, solution: { shading: ". #\n# #\n" } }).stdout).not.toContain("&a=");
  expect(penpa(UNIQUE, "--answer-check").stdout).toContain("&a=");
  expect(penpa({ genre: "nurikabe", grid: "2 .\n. .\n" }, "--answer-check")).toMatchObject({ status: 1, stdout: "" });
  expect(gridwright(["convert", LINK, "--answer-check"]).status).toBe(2);
});

test("a Short Answer's link holds its answer only on request", () => {
  const input = stream({ genre: "short-answer", question: "Six sevens?", answer: 42 });
  const linkWith = (...options) => gridwright(["convert", "-", "--to", "link", ...options], { input }).stdout.trim();
  expect(gridwright(["convert", linkWith(), "--to", "json"]).json()).toEqual([
    { format: 1, genre: "short-answer", question: "Six sevens?" },
  ]);
  expect(gridwright(["solve", linkWith()])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/without its "answer"/),
  });
  expect(gridwright(["solve", linkWith("--answer-check"), "--json"]).json()[0].solution).toEqual({ answer: "42" });
});

describe("a link that is read only in part", () => {
  const VARIANT = "nurikabe/v:/2/2/1i";

  test.each([
    ..."solve count check deduce hint explain rate tidy key render".split(" "),
    "booklet -o out.pdf",
    "convert --to link",
    "convert --to penpa",
    "convert --to puzzlink",
  ])("is refused by %s", (command) => {
    const { status, stdout, stderr } = gridwright([...command.split(" "), VARIANT], { cwd: folderWith({}) });
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/marked as a variant.*--skip-unread/)]);
  });

  test("is solved with --skip-unread, and --json has the warning", () => {
    const { status, json } = gridwright(["solve", VARIANT, "--skip-unread", "--json"]);
    expect([status, json()]).toMatchObject([0, [{ verdict: "unique", warnings: [expect.stringMatching(/variant/)] }]]);
  });
});

describe("an input is not written over with less", () => {
  const text = "genre: nurikabe\ntitle: Mine\ngrid: 1 .\n";

  test.each([
    ["a link", text, "convert x.yaml --to puzzlink -o ./x.yaml"],
    ["a link, by another name", text, "convert x.yaml --to link -o other"],
    ["a file without its comments", `# Keep me\n${text}`, "convert x.yaml -o x.yaml"],
    ["a file, in place of links", `${LINK}\n`, "convert x.yaml -o x.yaml"],
    [
      "a file that cannot hold its faulty answer",
      "genre: futoshiki\ngrid: .\nsolution: {numbers: 7}\n",
      "convert x.yaml -o x.yaml",
    ],
    ["a picture", text, "render x.yaml -o other.svg"],
    ["a booklet", text, "booklet x.yaml -o other.pdf"],
  ])("%s", (_, content, line) => {
    const cwd = folderWith({ "x.yaml": content });
    for (const name of ["other", "other.svg", "other.pdf"]) symlinkSync("x.yaml", join(cwd, name));
    const { status, stderr } = gridwright(line.split(" "), { cwd });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/is an input/)]);
    expect(readFileSync(join(cwd, "x.yaml"), "utf8")).toBe(content);
  });

  test("but may be with more", () => {
    const cwd = folderWith({ "x.yaml": text });
    expect(gridwright(["convert", "x.yaml", "--set", "author=Me", "-o", "x.yaml"], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, "x.yaml"), "utf8")).toContain("title: Mine\nauthor: Me\n");
  });
});
