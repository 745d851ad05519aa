import { expect, test } from "vitest";
import masyu from "../../examples/masyu.mjs";
import { GENRES } from "../../src/genres/index.ts";
import { parse, solve } from "../../src/index.ts";
import { clashTest } from "../support/clashes.ts";

for (const genre of [...GENRES.filter(({ gridless }) => !gridless), masyu]) clashTest(genre);

const clashOf = async (genre, grid) => (await solve(parse(JSON.stringify({ genre, grid }))[0])).clash;
const namesIn = ({ clues }) => clues.map(({ clue }) => clue);

test.each([
  ["nurikabe", "1 2 . . .\n. . . . .\n. . . . 3\n4 . . . .", ["the 1 at r1c1", "the 2 at r1c2"]],
  ["yajilin", "2> . . . .\n. . . . .\n. . . . .\n0^ . . . 3^", ["the 3^ at r4c5"]],
  ["heteromino", ". # . . .\n# . . . .\n. . . . #\n. . # . .", ["the # at r1c2", "the # at r2c1"]],
])("in %s a local clash names no far clue", async (genre, grid, expected) => {
  expect(namesIn(await clashOf(genre, grid)).sort()).toEqual(expected);
});
