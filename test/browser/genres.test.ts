import { expect, test } from "vitest";
import { Budget, finish } from "../../src/base/budget.ts";
import { groupBy } from "../../src/base/lists.ts";
import { examplePuzzle } from "../../src/formats/puzzle-file.ts";
import { GENRES } from "../../src/genres/index.ts";
import { solve } from "../../src/solve/solve.ts";
import { describeInBrowser, playLink, press, sees } from "../support/browser.ts";
import { drawAnswer } from "../support/draw-answer.ts";

// test/answers/genres.test.ts takes every genre through the same moves, without a browser.
const kindOf = ({ kind, object, hasStones, values, ownGrid }) => [
  kind,
  ...[object, hasStones, values, ownGrid].map(Boolean),
];
const byKind = groupBy(GENRES, ({ answer }) => answer.map(kindOf).join());

describeInBrowser("a genre for each kind of answer", (open) => {
  test.each([...byKind.values()].map(([first]) => first))("$id is solved by pointer", async (genre) => {
    const puzzle = examplePuzzle(genre);
    const [solution] = finish(solve(puzzle, new Budget())).solutions;
    const page = await open(playLink(puzzle));
    await press(page, "Check");
    await sees(page, genre.gridless ? "Type your answer first" : "All is right so far");
    if (genre.gridless) {
      await page.getByLabel("Your answer").fill(solution.write().answer);
      await press(page, "Check");
    }
    await drawAnswer(page, puzzle, solution);
    await sees(page, /^✓Solved in/);
    expect(await page.getByText("All is right so far").count()).toBe(0);
  });
});
