// How the generator makes good puzzles of the shipped genres. None of it is a rule.

import { numbers } from "../answers/choices.ts";
import { type Areas, areasFrom, blobs, jigsaw, rectangles } from "../clues/area-layouts.ts";
import { isFirstOfArea } from "../clues/areas.ts";
import { holding, outside } from "../clues/outside.ts";
import { letter } from "../clues/tokens.ts";
import { tiledWithBoxes } from "../grid/boxes.ts";
import type { Grid } from "../grid/grid.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre, Rule, TokenKind } from "../puzzle/genre.ts";
import { YES } from "../puzzle/marks.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { KeySetting, Recipe } from "../puzzle/recipe.ts";
import { oddGroups, oddRegions } from "./appeal.ts";
import { symmetry } from "./koswara/almost-unique-heteromino/symmetry.ts";
import { withExample } from "./koswara/mysterious-fillomino/make-example.ts";
import { shipped } from "./patterns.ts";

/** `layouts` has, by key, the way in which the generator sets it. */
export type Finish = Recipe & { readonly layouts?: Readonly<Record<string, KeySetting<unknown>>> };

const less = ({ rules }: Genre, ...ids: string[]): Rule[] => rules.filter(({ id }) => !ids.includes(id));
const kinds = ({ grid }: Genre, ...names: string[]): TokenKind[] =>
  grid.filter(({ name = "" }) => names.includes(name));
const sown = (token: string, share: number): Recipe["seeds"] => [{ tokens: [token], share }];
const replaced = (token: string, share: number, becomes: TokenKind[]): Recipe["seeds"] => [
  { tokens: [token], share, becomes, alwaysReplaced: true },
];

const usualTurns = ({ width }: Grid): number => Math.max(2, 2 * Math.round(width / 4 - 0.2));
const treeAreas = { regions: blobs((grid) => grid.size / (2.5 + grid.height / 2)) };

function withThrees(puzzle: Puzzle, solution: Board): Puzzle {
  const heights = solution.get(numbers);
  const seesThree = (cells: readonly number[]): boolean => {
    const line = cells.map((cell) => heights.at(cell) ?? 0);
    return line.filter((height, i) => line.slice(0, i).every((before) => before < height)).length === 3;
  };
  return puzzle.with(
    outside,
    puzzle.get(outside).map((place) => (seesThree(place.cells) ? holding(place, "3") : place)),
  );
}

/** Sets the genre's one key to the number of marks that the solution makes. */
const withTotal = (puzzle: Puzzle, { views: [{ marks }] }: Board): Puzzle =>
  (puzzle.genre.keys ?? []).reduce((rest, key) => rest.with(key, marks.filter((mark) => mark === YES).length), puzzle);

const slitherlink = (genre: Genre): Finish => ({ readOff: kinds(genre, "number"), fullness: 0.5 });
const yajilin = (genre: Genre): Finish => ({ seeds: replaced("#", 0.11, kinds(genre, "arrow")), fullness: 0.36 });
const heteromino = { seeds: sown("#", 0.13) };

const sized = (side: number, least: number, cause: string): Finish => ({
  side,
  refuses: ({ height, width }) => (Math.min(height, width) < least ? `${cause} ${least} cells each way` : undefined),
});
const walled = (genre: Genre, share: number): Recipe["seeds"] => [
  { tokens: ["#"], share, becomes: kinds(genre, "number") },
];
const showsBoth =
  (a: string, b: string) =>
  ({ tokens }: Puzzle): boolean =>
    tokens.includes(a) && tokens.includes(b);

const LARGEST_JIGSAW = 11;
/** No rectangles but the rows have a prime number of cells. */
const lacksBoxes = (grid: Grid): boolean => grid.width > 3 && tiledWithBoxes(grid)[0].includes(grid.width - 1);
const usualBoxes: KeySetting<Areas> = {
  start: ({ grid }, random) =>
    lacksBoxes(grid) && grid.width <= LARGEST_JIGSAW ? jigsaw(grid, random) : areasFrom(grid, tiledWithBoxes(grid)),
};

/** For the genres of which most published puzzles are symmetric. The half turn is the commonest in each. */
const SYMMETRIC = { symmetry: "half-turn" } as const;

