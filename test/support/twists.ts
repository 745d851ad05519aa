import { readFileSync } from "node:fs";

/** The source of the example in code, under another id. */
export const masyuAs = (id) => readFileSync("examples/masyu.mjs", "utf8").replace('id: "masyu"', `id: "${id}"`);

/** Puzzles that carry rules. Each has one solution, and another count under its base's rules. */
export const LOVERS = {
  genre: "nurikabe",
  name: "Lovers",
  without: ["one-clue", "size"],
  rules: {
    lovers: {
      says: "Each island has two numbers, which add up to its size.",
      each: "group of unshaded",
      holds: "count(number) = 2 and size = sum(number)",
    },
    "clear-clues": "clear-clues",
  },
  grid: "1 . 2\n. . .\n1 1 .\n",
};

export const THIN_SEA = {
  genre: "nurikabe",
  without: ["connected"],
  rules: { thin: { says: "No two shaded cells share a side.", use: "apart" } },
  grid: "1 . 1\n. 1 .\n1 . 1\n",
};

export const STARS = `genre: stars
name: Lone Stars
clues: { hole: blocked, stars: setting from 1 }
answer: star
rules:
  holes: clear-clues(star, hole)
  per-line: per-line(star, stars)
  no-touch: no-touch(star)
`;
export const STARS_PUZZLE = { genre: "stars", stars: 1, grid: ". # . .\n. . . .\n. . . .\n. . . .\n" };
export const STARS_EXAMPLE = "example:\n  stars: 1\n  grid: |\n    . . # .\n    . . . .\n    . . . .\n    . . . .\n";
