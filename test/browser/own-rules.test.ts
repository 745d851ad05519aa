import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { parse, solve } from "../../src/index.ts";
import { fieldOf } from "../../src/notation/data.ts";
import { readAnswer } from "../../src/puzzle/read.ts";
import {
  chooseFile,
  describeInBrowser,
  downloaded,
  follow,
  PHONE,
  piecesOn,
  press,
  SHADED,
  secondTab,
  sees,
  seriousFindings,
  startServer,
  typeAt,
} from "../support/browser.ts";
import { contestFile, openNow, serveContest } from "../support/contest.ts";
import { agreeing, register } from "../support/contest-pages.ts";
import { drawAnswer } from "../support/draw-answer.ts";
import { draftIn, edit } from "../support/editor.ts";

/** The island lies in the row, unless the sea may be a 2x2 block. */
const POOL = { genre: "nurikabe", grid: "2 . .\n. . .\n" };
const NO_POOLS = "No 2x2 block is wholly shaded.";
const LOVERS = readFileSync("examples/twists/nurikabe-lovers.yaml", "utf8").split("example:")[0];
const MARKUP = '<img src=x onerror="alert(1)">';

const rulesText = (page) => page.getByRole("textbox", { name: "The rules as text" });

async function typeRules(page, text) {
  if (!(await rulesText(page).isVisible())) await page.locator("summary", { hasText: "The rules as text" }).click();
  await rulesText(page).fill(text);
}

