import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadContest } from "../../src/cli/contest/files.ts";
import { proseWarnings } from "../../src/contest/review.ts";
import { markdownAt, readMarkdown } from "../../src/formats/markdown.ts";
import { readDocuments } from "../../src/formats/yaml.ts";
import { GENRES } from "../../src/genres/index.ts";
import { booklet } from "../../src/print/booklets.ts";
import { folderWith } from "../support/command.ts";
import { readPdf, strays } from "../support/pdf.ts";

const paragraph = (text) => ({ kind: "paragraph", spans: [{ text }] });

describe("Markdown", () => {
  test("has looks within looks, and lists within lists", () => {
    expect(readMarkdown("3. **a *b* [c](https://example.com/é)**\n   - d\n4. e\\\nf")).toEqual([
      {
        kind: "list",
        start: 3,
        items: [
          [
            {
              kind: "paragraph",
              spans: [
                { text: "a ", bold: true },
                { text: "b", bold: true, italic: true },
                { text: " ", bold: true },
                { text: "c", bold: true, link: "https://example.com/%C3%A9" },
              ],
            },
            { kind: "list", items: [[paragraph("d")]] },
          ],
          [{ kind: "paragraph", spans: [{ text: "e" }, { text: "\n" }, { text: "f" }] }],
        ],
      },
    ]);
  });

  test.each(["<b onclick=x>a</b> < b", "[a](javascript:alert(1))", "[a](file:///notes)", "[a](other.html)", "~~a~~"])(
    "leaves %s as typed",
    (text) => expect(readMarkdown(text)).toEqual([paragraph(text)]),
  );

  test("is read alike below either of YAML's signs, and without one", () => {
    const read = (text) => markdownAt(readDocuments(text)[0].root, "a");
    const typed = "\n  One\n  line.\n\n  - x\n    - y\n  - z\n";
    expect(read(`a: |${typed}`).map(({ kind }) => kind)).toEqual(["paragraph", "list"]);
    expect(read(`a: >${typed}b: c`)).toEqual(read(`a: |${typed}`));
    expect(read("a: One\n  line.\n\n  Two.")).toEqual([paragraph("One line."), paragraph("Two.")]);
  });
});

describe("a contest's prose", () => {
  const contestWith = (changes) => {
    const puzzles = [{ points: 1, puzzle: { genre: "short-answer", question: "Six times seven", answer: 42 } }];
    const file = {
      title: "T",
      opens: "2027-01-01 00:00Z",
      closes: "2027-01-02 00:00Z",
      minutes: 9,
      puzzles,
      ...changes,
    };
    return loadContest(join(folderWith({ "c.yaml": JSON.stringify(file) }), "c.yaml"), GENRES);
  };
  const printed = async (contest) => readPdf((await booklet("instructions", contest, { paper: "a4" })).pdf);

  test.each([1, undefined])("keeps every sign and line in format %s", async (format) => {
    const lines = ["# of cells: 2*3*4, _x_ <b> a\\*b &amp;", "7. Seven", "2. Two", "---", "[1]: https://example.com"];
    const contest = contestWith({ format, introduction: lines.join("\n") });
    const { pages } = await printed(contest);
    expect(pages[0].items.map(({ text }) => text)).toEqual(expect.arrayContaining(lines));
    expect(proseWarnings(contest)).toEqual([]);
  });

  test("gets a warning if Markdown stands in format 1", () => {
    expect(proseWarnings(contestWith({ introduction: "Be **quick**." }))[0]).toMatch(/Write "format: 2"/);
    expect(proseWarnings(contestWith({ format: 2, introduction: "Be **quick**." }))).toEqual([]);
  });

  test("is printed as Markdown in format 2, with links to click", async () => {
    const introduction = "Be **quick** and *neat*.\n\n- outer\n  - inner\n\n[Ask](https://example.com/ask)";
    const genres = { "short-answer": { background: "See https://example.com/more." } };
    const { pages, text } = await printed(contestWith({ format: 2, introduction, genres }));
    const xOf = (word) => pages[0].items.find((item) => item.text === word).x;
    expect(text).toContain("Be quick and neat . outer inner Ask");
    expect(xOf("inner")).toBeGreaterThan(xOf("outer"));
    expect(pages.flatMap(({ addresses }) => addresses)).toEqual([
      "https://example.com/ask",
      "https://example.com/more",
    ]);
  });

  test("stays on the page however deep its lists and long its words are", async () => {
    const introduction = `${"- ".repeat(45)}deep ${"word ".repeat(50)}\n\n**https://example.com/${"x".repeat(300)}** finis`;
    const read = await printed(contestWith({ format: 2, introduction }));
    expect(read.text).toMatch(/deep.*finis/);
    expect(strays(read)).toEqual([]);
  });
});
