import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { regions } from "../../src/answers/regions.ts";
import { exampleFile } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { parse } from "../../src/index.ts";
import {
  DRAWN,
  describeInBrowser,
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
  textsOn,
  touches,
  typeAt,
} from "../support/browser.ts";
import { drawAnswer } from "../support/draw-answer.ts";
import { empty } from "../support/editor.ts";

const shipped = (genre, title) =>
  parse(readFileSync(`puzzles/${genre}.yaml`, "utf8")).find(({ attached }) => attached.title === title);
const exampleOf = (id) => parse(exampleFile(GENRES.find((genre) => genre.id === id)))[0];
const pressAll = async (page, ...names) => {
  for (const name of names) await press(page, name);
};

describeInBrowser("advice", (open) => {
  test("notices one wrong number in a full Fillomino, and takes back only that", async () => {
    const puzzle = shipped("fillomino", "Medium 1");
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
    const puzzle = shipped("triangle-field", "Easy 1");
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
    const puzzle = shipped("slitherlink", "Hard 1");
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
    const page = await open(playLink(shipped("linked-signals", "Hard 1")), PHONE);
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
