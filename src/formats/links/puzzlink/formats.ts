import { SIDES } from "../../../grid/grid.ts";
import type { ClueKey } from "../../../puzzle/genre.ts";
import { TOP_AND_LEFT } from "./clues.ts";
import { arrows, blackCells, inBase36, ringCounts } from "./codes.ts";
import {
  asBits,
  asCircles,
  inBoxes,
  inCells,
  inRooms,
  type Layout,
  onEdges,
  roomsAlone,
  upToFour,
  withGivenWalls,
  withStars,
} from "./layouts.ts";
import { asLists, asSums, givensAmidNumbers, givensBelowNumbers, treesBelowNumbers } from "./margins.ts";
import { numbers } from "./sections.ts";

/** A rule that some links have besides the usual ones, or in place of the one with its id. */
export interface ExtraRule {
  /** The flag that asks for it. */
  readonly letter?: string;
  /** A token that brings it along. */
  readonly token?: string;
  /** A kind of clue that our plain genre lacks, and that brings it along. */
  readonly clue?: "walls";
  /** What the twist is called, after its genre's name. */
  readonly name: string;
  readonly id: string;
  readonly rule: { readonly says: string; readonly each: string; readonly holds: string };
}

/** One genre of puzz.link. */
export interface Format extends Layout {
  /** Ours, which its variants share it with. */
  readonly genre: string;
  /** Theirs. The first is written. */
  readonly ids: readonly string[];
  readonly extras?: readonly ExtraRule[];
  /** A flag that changes the look alone, and is written. */
  readonly lookFlag?: string;
  /** Flags that only tell how the body is laid out. */
  readonly layoutFlags?: string;
  readonly host?: string;
  /** The keys of a puzzle file that it holds besides `grid`. */
  readonly keys?: readonly string[];
  /** Tokens and keys that our genre lacks, and that puzz.link's plain rules give no meaning. */
  readonly idle?: readonly string[];
  /** How many of our first rows and columns lie outside its grid. */
  readonly margin?: number;
}

/** Whether a key is about the rules, as opposed to clues on the grid. */
export const tellsRules = ({ editing }: ClueKey): boolean =>
  ["choice", "text", "example", "number"].includes(editing?.kind ?? "");

/** The keys of a puzzle file that a link has a place for. */
export const placesIn = ({ keys = [], extras = [] }: Format): string[] => [
  ...keys,
  ...extras.flatMap(({ clue }) => clue ?? []),
];

