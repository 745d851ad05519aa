// Makes the grids of the sample contest, for the genres named or for all.
import { mkdirSync, writeFileSync } from "node:fs";
import { generate, key, solve, stringify } from "gridwright";

const FOLDER = "sample-contest/puzzles";
const TRIES = 12;
const SECONDS_FOR_A_TRY = 20;
const LEAST_KEY_DIGITS = 5;

/**
 * The side and the difficulty of the smaller puzzle, and of the larger.
 * @type {Record<string, [side: number, difficulty: import("gridwright").Difficulty][]>}
 */
const PLAN = {
  "surveyors-heyawake": [
    [7, "medium"],
    [10, "hard"],
  ],
  "tetromino-slitherlink": [
    [6, "medium"],
    [9, "hard"],
  ],
  "short-yajilin": [
    [7, "easy"],
    [9, "medium"],
  ],
  "linked-signals": [
    [6, "medium"],
    [8, "hard"],
  ],
  "poset-futoshiki": [
    [5, "easy"],
    [6, "hard"],
  ],
  "maximal-archipelago": [
    [6, "medium"],
    [8, "hard"],
  ],
  "abacus-kurotto": [
    [7, "medium"],
    [9, "hard"],
  ],
  "all-3-skyscrapers": [
    [5, "medium"],
    [6, "hard"],
  ],
  "mysterious-fillomino": [
    [6, "medium"],
    [8, "hard"],
  ],
  "almost-unique-heteromino": [
    [7, "easy"],
    [9, "medium"],
  ],
  "greener-grasses": [
    [6, "medium"],
    [8, "medium"],
  ],
  "no-touch-nurikabe": [
    [7, "easy"],
    [10, "hard"],
  ],
};

/** Each hidden rule is used once. */
const variants = new Set();

/**
 * A puzzle file with its key lines and its hidden rule written down.
 * @param {string} genre
 * @param {string} role
 * @param {(typeof PLAN)[string][number]} step
 */
async function make(genre, role, [side, difficulty]) {
  for (let round = 1; round <= TRIES; round++) {
    const request = { width: side, height: side, difficulty, seed: `${role} ${round}`, timeout: SECONDS_FOR_A_TRY };
    const puzzle = await generate(genre, request).catch((error) => console.error(error.message));
    if (!puzzle) continue;
    const [{ keys, lines = [] }, { candidates = {} }] = [await key(puzzle), await solve(puzzle)];
    const isPlain = keys.some(
      (text) => text.replace(/\D/g, "").length < LEAST_KEY_DIGITS || /^(\d)(\1|\D)*$/.test(text),
    );
    const [variant] = Object.keys(candidates);
    if (isPlain || variants.has(variant)) continue;
    if (variant) variants.add(variant);
    return [
      stringify(puzzle.attach({ id: undefined, solution: undefined, meta: undefined })),
      variant ? `variant: ${variant}\n` : "",
      lines.length > 0 ? `key: [${lines.join(", ")}]\n` : "",
    ].join("");
  }
  throw new Error(`${genre}: no ${role} puzzle was found.`);
}

mkdirSync(FOLDER, { recursive: true });
const named = process.argv.slice(2);
for (const genre of named.length > 0 ? named : Object.keys(PLAN)) {
  const steps = PLAN[genre];
  for (const [i, step] of steps.entries())
    writeFileSync(`${FOLDER}/${genre}-${i + 1}.yaml`, await make(genre, `contest ${i + 1}`, step));
  writeFileSync(`${FOLDER}/${genre}-practice.yaml`, await make(genre, "practice", steps[0]));
  console.log(genre);
}