export const RECIPES: Readonly<Record<string, ((genre: Genre) => Finish) | undefined>> = {
  slitherlink: (genre) => ({ ...SYMMETRIC, ...slitherlink(genre) }),
  yajilin,
  nurikabe: (genre) => ({
    seeds: replaced("?", 0.14, kinds(genre, "number")),
    fullness: 0.52,
    flaws: oddGroups(false, 7),
  }),
  heyawake: (genre) => ({
    readOff: kinds(genre, "number"),
    isPlaceForClue: isFirstOfArea,
    fullness: 0.28,
    layouts: { regions: rectangles },
  }),
  kurotto: () => ({ ...SYMMETRIC, fullness: 0.45 }),
  fillomino: (genre) => ({ ...SYMMETRIC, readOff: kinds(genre, "number"), fullness: 0.52, flaws: oddRegions(8) }),
  heteromino: () => heteromino,
  "signal-loop": () => ({ seeds: sown("b", 0.08) }),
  "antisignal-loop": () => ({ seeds: sown("w", 0.08) }),

  lits: () => sized(10, 4, "a wall of tetrominoes needs"),
  norinori: () => sized(10, 3, "dominoes need"),
  aqre: () => ({
    side: 10,
    isPlaceForClue: isFirstOfArea,
    fullness: 0.55,
    layouts: { regions: blobs(({ size }) => size / 3.6) },
  }),
  hitori: () => sized(8, 3, "repeated numbers need"),
  kurodoko: (genre) => ({ ...SYMMETRIC, side: 10, readOff: kinds(genre, "number"), fullness: 0.22 }),
  cave: (genre) => ({ swapsClues: true, side: 10, readOff: kinds(genre, "number"), fullness: 0.4 }),
  nurimisaki: (genre) => ({
    ...sized(10, 3, "capes need"),
    seeds: [{ tokens: ["o"], share: 0.17, becomes: kinds(genre, "number") }],
  }),
  tapa: () => ({ ...SYMMETRIC, swapsClues: true, side: 10, tellsAll: true, fullness: 0.55 }),
  nonogram: () => ({ side: 15, hasMargins: true }),
  "yin-yang": () => ({ swapsClues: true, side: 10, fullness: 0.5 }),
  "star-battle": () => ({
    side: 10,
    refuses: ({ height, width }) =>
      height !== width
        ? "rows and columns have as many stars each, so the grid must be square"
        : width < 4
          ? "stars that do not touch need 4 cells each way"
          : undefined,
    layouts: { stars: { start: ({ grid }) => Math.max(1, Math.floor(grid.width / 4.5)) } },
  }),
  akari: (genre) => ({ ...SYMMETRIC, side: 10, seeds: walled(genre, 0.22) }),
  minesweeper: (genre) => ({ side: 10, readOff: kinds(genre, "number"), fullness: 0.3, withDueClues: withTotal }),
  tents: () => ({ ...sized(10, 3, "tents and trees need"), seeds: sown("t", 0.18), hasMargins: true }),
  sudoku: () => ({
    ...SYMMETRIC,
    swapsClues: true,
    side: 9,
    layouts: { regions: usualBoxes },
    refuses: (grid) =>
      lacksBoxes(grid) && grid.width > LARGEST_JIGSAW
        ? `a prime side needs irregular boxes, which are made up to ${LARGEST_JIGSAW}x${LARGEST_JIGSAW}`
        : undefined,
  }),
  "killer-sudoku": () => ({ ...SYMMETRIC, ...sized(9, 3, "cages need"), isPlaceForClue: isFirstOfArea }),
  kakuro: (genre) => ({
    ...SYMMETRIC,
    ...sized(10, 3, "runs of two and their sums need"),
    seeds: [{ tokens: ["#"], share: 0.42, becomes: kinds(genre, "sums") }],
  }),
  doppelblock: () => ({ ...sized(6, 4, "sums between black cells need"), hasMargins: true }),
  masyu: () => ({ ...sized(10, 4, "circles of both colours need"), fullness: 0.47, accepts: showsBoth("w", "b") }),
  "country-road": () => ({
    ...sized(10, 3, "a loop through several areas needs"),
    isPlaceForClue: isFirstOfArea,
    layouts: { regions: blobs(({ size }) => size / 4.3) },
  }),
  hashi: (genre) => ({
    ...sized(10, 3, "islands that are not adjacent need"),
    seeds: replaced("?", 0.28, kinds(genre, "number")),
  }),
  shikaku: (genre) => ({ ...SYMMETRIC, side: 10, seeds: replaced("?", 0.17, kinds(genre, "number")) }),
  araf: () => sized(8, 2, "regions with two numbers need"),
  shakashaka: (genre) => ({
    fullness: 0.11,
    ...sized(10, 3, "triangles round a clue need"),
    seeds: walled(genre, 0.15),
  }),

  "surveyors-heyawake": () => ({ ...SYMMETRIC, fullness: 0.28, plainRules: shipped("heyawake").rules }),
  "tetromino-slitherlink": (genre) => ({ ...slitherlink(genre), plainRules: less(genre, "tetromino") }),
  "short-yajilin": (genre) => ({ ...yajilin(genre), plainRules: less(genre, "short") }),
  "linked-signals": (genre) => ({
    repairsBySteps: true,
    seeds: [{ tokens: ["?"], share: 0.2, becomes: kinds(genre, "white", "black") }],
    accepts: ({ tokens }) => tokens.filter((token) => token === "?").length > 1,
  }),
  "poset-futoshiki": () => ({ ...SYMMETRIC, plainRules: less(shipped("futoshiki"), "difference") }),
  "maximal-archipelago": (genre) => ({ plainRules: less(genre, "maximal") }),
  "abacus-kurotto": (genre) => ({ fullness: 0.45, plainRules: less(genre, "abacus") }),
  "all-3-skyscrapers": (genre) => ({
    ...SYMMETRIC,
    plainRules: less(genre, "all-threes"),
    withDueClues: withThrees,
    accepts: (puzzle) => puzzle.get(outside).some(({ clue }) => clue === 3),
  }),
  "mysterious-fillomino": (genre) => ({
    ...SYMMETRIC,
    fullness: 0.52,
    flaws: oddRegions(8),
    plainRules: less(genre, "variant"),
    finish: withExample,
  }),
  "almost-unique-heteromino": () => ({
    ...heteromino,
    withSymmetry: (puzzle, chosen) => puzzle.with(symmetry, chosen),
  }),
  "greener-grasses": () => ({
    seeds: [
      { tokens: ["#"], share: 0.08 },
      { tokens: ["A", "B", "C", "D"], share: 0.42 },
    ],
    layouts: { "region-size": { start: (_, random) => random.pick([3, 4]) } },
  }),
  "no-touch-nurikabe": (genre) => ({
    seeds: replaced("?", 0.1, kinds(genre, "number")),
    fullness: 0.55,
    flaws: oddGroups(false, 8),
    plainRules: less(genre, "no-touch"),
  }),

  "limited-alike": (genre) => ({
    isPlaceForClue: isFirstOfArea,
    plainRules: less(genre, "neighbour-counts", "count-limit"),
    layouts: treeAreas,
  }),
  litsalike: (genre) => ({ isPlaceForClue: isFirstOfArea, plainRules: less(genre, "distinct-shapes") }),
  "field-trespass": () => ({
    seeds: Object.entries({ A: 0.04, B: 0.032, C: 0.0065 }).map(([token, share]) => ({
      tokens: [token],
      share,
      onlyToStart: true,
    })),
    accepts: (puzzle) => new Set(puzzle.clues(letter).values()).size > 1,
    fullness: 0.085,
    refuses: (grid) => (Math.min(grid.height, grid.width) < 4 ? "two loops need four cells each way" : undefined),
  }),
  "corner-meeting": (genre) => ({
    seeds: [{ tokens: ["o"], share: 0.17, becomes: kinds(genre, "circled") }],
    readOff: kinds(genre, "number"),
    flaws: oddRegions(10),
  }),
  // Here and in Snake nest, fewer walls leave open fields that only a long what-if can settle.
  nodeloop: (genre) => ({ repairsBySteps: true, seeds: sown("#", 0.3), plainRules: less(genre, "line-types") }),
  "loop-battle": () => ({
    refuses: (grid) =>
      grid.height === grid.width ? undefined : "rows and columns have as many turns each, so the grid must be square",
    layouts: {
      regions: blobs(
        ({ height }) => height,
        (grid) => usualTurns(grid) + 1,
      ),
      turns: { start: ({ grid }, random) => random.pick([usualTurns(grid)]) },
    },
  }),
  "plot-twist": (genre) => ({
    repairsBySteps: true,
    seeds: [{ tokens: ["?/?"], share: 0.25, becomes: genre.grid }],
    flaws: oddRegions(8),
    thinning: 0.05,
  }),
  "snake-nest": () => ({
    repairsBySteps: true,
    seeds: [{ tokens: ["#"], share: 0.17, staysApart: true }],
    thinning: 0.12,
  }),
  "triangle-field": (genre) => ({ plainRules: less(genre, "congruent-apart") }),
  bunnyhop: () => ({ seeds: sown("#", 0.16) }),
  unrectangles: (genre) => ({ ...SYMMETRIC, seeds: [{ tokens: ["?"], share: 0.13, becomes: kinds(genre, "number") }] }),
  bricklayer: (genre) => ({ seeds: sown("#", 0.12), plainRules: less(genre, "end-to-end") }),
  "bricklayer-plus": (genre) => ({
    seeds: [
      { tokens: ["#"], share: 0.06 },
      { tokens: ["3", "4", "5"], share: 0.06 },
    ],
    plainRules: less(genre, "end-to-end"),
  }),
};
