import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { replaceSite } from "../../src/cli/collection/site-folder.ts";
import { collectionText, OTHER, SOLUTION, SOUND } from "../support/collection.ts";
import { folderWith, gridwright } from "../support/command.ts";
import { readPdf } from "../support/pdf.ts";

const BOTH = [
  ["booklet", "c.yaml", "-o", "out.pdf"],
  ["site", "c.yaml", "-o", "out"],
];

describe("a site's folder", () => {
  const filesOf = (texts) => new Map(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
  const textsIn = (folder) =>
    Object.fromEntries(
      readdirSync(folder)
        .filter((name) => name !== "gridwright-site.json")
        .map((name) => [name, readFileSync(join(folder, name), "utf8")]),
    );

  test("loses only what an earlier run wrote, and nobody has changed", async () => {
    const folder = folderWith({ CNAME: "mine" });
    await replaceSite(folder, filesOf({ "a.js": "1\n", "old.js": "1", "edited.js": "1" }));
    writeFileSync(join(folder, "edited.js"), "mine");
    writeFileSync(join(folder, "a.js"), "1\r\n");
    await replaceSite(folder, filesOf({ "a.js": "2" }));
    expect(textsIn(folder)).toEqual({ CNAME: "mine", "a.js": "2", "edited.js": "mine" });
  });

  test.each(["index.html", "a.js", "gridwright-site.json"])("is left alone if the user wrote %s", async (name) => {
    const folder = folderWith({});
    await replaceSite(folder, filesOf({ "a.js": "1" }));
    writeFileSync(join(folder, name), "mine");
    const before = textsIn(folder);
    await expect(replaceSite(folder, filesOf({ "b.js": "2", "a.js": "2", "index.html": "2" }))).rejects.toThrow(name);
    expect(textsIn(folder)).toEqual(before);
    expect(readFileSync(join(folder, name), "utf8")).toBe("mine");
  });

  test("is no file, and has no folder replaced", async () => {
    const folder = folderWith({ file: "mine" });
    mkdirSync(join(folder, "a.js"));
    await expect(replaceSite(join(folder, "file"), filesOf({}))).rejects.toThrow(/it is a file/);
    await expect(replaceSite(folder, filesOf({ "a.js": "1" }))).rejects.toThrow(/did not write/);
  });
});

test("a site holds only the clues, and after a second run only those of today", () => {
  const secrets = { solution: SOLUTION, meta: { note: "hush-hush" }, source: "hush-hush", id: "hush-hush" };
  const question = { puzzles: [{ puzzle: { genre: "short-answer", question: "Which?", answer: 918273645 } }] };
  const genres = [{ genre: "mine", puzzles: [{ puzzle: { ...SOUND, ...secrets } }] }, question];
  const cwd = folderWith({
    "c.yaml": JSON.stringify({ title: "</title>$&", genres }),
    "g.yaml": JSON.stringify({ genre: "mine", base: "nurikabe", example: { ...SOUND, ...secrets } }),
  });
  const textOf = (name) => readFileSync(join(cwd, "out", name), "utf8");
  const files = () => JSON.parse(textOf("collection.json")).chapters.map(({ puzzles }) => puzzles[0].file);
  const first = gridwright(["--plugin", "g.yaml", ...BOTH[1]], { cwd });
  expect(first).toMatchObject({ status: 0, stderr: expect.stringMatching(/cannot check a reply/) });
  expect(files()[0]).toEqual({ format: 1, genre: "mine", base: "nurikabe", ...SOUND });
  const all = readdirSync(join(cwd, "out")).map(textOf).join();
  for (const secret of ["hush-hush", "918273645", JSON.stringify(SOLUTION.shading)])
    expect(all.includes(secret), secret).toBe(false);
  expect(textOf("index.html")).toContain("<title>&#60;/title&#62;$&#38;</title>");

  writeFileSync(join(cwd, "c.yaml"), collectionText({ puzzles: [{ puzzle: OTHER }] }));
  expect(gridwright(BOTH[1], { cwd }).status).toBe(0);
  expect(files()).toEqual([{ format: 1, genre: "nurikabe", ...OTHER }]);
});

test.each(BOTH)("%s stops at a puzzle that is ambiguous or takes too long", (...args) => {
  const cwd = folderWith({
    "c.yaml": collectionText({ puzzles: [{ puzzle: SOUND }, "p.yaml"] }),
    "p.yaml": "# A draft\ngenre: nurikabe\ngrid: [2 ., . .]",
  });
  const { status, stderr } = gridwright(args, { cwd });
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^p\.yaml:2: Puzzle 2 of Nurikabe: It has more than one/),
  ]);
  const late = gridwright([...args, "--timeout", "0.000001"], { cwd });
  expect([late.status, late.stderr]).toEqual([
    3,
    expect.stringMatching(/^c\.yaml:1: Puzzle 1 of Nurikabe: Time ran out/),
  ]);
  expect(existsSync(join(cwd, args[3]))).toBe(false);
});

test("init copies a sample that prints with solutions and codes", async () => {
  const cwd = folderWith({});
  expect(gridwright(["collection", "init", "mine"], { cwd }).status).toBe(0);
  expect(readdirSync(join(cwd, "mine"))).toEqual(readdirSync("sample-collection"));
  const args = ["booklet", "mine/collection.yaml", "--solutions", "--qr", "https://example.com/é/#/x", "-o", "b.pdf"];
  expect(gridwright(args, { cwd })).toMatchObject({ status: 0, stderr: "" });
  const { pages, outline } = await readPdf(readFileSync(join(cwd, "b.pdf")));
  expect(outline.at(-1).title).toBe("Solutions");
  expect(pages.flatMap(({ addresses }) => addresses).at(-1)).toMatch(/^https:\/\/example\.com\/%C3%A9\/#\/play\/1\./);
});

test.each([
  [["site", "c.yaml", "-o", "."], /would be published with its solutions/],
  [["booklet", "c.yaml", "--qr", "example.com", "-o", "b.pdf"], /whole web address/],
  [["booklet", resolve("examples/short-yajilin.yaml"), "--solutions", "-o", "b.pdf"], /needs a collection file/],
  [["solve", "c.yaml"], /This is a collection/],
])("refuses %j", (args, message) => {
  const cwd = folderWith({ "c.yaml": collectionText() });
  expect(gridwright(args, { cwd })).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(readdirSync(cwd)).toEqual(["c.yaml"]);
});
