// Makes the shipped puzzles of the genres named, or of all. It keeps each that is there and still fits its place.
// Every empty place gets one try in a round, so the quick ones come first, and a run that is stopped loses nothing.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { explain, generate, genres, parse, parseGenres, rate, stringify } from "gridwright";
import { faultsOf } from "./puzzle-standard.mjs";

const ROUNDS = 16;
const SECONDS_FOR_A_TRY = 15;
const MORE_SECONDS_EACH_ROUND = 3;
const CANDIDATES = 6;

/**
 * @typedef {import("gridwright").Puzzle} Puzzle
 * @typedef {import("gridwright").GenerateOptions["symmetry"]} Symmetry
 * @typedef {{ title: string, difficulty: import("gridwright").Difficulty, sides: number[], symmetry: Symmetry }} Place
 */

/**
 * The sides are tried in turn: where a difficulty is out of reach at one size, another will do.
 * @type {Place[]}
 */
const PLAN = [
  { title: "Example", difficulty: "easy", sides: [5, 5, 6, 4], symmetry: "half-turn" },
  { title: "Easy 1", difficulty: "easy", sides: [6, 6, 5], symmetry: "left-right" },
  { title: "Easy 2", difficulty: "easy", sides: [7, 6, 6, 5], symmetry: "half-turn" },
  { title: "Medium 1", difficulty: "medium", sides: [7, 7, 6, 5], symmetry: "diagonal" },
  { title: "Medium 2", difficulty: "medium", sides: [8, 7, 6, 5], symmetry: "quarter-turn" },
  { title: "Hard 1", difficulty: "hard", sides: [8, 7, 6, 9], symmetry: "half-turn" },
  { title: "Hard 2", difficulty: "hard", sides: [9, 8, 7, 6], symmetry: "left-right" },
  { title: "Expert 1", difficulty: "expert", sides: [9, 8, 10, 7], symmetry: "half-turn" },
  { title: "Expert 2", difficulty: "expert", sides: [10, 9, 8, 7], symmetry: "half-turn" },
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
  // On a large grid these seldom do without a long chain.
  [
    /^(almost|corner|field|greener|limited|linked|litsalike|no-touch|nodeloop|plot|snake|triangle|unrectangles)/,
    (usual) => (usual < 7 ? usual : Math.ceil(usual / 2) + 2 + Number(usual > 9)),
  ],
];

/** Symmetry is no custom in these, but it suits their clues, so some of their puzzles have it. */
const AT_TIMES_SYMMETRIC =
  /yajilin|^nurikabe|^cave|minesweeper|^skyscrapers|^futoshiki|masyu|yin-yang|shakashaka|maximal/;
const SYMMETRIC_PLACES = ["Example", "Easy 2", "Medium 1", "Medium 2", "Hard 1"];

/** @param {string} id */
function customOf(id) {
  // The library hands out a shipped genre only as the base of another.
  const genre = parseGenres(JSON.stringify({ genre: "twist", base: id }))[0].source?.base;
  return genre?.recipe?.symmetry ?? genre?.source?.base?.recipe?.symmetry;
}

/**
 * The place's own in the first round, and after that the genre's custom, which is named so that it never gives way.
 * @type {(id: string, place: Place, side: number, round: number) => Symmetry}
 */
function symmetryFor(id, { title, symmetry }, side, round) {
  const custom = customOf(id);
  const isVaried = custom !== undefined || (AT_TIMES_SYMMETRIC.test(id) && SYMMETRIC_PLACES.includes(title));
  const isCramped = symmetry === "quarter-turn" && side < 7;
  return round === 0 && isVaried && !isCramped ? symmetry : custom;
}

/**
 * The puzzle with today's rating, if it fits the place.
 * @param {Puzzle} puzzle
 * @param {Place} place
 */
async function fitted(puzzle, place) {
  const { id } = puzzle.genre;
  const [{ difficulty, effort }, { verdict, steps }] = [await rate(puzzle), await explain(puzzle)];
  const isRight = verdict === "unique" && difficulty === place.difficulty;
  const faults = isRight ? faultsOf(puzzle, difficulty, steps) : [difficulty ?? verdict];
  if (faults.length > 0) return void console.error(`${id} ${place.title}: ${faults.join(", ")}`);
  const meta = { ...Object(puzzle.attached.meta), difficulty, effort };
  return puzzle.attach({ id: `${id}-${place.title.toLowerCase().replace(" ", "-")}`, title: place.title, meta });
}

/**
 * @param {string} id
 * @param {Place} place
 * @param {number} round
 */
async function made(id, place, round) {
  const usual = place.sides[round % place.sides.length];
  const side = SIDES.find(([named]) => named.test(id))?.[1](usual) ?? usual;
  const puzzle = await generate(id, {
    width: side,
    height: side,
    difficulty: place.difficulty,
    symmetry: symmetryFor(id, place, side, round),
    candidates: CANDIDATES,
    seed: `${place.title} ${round}`,
    timeout: SECONDS_FOR_A_TRY + round * MORE_SECONDS_EACH_ROUND,
  }).catch((error) => console.error(error.message.split(". ")[0]));
  return puzzle ? fitted(puzzle, place) : undefined;
}

/** @type {(puzzle: Puzzle | undefined) => string} */
const solutionOf = (puzzle) => JSON.stringify(puzzle?.attached.solution?.write());

const named = process.argv.slice(2);
const shelves = [];
for (const id of named.length > 0 ? named : genres.map(({ id }) => id).filter((id) => id !== "short-answer")) {
  const path = `puzzles/${id}.yaml`;
  const there = existsSync(path) ? parse(readFileSync(path, "utf8")) : [];
  const puzzles = [];
  for (const place of PLAN) {
    const puzzle = there.find(({ attached }) => attached.title === place.title);
    puzzles.push(puzzle && (await fitted(puzzle, place)));
  }
  shelves.push({ id, path, puzzles });
}
for (let round = 0; round < ROUNDS; round++) {
  for (const { id, path, puzzles } of shelves) {
    for (const [i, place] of PLAN.entries()) {
      const puzzle = puzzles[i] ? undefined : await made(id, place, round);
      if (!puzzle || puzzles.some((other) => solutionOf(other) === solutionOf(puzzle))) continue;
      puzzles[i] = puzzle;
      console.log(`${id} ${place.title}: new`);
    }
    writeFileSync(path, puzzles.flatMap((puzzle) => (puzzle ? stringify(puzzle) : [])).join("---\n"));
  }
}
const lacking = shelves.flatMap(({ id, puzzles }) =>
  PLAN.flatMap(({ title }, i) => (puzzles[i] ? [] : `${id} ${title}`)),
);
if (lacking.length > 0) throw new Error(`None was found for ${lacking.join(", ")}.`);
