import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { groupBy } from "../../src/base/lists.ts";
import { parse } from "../../src/index.ts";
import {
  describeInBrowser,
  follow,
  handOn,
  piecesOn,
  placeOf,
  press,
  SHADED,
  secondTab,
  sees,
  seriousFindings,
} from "../support/browser.ts";
import { contestFile, openNow, proven, samplePuzzles, serveContest } from "../support/contest.ts";
import { agreeing, confirmDecision, register, rowsOf, send, signInAsOrganiser } from "../support/contest-pages.ts";
import { drawAnswer } from "../support/draw-answer.ts";

const ODD_NAME = '<img src=x onerror="alert(1)">Ζωή';

describeInBrowser("a contest", (openPage) => {
  const open = agreeing(openPage);

  test("has one grid in all of an entrant's tabs", async () => {
    const { address } = await serveContest(["serve", contestFile(openNow())]);
    const older = await open("", { address });
    await register(older, "Ada");
    await press(older, "Start");
    await follow(older, /^1\. /);
    const newer = await secondTab(older);
    await (await handOn(newer)).tap(placeOf("r1c1"));
    await expect.poll(() => piecesOn(older, SHADED)).toBe(1);
    await (await handOn(older)).tap(placeOf("r2c2"));
    await newer.reload();
    await expect.poll(() => piecesOn(newer, SHADED)).toBe(2);
  });

  test("is played from registration to ranking", async () => {
    const path = contestFile({ ...openNow(), registration: "invitation", bonus: 0 });
    const [{ puzzles }, { address }] = await Promise.all([proven(path), serveContest(["serve", path])]);
    const [organiser, ada, bo] = [
      await open("#/organiser", { address }),
      await open("", { address }),
      await open("", { address }),
    ];
    await signInAsOrganiser(organiser);
    await press(organiser, "Make codes");
    await sees(organiser, "10 unused codes");
    const codes = (await organiser.getByLabel("unused codes").inputValue()).split("\n");

    await register(ada, "Ada", "a guess");
    await sees(ada, "invitation code is wrong");
    await register(ada, "Ada", codes[0]);
    const [booklet] = await Promise.all([ada.waitForEvent("download"), follow(ada, "Puzzles, A4")]);
    expect(readFileSync(await booklet.path(), "latin1")).toMatch(/^%PDF.*\/Encrypt/s);
    await press(ada, "Start");
    await sees(ada, readFileSync(path.replace(/yaml$/, "password"), "utf8").trim());
    expect(await ada.getByRole("timer").textContent()).toMatch(/^(1:00:00|59:\d\d)$/);

    await send(ada, 1, "1x, 2");
    await sees(ada, "digits only. This cost nothing.");
    await send(ada, 1, "7, 7");
    await sees(ada, "Worth 90 of 100, after 1 wrong key");
    await send(ada, 1, puzzles[0].keys[0]);
    await sees(ada, /Right, at .*: 90 points/);
    await send(ada, 2, puzzles[1].keys[1]);
    await sees(ada, /Right, at .*: 50 points/);

    await follow(ada, "3. Mysterious Fillomino");
    await drawAnswer(ada, puzzles[2].puzzle, puzzles[2].solution);
    await ada.reload();
    await press(ada, "Fill in from the grid");
    expect(await ada.locator("main").innerText()).not.toMatch(/Solved|Hint|Check|Replay|Right,/);
    await press(ada, "Send");
    await sees(ada, /Right, at .*: 80 points/);
    await follow(ada, "The next puzzle");
    await sees(ada, "How many rectangles");
    await send(ada, 4, "490");
    await sees(ada, "490 is wrong");
    await follow(ada, "Ranking");
    await sees(ada, "once your own time is over");

    await register(bo, ODD_NAME, codes[1]);
    await press(bo, "Start");
    await send(bo, 1, puzzles[0].keys[0]);
    await sees(bo, /Right, at/);

    await organiser.getByLabel("Text").fill("<b>Puzzle 4</b> has a second answer.");
    await organiser.getByLabel("Those who have started").check();
    await press(organiser, "Post");
    await sees(organiser, "to those who have started");
    await follow(organiser, /^Puzzles$/);
    await rowsOf(organiser, "Puzzles").nth(3).getByRole("button", { name: "Accept" }).click();
    await confirmDecision(organiser);
    await rowsOf(organiser, "Puzzles").nth(1).getByRole("button", { name: "Void" }).click();
    await confirmDecision(organiser);
    await follow(organiser, "Entrants");
    await organiser.getByLabel(/^To/).selectOption("running");
    await organiser.getByLabel("Minutes").fill("5");
    await press(organiser, "Grant");
    await confirmDecision(organiser);
    await sees(organiser, "Granted 5 minutes to everyone");
    await organiser.getByLabel(`Status of ${ODD_NAME}`).selectOption("unofficial");
    await confirmDecision(organiser);
    await follow(organiser, "Log");
    await sees(organiser, "was marked unofficial");
    await sees(organiser, "Ada sent 490 for puzzle 4: right");

    await follow(ada, "Contest");
    await press(ada, "End my time");
    await follow(ada, "See the ranking");
    await sees(ada, "Ranking so far");
    const cells = await Promise.all(
      (await rowsOf(ada, "Ranking").all()).map((row) => row.locator("> *").allTextContents()),
    );
    expect(cells.map((row) => row.toSpliced(4, 1))).toEqual([
      ["1", "Ada (you)", "195", "", "90✕1", "0", "80", "25"],
      ["–", `${ODD_NAME} (unofficial, still solving)`, "100", "", "100", "·", "·", "·"],
    ]);
    await sees(ada, "<b>Puzzle 4</b> has");
    const [csv] = await Promise.all([ada.waitForEvent("download"), follow(ada, "CSV")]);
    expect(readFileSync(await csv.path(), "utf8")).toContain('1,"Ada"');
  });

  test("takes the key of each kind of answer in the sample from the screen", async () => {
    const kindsOf = ({ file }) =>
      parse(readFileSync(file, "utf8"))[0]
        .genre.answer.map(({ kind }) => kind)
        .join();
    // The smaller puzzle of a genre comes first. Every genre's sheet gives its key in contest/sheet-key.test.ts.
    const smaller = [...groupBy(samplePuzzles().slice(0, -1), kindsOf).values()].map(([first]) => first);
    const path = contestFile({ ...openNow(), puzzles: smaller });
    const [{ puzzles }, { address }] = await Promise.all([proven(path), serveContest(["serve", path])]);
    const page = await open("", { address });
    await register(page, "Ada");
    await press(page, "Start");
    await page.getByRole("timer").waitFor();
    for (const { number, puzzle, solution } of puzzles) {
      await page.goto(`${address}#/puzzle/${number}`);
      await sees(page, `${number}. ${puzzle.genre.name}`);
      await drawAnswer(page, puzzle, solution);
      await press(page, "Fill in from the grid");
      await press(page, "Send");
      await sees(page, /Right, at/);
    }
    await follow(page, "Contest");
    await sees(page, "with a time bonus");
    expect(await page.getByText(/finished/).textContent()).toMatch(/7 of 7 finished/);
  });

  test.each([
    ["light", 1200],
    ["dark", 360],
  ])("in %s at %i pixels has no serious axe finding, and no page scrolls sideways", async (colorScheme, width) => {
    const { address } = await serveContest(["serve", contestFile(openNow())]);
    const page = await open("", { address, colorScheme, viewport: { width, height: 800 } });
    const steps = [
      () => sees(page, "Take part"),
      () => register(page, ODD_NAME).then(() => sees(page, "cannot be paused")),
      () =>
        press(page, "Start")
          .then(() => send(page, 1, "1,1"))
          .then(() => sees(page, "is wrong")),
      () => follow(page, "3. Mysterious").then(() => sees(page, "Fill in")),
      () =>
        follow(page, "Contest")
          .then(() => press(page, "End my time"))
          .then(() => follow(page, "See the ranking"))
          .then(() => sees(page, "(you)")),
      () => page.goto(`${address}#/organiser`).then(() => signInAsOrganiser(page)),
      ...[
        ["Entrants", "Grant time"],
        [/^Puzzles$/, "Accepted keys"],
        ["Log", "ended their time"],
      ].map(
        ([tab, text]) =>
          () =>
            follow(page, tab).then(() => sees(page, text)),
      ),
      () =>
        follow(page, /^Puzzles$/)
          .then(() => page.getByRole("button", { name: "Accept" }).last().click())
          .then(() => sees(page, "Confirm")),
    ];
    for (const step of steps) {
      await step();
      expect(await seriousFindings(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    }
  });
});