describeInBrowser("rules of one's own", (open) => {
  test("twist a classic, whose link is solved with a hint in a fresh profile", async () => {
    const page = await edit(await open("#/set"), POOL);
    await sees(page, "Exactly one solution");
    await page.getByLabel(NO_POOLS).uncheck();
    await sees(page, "More than one solution");
    await press(page, "Add a rule");
    await page.getByLabel("Rule of the catalogue").selectOption("no-run");
    await page.getByLabel("Length").fill("3");
    await press(page, "Add this rule");
    await sees(page, "Exactly one solution");
    await page.getByLabel("Name of these rules").fill(MARKUP);
    await press(page, "Share link");
    const link = await page.getByLabel(/^Link/).inputValue();

    const other = await open(new URL(link).hash, PHONE);
    await sees(other, "No row or column has 3 shaded cells in a run.");
    expect(await other.locator("h1").textContent()).toBe(MARKUP);
    expect(await other.getByText(NO_POOLS).count()).toBe(0);
    for (let presses = 0; !(await other.getByText(/^.Solved in/).isVisible()); presses++) {
      expect(presses).toBeLessThan(10);
      await press(other, "Hint");
      await press(other, "Say why");
      await press(other, "Hint");
      await press(other, "Check");
      await other.locator(".advice .notice").waitFor();
    }
    expect(await piecesOn(other, SHADED)).toBe(4);

    // The same clues under the classic's rules are another game.
    await follow(other, /^Set$/);
    await edit(other, POOL);
    await follow(other, "Play it");
    await sees(other, "Check");
    expect(await piecesOn(other, SHADED)).toBe(0);
    expect(await other.getByText("Your best").count()).toBe(0);
  });

  test("show a fault in place, complete a word, and keep what is half typed", async () => {
    const page = await edit(await open("#/set", PHONE), POOL);
    await press(page, "Write a rule");
    await page.locator(".cm-focused").waitFor();
    await page.keyboard.insertText("count(shadd) < 9");
    await sees(page, 'Did you mean "shaded"?');
    expect(await page.locator(".cm-lintRange-error").textContent()).toBe("shadd");
    await sees(page, "Not counted yet: what you have typed");
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

    const tab = await secondTab(page);
    await sees(tab, "count\\(shadd\\) < 9");
    await typeRules(tab, "genre: nurikabe\nwithout: [no-2x2]\nrules:\n  few:\n    each: row\n    holds: 3 > ");
    await tab.keyboard.type("count(sha");
    await tab.getByRole("option", { name: /^shaded/ }).click();
    await tab.keyboard.type(")");
    await sees(page, "Exactly one solution");
    expect(await draftIn(page)).toEqual({
      format: 1,
      ...POOL,
      without: ["no-2x2"],
      rules: { few: { each: "row", holds: "3 > count(shaded)" } },
    });
    await press(tab, "Undo");
    await sees(page, "count\\(shadd\\) < 9");
  });

  test("take clues out only when told to, and Undo brings them back", async () => {
    const page = await edit(await open("#/set"), { genre: "slitherlink", grid: "3 3\n" });
    await page.getByLabel("Numbers in disguise").selectOption("cipher");
    await typeAt(page, "r1c1", "A");
    await page.getByLabel("Numbers in disguise").selectOption("off by 1");
    await sees(page, /no room for 1 clue in the grid \(A\)/);
    await typeRules(page, "genre: slitherlink");
    await sees(page, "Not applied yet");
    expect(await draftIn(page)).toMatchObject({ numbers: "cipher", grid: "A 3\n" });
    await press(page, "Apply, and take them out");
    expect(await draftIn(page)).toEqual({ format: 1, genre: "slitherlink", grid: ". 3\n" });
    await press(page, "Undo");
    expect(await draftIn(page)).toMatchObject({ numbers: "cipher", grid: "A 3\n" });
  });

  test("make a new genre, with a sample as its example", async () => {
    const page = await open("#/set");
    await page.getByLabel("Its name").fill("Latin Square");
    await page.getByLabel("The solver").selectOption("numbers");
    await press(page, "New genre");
    for (const side of ["Columns", "Rows"]) {
      await page.getByLabel(side, { exact: true }).fill("4");
      await page.keyboard.press("Enter");
    }
    await press(page, "Show me one");
    await page.getByRole("img", { name: "A sample" }).waitFor();
    expect((await draftIn(page)).grid).not.toMatch(/\d/);
    await press(page, "Put it on my grid");
    await sees(page, "Exactly one solution");
    const file = parseYaml(`${await downloaded(page, "Download the genre file")}`);
    expect(file).toMatchObject({
      genre: "latin-square",
      answer: "numbers",
      example: { grid: (await draftIn(page)).grid },
    });
    await press(page, "Keep as a genre");
    await follow(page, "Go to Latin Square");
    await sees(page, "Its solution");
  });

  test("are kept from a genre file, in every tab and in a backup, and outlast it in a draft", async () => {
    const page = await open("#/set");
    const gallery = await secondTab(page, "#/");
    await chooseFile(page, "A puzzle file", LOVERS.replace("count(number)", "count(numbr)"));
    await sees(page, /mine.yaml, line 12, column 18: .*Did you mean "number"/);
    await chooseFile(page, "A puzzle file", `# Mine\n${LOVERS}`);
    await sees(page, "It has no example yet.");
    expect(`${await downloaded(page, "Download the genre file")}`).toBe(`# Mine\n${LOVERS}`);
    await gallery.getByRole("link", { name: "Nurikabe (Lovers)" }).waitFor();
    const backup = await downloaded(gallery, "Export all your work");

    await follow(page, /^Set$/);
    await edit(page, { genre: "nurikabe-lovers", title: "Pair", grid: "1 . 2\n" });
    await sees(page, "Exactly one solution");
    await follow(gallery, "Nurikabe (Lovers)");
    await press(gallery, "Remove");
    await follow(gallery, /^Set$/);
    await press(gallery, "Empty this bin");
    await press(gallery, "Delete 1 genre for good");
    await page.reload();
    await sees(page, "Exactly one solution");
    await sees(page, "Each island has two numbers");

    await chooseFile(gallery, "Import from", backup);
    await sees(gallery, "Imported 0 drafts, 0 games and 1 genre.");
    await sees(page, "Replace the kept genre");
  });

  test("are served from a genre file as a plug-in", async () => {
    const server = await startServer("--plugin", "examples/twists/nurikabe-lovers.yaml");
    onTestFinished(server.stop);
    const page = await open("", { address: server.address });
    await follow(page, "Nurikabe (Lovers)");
    await press(page, "Set your own");
    await typeAt(page, "r1c1", "1");
    await sees(page, "It needs more clues to have a solution.");
  });

  test("are played in a contest's pages", async () => {
    const file = JSON.stringify({
      ...POOL,
      without: ["no-2x2"],
      rules: { "no-run": "no-run(shaded, 3)" },
      key: ["r1"],
    });
    const path = contestFile({ ...openNow(), puzzles: [{ file: "twist.yaml", points: 10 }] }, { "twist.yaml": file });
    const { address } = await serveContest(["serve", path]);
    const page = await agreeing(open)("", { address });
    await register(page, "Ada");
    await press(page, "Start");
    await follow(page, /^1\. /);
    await sees(page, "No row or column has 3 shaded cells in a run.");
    expect(await page.getByText(NO_POOLS).count()).toBe(0);
    const [puzzle] = parse(file);
    await drawAnswer(page, puzzle, readAnswer(puzzle, fieldOf((await solve(puzzle)).solution)));
    await press(page, "Fill in from the grid");
    await expect.poll(() => page.getByRole("form").getByRole("textbox").inputValue()).toBe("12");
  });
});
