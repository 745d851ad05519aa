import { expect, test } from "vitest";
import { regions } from "../../src/answers/regions.ts";
import { Budget, finish } from "../../src/base/budget.ts";
import { techniquePage } from "../../src/draw/technique-page.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import { findSolutions } from "../../src/solve/session.ts";
import {
  DRAWN,
  describeInBrowser,
  follow,
  handOn,
  linkTo,
  PHONE,
  piecesOn,
  placeOf,
  places,
  playLink,
  press,
  SHADED,
  savedSheet,
  sees,
  seriousFindings,
  textsOn,
  touches,
  typeAt,
} from "../support/browser.ts";
import { drawAnswer } from "../support/draw-answer.ts";
import { empty } from "../support/editor.ts";
import { sample } from "../support/samples.ts";

const exampleOf = (id) => parse(exampleFile(GENRES.find((genre) => genre.id === id)))[0];
const pressAll = async (page, ...names) => {
  for (const name of names) await press(page, name);
};

const GHOSTS = '[stroke="var(--ghost)"]';
const card = (page) => page.locator(".advice .words").textContent();

describeInBrowser("advice", (open) => {
  test("notices one wrong number in a full Fillomino, and takes back only that", async () => {
    const puzzle = sample("fillomino", "Medium 1");
    const { grid, attached } = puzzle;
    const page = await open(playLink(puzzle));
    const blanks = grid.points.filter((cell) => !puzzle.hasClue(cell));
    for (const cell of blanks) {
      const size = grid.name(cell) === "r5c7" ? 5 : attached.solution.get(regions).at(cell).cells.length;
      await typeAt(page, grid.name(cell), `${size}`);
    }
    await pressAll(page, "Hint", "Say why");
    await sees(page, "You have written 5 at r5c7, which is wrong.");
    expect(await page.locator(".advice").textContent()).not.toContain("border");
    await press(page, "Take it back");
    expect(Object.keys((await savedSheet(page)).sizes)).toHaveLength(blanks.length - 1);
    await pressAll(page, "Hint", "Say why", "Make the move");
    await sees(page, "Solved in");
    expect((await savedSheet(page)).progress.regions).toEqual({ yes: [], no: [] });
  });

  test("Check says that a 3 beside a 1 breaks a rule, and where", async () => {
    const page = await open(linkTo({ genre: "skyscrapers", grid: empty(4), top: ". 1 . ." }));
    await typeAt(page, "r1c2", "3");
    await press(page, "Check");
    await sees(page, "A rule is broken");
    await sees(page, "The 1 above column 2 sees exactly 1 skyscraper.");
    expect(await piecesOn(page, '[stroke="var(--error)"]')).toBeGreaterThan(0);
  });

  test("Check finds the extra line in a whole Triangle field", async () => {
    const puzzle = sample("triangle-field", "Easy 1");
    const { solution } = puzzle.attached;
    const { steps, marks } = solution.views[0];
    const extra = steps.name(marks.findIndex((mark, step) => mark < 0 && /^(\d),\d \1,/.test(steps.name(step))));
    const page = await open(playLink(puzzle));
    await (await handOn(page)).drag(places(extra));
    await drawAnswer(page, puzzle, solution);
    await press(page, "Check");
    await sees(page, /A rule is broken|A mark is wrong/);
    await pressAll(page, "Hint", "Say why", "Take it back");
    await sees(page, "Solved in");
  });

  test("Check offers to show a wrong mark that breaks no rule yet", async () => {
    const puzzle = sample("slitherlink", "Hard 1");
    const page = await open(playLink(puzzle));
    const { grid, attached, genre } = puzzle;
    const far = grid.points.find((cell) => [cell, ...grid.neighbours(cell)].every((each) => !puzzle.hasClue(each)));
    const [side] = grid.sides(far);
    const stroke = places(genre.answer[0].marks(puzzle).name(side));
    await (await handOn(page)).drag(stroke, attached.solution.views[0].marks[side] > 0 ? "right" : "left");
    await press(page, "Check");
    await sees(page, "A mark is wrong");
    expect(await piecesOn(page, '[stroke="var(--error)"]')).toBe(0);
    await pressAll(page, "Show it", "Say why");
    await sees(page, "which is wrong.");
    expect(await piecesOn(page, '[stroke="var(--error)"]')).toBeGreaterThan(0);
    await pressAll(page, "Take it back", "Check");
    await sees(page, "All is right so far");
  });

  test("rules and faults are told without the terms of a file", async () => {
    await sees(await open("#/genre/loop-battle"), "In every row, the loop turns in exactly the given number of cells.");
    const page = await open(linkTo({ genre: "slitherlink", grid: empty(2) }));
    for (const stroke of ["0,0 0,2", "0,1 1,1"]) await (await handOn(page)).drag(places(stroke));
    await press(page, "Check");
    await sees(page, "The line branches at the top left corner of r1c2.");
  });

  test("a Nurikabe is announced with every empty cell but the clues dotted", async () => {
    const page = await open(linkTo({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . ." }));
    const hand = await handOn(page);
    await hand.drag(places("r2c1 r2c3"));
    for (const place of places("r1c2 r3c2 r3c3")) await hand.tap(place, "right");
    expect(await page.getByText("Solved in").count()).toBe(0);
    await hand.tap(placeOf("r1c3"));
    await sees(page, "Solved in");
  });

  test("a puzzle solved by dots or by links shows its answer", async () => {
    const dots = await open(linkTo({ genre: "nurikabe", grid: "2 . .\n. . .\n3 . ." }));
    for (const place of places("r1c2 r3c2 r3c3")) await (await handOn(dots)).tap(place, "right");
    await sees(dots, "Solved in");
    await dots.reload();
    await sees(dots, "Solved in");
    expect(await piecesOn(dots, SHADED)).toBe(4);

    const links = await open(linkTo({ genre: "heteromino", grid: ". . .\n. # #\n. . #" }));
    for (const stroke of ["r1c1 r1c3", "r2c1 r3c1 r3c2"]) await (await handOn(links)).drag(places(stroke));
    await sees(links, "Solved in");
    expect(await piecesOn(links, DRAWN)).toBe(1);
  });

  test.each([
    ["field-trespass", exampleOf("field-trespass"), "3,0 3,1"],
    ["unrectangles", parse("genre: unrectangles\ngrid: |\n  ? . . ?")[0], "0,1 1,3"],
  ])("a note in %s is drawn", async (_, puzzle, stroke) => {
    const page = await open(playLink(puzzle));
    const before = await piecesOn(page, "");
    await (await handOn(page)).drag(places(stroke), "right");
    await expect.poll(() => piecesOn(page, "")).toBeGreaterThan(before);
  });

  test("in Fillomino a note is a candidate, and a late digit corrects", async () => {
    const page = await open(linkTo({ genre: "fillomino", grid: empty(6) }));
    await typeAt(page, "r1c1", "12");
    await typeAt(page, "r2c2", "2");
    await page.waitForTimeout(1500);
    await press(page, "3");
    await press(page, "Note");
    await typeAt(page, "r3c3", "45");
    expect(await savedSheet(page)).toMatchObject({ sizes: { r1c1: 12, r2c2: 3 }, pencil: { r3c3: [4, 5] } });
    expect([await textsOn(page, "answer"), await textsOn(page, "note")]).toEqual([
      ["12", "3"],
      ["4", "5"],
    ]);
  });

  test("striking out one of the candidates that a hint left keeps the others", async () => {
    const page = await open(linkTo({ genre: "futoshiki", grid: empty(4), less: ["r1c1<r1c2"] }));
    await pressAll(page, "Hint", "Make all obvious notes");
    await expect.poll(() => textsOn(page, "note")).toEqual([..."123234"]);
    await press(page, "Note");
    await typeAt(page, "r1c1", "2");
    expect((await textsOn(page, "note")).sort()).toEqual([..."12334"]);
  });

  test("a Short Answer takes a minus and a decimal comma", async () => {
    const page = await open(linkTo({ genre: "short-answer", question: "Half of -1?", answer: "-0.5" }), PHONE);
    const field = page.getByLabel("Your answer");
    expect(await field.evaluate(({ inputMode, type }) => [inputMode, type])).toEqual(["", "text"]);
    for (const [typed, said] of [
      ["2,525", "Write 2525 or 2.525."],
      ["0,5", "That is not the answer"],
      ["-0,5", "Solved in"],
    ]) {
      await field.fill(typed);
      await press(page, "Check");
      await sees(page, said);
    }
  });

  test("a what-if is followed by mouse and keyboard, in ghosts that are never saved", async () => {
    const page = await open(playLink(techniquePage("what-if").puzzle));
    await pressAll(page, "Hint", "Say why");
    const summary = await card(page);
    await press(page, "Follow it");
    await sees(page, /^1 of \d/);
    const supposed = await piecesOn(page, GHOSTS);
    expect(supposed).toBeGreaterThan(0);
    const length = Number((await card(page)).match(/of (\d)/)[1]);
    for (let link = 2; link <= length; link++) {
      expect(await piecesOn(page, '[stroke="var(--error)"]')).toBe(0);
      await page.keyboard.press("ArrowRight");
      await sees(page, `${link} of ${length}`);
    }
    expect(await piecesOn(page, '[stroke="var(--error)"]')).toBeGreaterThan(0);
    expect(await piecesOn(page, GHOSTS)).toBeGreaterThan(supposed);
    expect(await seriousFindings(page)).toEqual([]);
    await page.keyboard.press("ArrowLeft");
    await sees(page, `${length - 1} of ${length}`);
    await pressAll(page, "Next", "Next");
    expect(await card(page)).toBe(summary);
    await pressAll(page, "Follow it", "Next");
    expect(await savedSheet(page)).toBeUndefined();
    expect(await page.getByRole("button", { name: "Undo" }).isDisabled()).toBe(true);
    await press(page, "Make the move");
    expect((await savedSheet(page)).progress.objects).toEqual({ yes: [], no: [expect.any(String)] });
    expect(await piecesOn(page, '[fill="var(--ghost-wash)"]')).toBe(0);
    await press(page, "Undo");
    expect((await savedSheet(page)).progress.objects).toEqual({ yes: [], no: [] });
  });

  test("on a phone, the ways of a clue are shown one at a time, and a mark of one's own ends them", async () => {
    const page = await open(playLink(techniquePage("ways").puzzle), PHONE);
    const tap = (name) => page.getByRole("button", { name, exact: true }).tap();
    const hatched = () => page.locator('path[fill="var(--ghost-wash)"][stroke="var(--ghost)"]').count();
    for (const name of ["Hint", "Say why"]) await tap(name);
    await expect.poll(hatched).toBe(3);
    for (const [name, way] of [
      ["See the ways", 1],
      ["Next", 2],
      ["Back", 1],
    ]) {
      await tap(name);
      await sees(page, `Way ${way} of 2`);
      expect([await hatched(), await piecesOn(page, SHADED)]).toEqual([4, 0]);
    }
    await page.touchscreen.tap(...(await handOn(page)).pixel(placeOf("r1c1")));
    await expect.poll(hatched).toBe(0);
    expect((await savedSheet(page)).progress.shading.yes).toEqual(["r1c1"]);
  });

  test("a technique's page opens over the hint, and has an address of its own", async () => {
    const { puzzle, name, idea } = techniquePage("fish");
    const page = await open(playLink(puzzle));
    await typeAt(page, "r1c2", "5");
    await pressAll(page, "Hint", "Say why");
    const [reason, saved] = [await card(page), await savedSheet(page)];
    const link = page.locator(".advice").getByRole("link");
    const [address, title] = [await link.getAttribute("href"), await link.textContent()];
    await link.click();
    await page.getByRole("dialog", { name: title }).getByRole("img").first().waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    for (const key of ["Control+z", "Escape"]) await page.keyboard.press(key);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect([await card(page), await savedSheet(page)]).toEqual([reason, saved]);

    const other = await open(address, PHONE);
    await other.getByRole("heading", { name: title }).waitFor();
    await follow(other, "All techniques");
    await follow(other, name);
    await sees(other, idea);
    expect(await seriousFindings(other)).toEqual([]);
    await sees(await open("#/technique/guessing"), "There is no technique of that name.");
  });

  test("the replay draws a step as ghosts, then for good, and ends on the bare solution", async () => {
    const puzzle = exampleOf("slitherlink");
    const page = await open(playLink(puzzle));
    await press(page, "Replay the solution");
    await sees(page, /Step 1 of/);
    const real = async () => (await piecesOn(page, DRAWN)) + (await piecesOn(page, '[stroke="var(--note)"]'));
    expect([await real(), (await piecesOn(page, GHOSTS)) > 0]).toEqual([0, true]);
    await press(page, "Next step");
    await expect.poll(real).toBeGreaterThan(0);
    await page.getByRole("slider").press("End");
    await sees(page, "That is the solution.");
    const [{ marks }] = finish(findSolutions(puzzle, 1, new Budget()))[0].views;
    expect(await real()).toBe(marks.filter((mark) => mark > 0).length);
    expect(await page.locator('.frame [stroke*="ghost"], .frame [stroke*="focus"]').count()).toBe(0);
  });

  test("on a phone, a hint's place comes into view, clear of its card", async () => {
    const grid = `${empty(12).slice(0, -3)}0\n`;
    const page = await open(linkTo({ genre: "slitherlink", grid }), {
      ...PHONE,
      viewport: { width: 360, height: 560 },
    });
    await pressAll(page, "Zoom in", "Zoom in", "Zoom in", "Hint");
    await sees(page, "Look at the highlighted places.");
    const isClear = () =>
      page.locator('path[fill="var(--focus-wash)"]').evaluate((path) => {
        const { left, right, top, bottom } = path.getBoundingClientRect();
        const corners = [
          document.elementFromPoint(left + 1, top + 1),
          document.elementFromPoint(right - 1, bottom - 1),
        ];
        return corners.every((element) => element?.closest(".frame"));
      });
    await expect.poll(isClear).toBe(true);
  });

  test("on a phone, a finger can scroll past both grids of Linked Signals", async () => {
    const page = await open(playLink(sample("linked-signals", "Hard 1")), PHONE);
    await page.getByRole("application").evaluate((frame) => frame.scrollIntoView());
    const { height } = await page.getByRole("application").boundingBox();
    expect(height).toBeLessThan(0.85 * PHONE.viewport.height);
    const [before, touch] = [await page.evaluate(() => scrollY), await touches(page)];
    for (const y of [400, 350, 300, 250]) await touch(y === 400 ? "touchStart" : "touchMove", [25, y]);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before + 50);
    expect(await savedSheet(page)).toBeUndefined();
  });
});