export const FORMATS: readonly Format[] = [
  { genre: "bunnyhop", ids: ["bunnyhop", "bnuuyhop"], host: "pzprxs.vercel.app", ...asBits("#") },
  { genre: "signal-loop", ids: ["simpleloop"], ...asBits("b") },
  { genre: "nurikabe", ids: ["nurikabe"], ...inCells(numbers()) },
  { genre: "kurotto", ids: ["kurotto"], ...inCells(numbers("o")) },
  {
    genre: "fillomino",
    ids: ["fillomino", "fillomino01"],
    extras: [
      {
        letter: "t",
        name: "Up to 3",
        id: "up-to-3",
        rule: { says: "No region has more than 3 cells.", each: "region", holds: "size <= 3" },
      },
    ],
    keys: ["walls"],
    ...withGivenWalls,
  },
  { genre: "heyawake", ids: ["heyawake", "heyawacky"], keys: ["regions", "walls"], ...inRooms },
  { genre: "skyscrapers", ids: ["skyscrapers", "building", "skyscraper"], keys: SIDES, ...givensAmidNumbers },
  {
    genre: "slitherlink",
    ids: ["slither", "slitherlink"],
    extras: [
      {
        letter: "f",
        name: "Full",
        id: "every-dot",
        rule: { says: "The loop visits every dot.", each: "dot", holds: "visited" },
      },
    ],
    ...upToFour("?"),
  },
  {
    genre: "yajilin",
    ids: ["yajilin", "yajirin"],
    extras: [
      {
        letter: "o",
        name: "Outside",
        id: "shaded-outside",
        rule: { says: "All shaded cells lie outside the loop.", each: "shaded", holds: "not inside" },
      },
    ],
    lookFlag: "b",
    ...inCells(arrows),
  },
  { genre: "futoshiki", ids: ["minarism"], keys: ["less", "differences"], ...onEdges },
  { genre: "heteromino", ids: ["heteromino"], ...inCells(blackCells) },
  {
    genre: "lits",
    ids: ["lits"],
    layoutFlags: "cd",
    extras: [
      {
        clue: "walls",
        name: "Walls",
        id: "walls",
        rule: {
          says: "No tetromino crosses a wall inside its area.",
          each: "edge where wall",
          holds: "not all(shaded in cells)",
        },
      },
    ],
    keys: ["regions"],
    ...roomsAlone,
  },
  { genre: "norinori", ids: ["norinori"], keys: ["regions"], idle: ["walls"], ...roomsAlone },
  {
    genre: "aqre",
    ids: ["aqre"],
    extras: [
      {
        letter: "b",
        name: "Borders",
        id: "shaded-borders",
        rule: {
          says: "Of two adjacent cells in different areas, exactly one is shaded.",
          each: "two adjacent cells where area(first) != area(second)",
          holds: "count(shaded) = 1",
        },
      },
    ],
    keys: ["regions"],
    idle: ["walls", "?"],
    ...inRooms,
  },
  { genre: "hitori", ids: ["hitori"], idle: ["?"], ...inCells(inBase36) },
  { genre: "kurodoko", ids: ["kurodoko"], ...inCells(numbers()) },
  { genre: "cave", ids: ["cave", "bag", "corral", "correl"], ...inCells(numbers()) },
  { genre: "nurimisaki", ids: ["nurimisaki"], ...inCells(numbers("o")) },
  {
    genre: "tapa",
    ids: ["tapa"],
    extras: [
      {
        token: "?",
        name: "Lone ? May Be 0",
        id: "ring",
        rule: {
          says: "A clue lists, in any order, the lengths of the runs of shaded cells in the ring of eight round it. A ? stands for 1 or more, but a lone ? may also be 0.",
          each: "numbers",
          holds: "runs(shaded in ring) fits numbers or size(numbers) = 1 and sum(numbers) = 0 and no(shaded in ring)",
        },
      },
    ],
    ...inCells(ringCounts),
  },
  { genre: "nonogram", ids: ["nonogram"], keys: TOP_AND_LEFT, ...asLists },
  { genre: "yin-yang", ids: ["yinyang"], ...asCircles },
  { genre: "star-battle", ids: ["starbattle"], keys: ["regions", "stars"], idle: ["walls"], ...withStars },
  { genre: "akari", ids: ["akari", "lightup", "bijutsukan"], ...upToFour("#") },
  { genre: "minesweeper", ids: ["mines"], ...inCells(numbers()) },
  { genre: "tents", ids: ["tents"], keys: TOP_AND_LEFT, ...treesBelowNumbers },
  { genre: "sudoku", ids: ["sudoku"], keys: ["regions"], ...inBoxes },
  { genre: "kakuro", ids: ["kakuro"], margin: 1, ...asSums },
  { genre: "doppelblock", ids: ["doppelblock"], keys: TOP_AND_LEFT, ...givensBelowNumbers },
  {
    genre: "masyu",
    ids: ["mashu", "masyu", "pearl"],
    extras: [
      {
        letter: "f",
        name: "Full",
        id: "every-cell",
        rule: { says: "The loop visits every cell.", each: "cell", holds: "visited" },
      },
    ],
    ...asCircles,
  },
  {
    genre: "country-road",
    ids: ["country"],
    extras: [
      {
        letter: "e",
        name: "Empty Areas",
        id: "one-visit",
        rule: {
          says: "The loop enters and leaves each area at most once.",
          each: "area",
          holds: "count(drawn in outline) <= 2",
        },
      },
      {
        clue: "walls",
        name: "Walls",
        id: "walls",
        rule: {
          says: "The loop crosses no wall inside an area, and visits at least one of the two cells beside it.",
          each: "edge where wall",
          holds: "not drawn and any(visited in cells)",
        },
      },
    ],
    keys: ["regions"],
    idle: ["?"],
    ...inRooms,
  },
  { genre: "hashi", ids: ["hashi", "hashikake", "bridges"], ...inCells(numbers()) },
  { genre: "shikaku", ids: ["shikaku"], ...inCells(numbers()) },
  { genre: "araf", ids: ["araf"], ...inCells(numbers()) },
  { genre: "shakashaka", ids: ["shakashaka"], ...upToFour("#") },
];
