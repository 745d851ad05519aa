// Makes the shipped puzzles of the genres named, or of all. It rates those that are there again, and keeps each that has a place.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { generate, genres, parse, rate, stringify } from "gridwright";

const SECONDS_FOR_A_TRY = 60;
const ROUNDS = 4;

/**
 * The sides to try for each puzzle, best first. Where a difficulty is out of reach at one size, another will do.
 * @type {[title: string, difficulty: import("gridwright").Difficulty, sides: number[]][]}
 */
const PLAN = [
  ["Example", "easy", [5, 6, 4]],
  ["Easy 1", "easy", [6, 5, 4]],
  ["Easy 2", "easy", [7, 6, 5, 4]],
  ["Medium 1", "medium", [7, 6, 5]],
  ["Medium 2", "medium", [8, 7, 6, 5]],
  ["Hard 1", "hard", [8, 7, 6, 9]],
  ["Hard 2", "hard", [9, 8, 7, 6]],
  ["Expert 1", "expert", [9, 10, 8, 7, 6]],
  ["Expert 2", "expert", [10, 9, 8, 7, 6]],
];

/**
 * For the genres that are set at other sizes: the side that stands in for one of the plan.
 * @type {[genres: RegExp, sideFor: (usual: number) => number][]}
 */
const SIDES = [
  // A Latin square of one side takes as long as a far larger grid of the other genres.
  [/futoshiki|skyscrapers|doppelblock/, (usual) => Math.round(1 + 0.6 * usual)],
  [/^sudoku/, (usual) => (usual < 6 ? 4 : usual < 7 ? 6 : 9)],
  [/^killer-sudoku/, (usual) => (usual < 6 ? 4 : usual < 8 ? 6 : 9)],
  [/^nonogram/, (usual) => (usual < 6 ? 5 : usual < 9 ? 10 : 15)],
  [/^(kakuro|hashi|shikaku|tents)/, (usual) => (usual < 6 ? usual : usual + 2)],
  [/^araf/, (usual) => Math.max(5, usual - 1)],
];

/** An expert puzzle of these is too rare to wait for, so they end with large hard ones. */
const NEVER_EXPERT = ["linked-signals"];

/**
 * @param {string} genre
 * @param {(typeof PLAN)[number]} step
 * @param {Set<string>} solutions those made so far
 */
async function make(genre, [title, difficulty, sides], solutions) {
  for (let round = 1; round <= ROUNDS; round++) {
    for (const usual of sides) {
      const side = SIDES.find(([named]) => named.test(genre))?.[1](usual) ?? usual;
      const request = {
        width: side,
        height: side,
        difficulty,
        seed: `${title} ${round}`,
        timeout: round * SECONDS_FOR_A_TRY,
      };
      const puzzle = await generate(genre, request).catch((error) => console.error(error.message));
      const solution = JSON.stringify(puzzle?.attached.solution?.write());
      if (!puzzle || solutions.has(solution)) continue;
      solutions.add(solution);
      return puzzle;
    }
  }
  throw new Error(`${genre}: no ${title} was found.`);
}

/**
 * The puzzles that a genre has, with today's ratings.
 * @param {string} path
 */
async function ratedAgain(path) {
  const puzzles = [];
  for (const puzzle of existsSync(path) ? parse(readFileSync(path, "utf8")) : []) {
    const { difficulty, effort } = await rate(puzzle);
    puzzles.push(puzzle.attach({ meta: { ...Object(puzzle.attached.meta), difficulty, effort } }));
  }
  return puzzles;
}

const named = process.argv.slice(2);
for (const genre of named.length > 0 ? named : genres.map(({ id }) => id).filter((id) => id !== "short-answer")) {
  const path = `puzzles/${genre}.yaml`;
  const spare = await ratedAgain(path);
  const solutions = new Set(spare.map((puzzle) => JSON.stringify(puzzle.attached.solution?.write())));
  const plan = PLAN.map(([title, difficulty, sides]) =>
    difficulty === "expert" && NEVER_EXPERT.includes(genre)
      ? {
          title: title.replace(/Expert (\d)/, (_, n) => `Hard ${Number(n) + 2}`),
          difficulty: /** @type {const} */ ("hard"),
          sides,
        }
      : { title, difficulty, sides },
  );
  /** @type {(difficulty: string, title?: string) => (typeof spare)[number] | undefined} */
  const take = (difficulty, title) => {
    const index = spare.findIndex(
      ({ attached }) => Object(attached.meta).difficulty === difficulty && (title ?? attached.title) === attached.title,
    );
    return index < 0 ? undefined : spare.splice(index, 1)[0];
  };
  const inPlace = plan.map(({ title, difficulty }) => take(difficulty, title));
  const files = [];
  let made = 0;
  for (const [i, { title, difficulty, sides }] of plan.entries()) {
    // The example has to be small.
    const kept = inPlace[i] ?? (i > 0 ? take(difficulty) : undefined);
    const puzzle = kept ?? (await make(genre, [title, difficulty, sides], solutions));
    files.push(stringify(puzzle.attach({ id: `${genre}-${title.toLowerCase().replace(" ", "-")}`, title })));
    if (!kept) made++;
  }
  writeFileSync(path, files.join("---\n"));
  console.log(`${genre}: ${made} new`);
}
