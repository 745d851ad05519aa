import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderWith, gridwright, stream } from "../support/command.ts";
import { contestText, sampleFile } from "../support/paper-contest.ts";
import { readPdf } from "../support/pdf.ts";

/** A folder with these files, and ways to print in it and to read the result. */
function desk(files) {
  const cwd = folderWith(files);
  return {
    print: (...args) => gridwright(["booklet", ...args], { cwd }),
    read: (name, password = undefined) => readPdf(readFileSync(join(cwd, name)), password),
    textOf: (name) => readFileSync(join(cwd, name), "utf8"),
    made: () => readdirSync(cwd).filter((name) => !(name in files)),
    cwd,
  };
}

const mixed = stream(sampleFile("nurikabe", 1), sampleFile("slitherlink", 1), sampleFile("nurikabe", 2));

test("a contest gives three booklets, and a strong password that is kept", async () => {
  const { print, read, textOf, made } = desk({ "c.yaml": contestText() });
  const first = print("c.yaml", "-o", "out.pdf");
  expect([first.status, first.stderr]).toEqual([0, ""]);
  expect(made()).toEqual(["c.password", "out-instructions.pdf", "out-solutions.pdf", "out.pdf"]);
  for (const name of made()) expect(first.stdout).toContain(name);
  const password = textOf("c.password").trim();
  expect(password.length).toBeGreaterThan(19);
  expect(first.stdout).toContain(password);
  await expect(read("out.pdf")).rejects.toThrow(/password/i);
  expect((await read("out.pdf", password)).text).toContain("Count down from nine.");
  expect((await read("out-solutions.pdf")).text).toContain("987654321");
  expect((await read("out-instructions.pdf")).text).not.toContain("Count down");

  const again = print("c.yaml", "--kind", "puzzles", "--password", "something else", "-o", "again.pdf");
  expect(again.stderr).toMatch(/--password is not used.*c\.password/);
  expect((await read("again.pdf", password)).pages).not.toEqual([]);
});

test("a contest's first password may be chosen, with a warning if it is short", async () => {
  const { print, read, textOf } = desk({ "c.yaml": contestText() });
  expect(print("c.yaml", "--kind", "puzzles", "--password", "sésame", "-o", "out.pdf").stderr).toContain("short");
  expect(textOf("c.password")).toBe("sésame\n");
  expect((await read("out.pdf", "sésame")).text).toContain("Puzzle booklet");
});

test("an unsound contest gets its instructions, and nothing else", () => {
  const puzzles = [{ points: 5, puzzle: { genre: "nurikabe", grid: "2 .\n. .", key: ["r1"] } }];
  const { print, made } = desk({ "c.yaml": contestText({ puzzles }) });
  expect(print("c.yaml", "-o", "out.pdf")).toMatchObject({ status: 2, stderr: expect.stringContaining("Puzzle 1") });
  expect(print("c.yaml", "--kind", "instructions", "-o", "rules.pdf").status).toBe(0);
  expect(made()).toEqual(["rules.pdf"]);
});

test("puzzle files give a collection, genre by genre", async () => {
  const { print, read } = desk({ "p.yaml": mixed });
  const options = ["--title", "Ψ & <Co>", "--paper", "Letter", "--password", "open up"];
  expect(print("p.yaml", ...options, "-o", "out.pdf")).toMatchObject({ status: 0, stderr: "" });
  const { pages, outline, text } = await read("out.pdf", "open up");
  expect(pages[0].size).toEqual([612, 792]);
  expect(text).toContain("Collection Ψ & <Co> Contents");
  expect(outline.slice(1).map(({ title, nested }) => [title, ...nested])).toEqual([
    ["Nurikabe", "Puzzle 1", "Puzzle 2"],
    ["Slitherlink", "Puzzle 3"],
  ]);
});

test("puzzle files give the other kinds too, with the lines and keys that `key` gives", async () => {
  const { print, read, cwd } = desk({ "p.yaml": mixed });
  for (const kind of ["instructions", "puzzles", "solutions"])
    expect(print("p.yaml", "--kind", kind, "-o", `${kind}.pdf`).status).toBe(0);
  const reports = gridwright(["key", "p.yaml", "--json"], { cwd }).json();
  const solutions = await read("solutions.pdf");
  for (const { keys } of reports) expect(solutions.text).toContain(`Key ${keys[0]}`);
  const boxes = reports[0].lines.map((line) => line.replace("r", "Row ").replace("c", "Column ")).join(" ");
  expect((await read("puzzles.pdf")).text).toContain(boxes);
  expect((await read("instructions.pdf")).text).not.toMatch(/Test information|points/);
});

test("a puzzle without one solution is printed unsolved, and the status says so", async () => {
  const { print, read } = desk({
    "p.yaml": stream(sampleFile("nurikabe", 1), { genre: "nurikabe", grid: "2 .\n. ." }),
  });
  const { status, stderr } = print("p.yaml", "--kind", "solutions", "-o", "out.pdf");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^p\.yaml:4: It has more than one solution/)]);
  expect((await read("out.pdf")).text).toContain("Unsolved It has more than one solution.");
});

test("a plug-in's genre is printed", async () => {
  const { print, read, cwd } = desk({});
  const plugin = ["--plugin", resolve("examples/masyu.mjs")];
  const input = gridwright([...plugin, "rules", "masyu", "--example"]).stdout;
  expect(gridwright([...plugin, "booklet", "-", "-o", "out.pdf"], { cwd, input }).status).toBe(0);
  expect((await read("out.pdf")).outline[1].title).toBe("Masyu");
  expect(print("--help").stdout).toContain("Examples:");
});

test.each([
  [["p.yaml"], "--output"],
  [["p.yaml", "-o", "out.svg"], "out.svg: The name must end in .pdf"],
  [["p.yaml", "-o", "no/out.pdf"], "its folder does not exist"],
  [["p.yaml", "gone.yaml", "-o", "out.pdf"], "gone.yaml"],
  [["p.yaml", "bad.yaml", "-o", "out.pdf"], "bad.yaml:2"],
  [["p.yaml", "c.yaml", "-o", "out.pdf"], "c.yaml is a contest"],
  [["p.yaml", "-o", "out.pdf", "--paper", "a3"], "a4 or letter"],
  [["p.yaml", "-o", "out.pdf", "--font", "gone.ttf"], "gone.ttf: There is no such font"],
  [["p.yaml", "-o", "out.pdf", "--font", "p.yaml"], "p.yaml: This is no .ttf"],
  [["c.yaml", "-o", "out.pdf", "--password", ""], "empty"],
  [["c.yaml", "-o", "out.pdf", "--password", "smile😀"], "emoji"],
  [["c.yaml", "-o", "out.pdf", "--password", "ｗｉｄｅ"], "full-width"],
])("%j is refused, and writes nothing", (args, message) => {
  const { print, made } = desk({ "p.yaml": mixed, "c.yaml": contestText(), "bad.yaml": "genre: nurikabe\ngrid: 1 z" });
  const { status, stderr } = print(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(made()).toEqual([]);
});

test("solving loads no paper code", () => {
  const hook = "export const resolve = (name, context, next) => (process._rawDebug(name), next(name, context));";
  const spy = `require("node:module").register(${JSON.stringify(`data:text/javascript,${hook}`)});`;
  const { cwd } = desk({ "p.yaml": mixed, "spy.cjs": `if (require("node:worker_threads").isMainThread) ${spy}` });
  const loadedBy = (...args) => gridwright(args, { cwd, env: { NODE_OPTIONS: "--require ./spy.cjs" } }).stderr;
  expect(loadedBy("booklet", "p.yaml", "-o", "out.pdf")).toContain("pdfkit");
  expect(loadedBy("solve", "p.yaml")).not.toMatch(/pdfkit|fontkit/);
});
