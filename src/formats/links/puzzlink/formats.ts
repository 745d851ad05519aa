import { areas } from "../../../clues/areas.ts";
import { bordersOf, differences, walledEdges } from "../../../clues/edge-clues.ts";
import { outside } from "../../../clues/outside.ts";
import { inequalities } from "../../../clues/relations.ts";
import { type Grid, SIDES } from "../../../grid/grid.ts";
import type { ClueKey } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { type Clues, edgeGroups, edgeName, outsideClues, roomsOf, signClues, wallsKey } from "./clues.ts";
import { arrows, blackCells, sideCounts, signs, writeSideCounts } from "./codes.ts";
import { type Body, type Code, empties, numbers, readBits, readItems, writeBits, writeItems } from "./sections.ts";

/** A flag that adds a rule. */
export interface RuleFlag {
  readonly letter: string;
  /** What the twist is called, after its genre's name. */
  readonly name: string;
  readonly id: string;
  readonly rule: { readonly says: string; readonly each: string; readonly holds: string };
}

/** One genre of puzz.link. */
export interface Format {
  /** Ours, which its variants share it with. */
  readonly genre: string;
  /** Theirs. The first is written. */
  readonly ids: readonly string[];
  readonly ruleFlag?: RuleFlag;
  /** A flag that changes the look alone, and is written. */
  readonly lookFlag?: string;
  readonly host?: string;
  /** The keys of a puzzle file that it holds besides `grid`. */
  readonly keys?: readonly string[];
  holds(token: string): boolean;
  read(body: Body, grid: Grid): Clues;
  /** Every token is one that it `holds`. `refuse` is for any other clue that it cannot hold. */
  write(puzzle: Puzzle, refuse: (clues: string) => never): string;
}

/** Whether a key is about the rules, as opposed to clues on the grid. */
export const tellsRules = ({ editing }: ClueKey): boolean =>
  ["choice", "text", "example", "number"].includes(editing?.kind ?? "");

type Layout = Pick<Format, "holds" | "read" | "write">;

const inCells = (code: Code): Layout => ({
  holds: (token) => code.write(token) !== undefined,
  read: (body, grid) => ({ tokens: readItems(body, grid.size, code) }),
  write: ({ tokens }) => writeItems(tokens, code),
});

const asBits = (black: string): Layout => ({
  holds: (token) => token === black,
  read: (body, grid) => ({ tokens: readBits(body, grid.size).map((bit) => (bit ? black : ".")) }),
  write: ({ tokens }) => (tokens.includes(black) ? writeBits(tokens.map((token) => token === black)) : ""),
});

function readWalls(body: Body, grid: Grid): number[] {
  return edgeGroups(grid).flatMap((edges) => {
    const bits = readBits(body, edges.length);
    return edges.filter((_, i) => bits[i]);
  });
}

const writeWalls = (grid: Grid, isWall: (edge: number) => boolean): string =>
  edgeGroups(grid)
    .map((edges) => writeBits(edges.map(isWall)))
    .join("");

const withGivenWalls: Layout = {
  ...inCells(numbers()),
  read(body, grid) {
    const tokens = readItems(body, grid.size, numbers());
    return { tokens, keys: wallsKey(grid, /^[\da-v]/.test(body.rest) ? readWalls(body, grid) : []) };
  },
  write(puzzle) {
    const walled = walledEdges(puzzle);
    return (
      writeItems(puzzle.tokens, numbers()) +
      (walled.size > 0 ? writeWalls(puzzle.grid, (edge) => walled.has(edge)) : "")
    );
  },
};

const inRooms: Layout = {
  ...inCells(numbers()),
  read(body, grid) {
    const { rooms, keys } = roomsOf(grid, readWalls(body, grid));
    const tokens = empties(grid.size);
    for (const [i, token] of readItems(body, rooms.length, numbers()).entries())
      tokens[rooms[i].toSorted((a, b) => grid.column(a) - grid.column(b) || a - b)[0]] = token;
    return { tokens, keys };
  },
  write(puzzle, refuse) {
    const { grid, tokens } = puzzle;
    const { all } = puzzle.get(areas);
    const rooms = all.map((cells) => cells.toSorted((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
    const clues = rooms.map((cells) => {
      const own = new Set(cells.map((cell) => tokens[cell]));
      const counts = [...own].filter((token) => token !== "." && token !== "?");
      if (counts.length > 1) refuse(`the different numbers in the room of ${grid.name(cells[0])}`);
      return counts[0] ?? (own.has("?") ? "?" : ".");
    });
    return writeWalls(grid, bordersOf(puzzle)) + writeItems(clues, numbers());
  },
};

const outsideNumbers = numbers("?", 255);

const withOutside: Layout = {
  ...inCells(numbers()),
  read(body, grid) {
    const items = readItems(body, 2 * (grid.width + grid.height), outsideNumbers);
    const tokens = /^[\da-z.+-]/.test(body.rest) ? readItems(body, grid.size, numbers()) : empties(grid.size);
    return { tokens, ...outsideClues(grid, items) };
  },
  write(puzzle, refuse) {
    const clues = puzzle.get(outside).map(({ clue, where }) => {
      if (clue === undefined) return ".";
      return outsideNumbers.write(`${clue}`) ? `${clue}` : refuse(`the ${clue} ${where}`);
    });
    const hasGivens = puzzle.tokens.some((token) => token !== ".");
    return writeItems(clues, outsideNumbers) + (hasGivens ? writeItems(puzzle.tokens, numbers()) : "");
  },
};

const onEdges: Layout = {
  holds: () => false,
  read: (body, grid) => signClues(grid, readItems(body, grid.edges.length, signs)),
  write(puzzle, refuse) {
    const { grid } = puzzle;
    const signAt = new Map<number, string>();
    for (const [smaller, larger] of puzzle.get(inequalities)) {
      const [edge, sign] = [grid.edgeBetween(smaller, larger), smaller < larger ? "<" : ">"];
      if ((signAt.get(edge) ?? sign) !== sign) refuse(`the two signs at ${edgeName(grid, edge)}`);
      signAt.set(edge, sign);
    }
    for (const { cells, value } of puzzle.genre.keys?.includes(differences) ? puzzle.get(differences) : []) {
      const edge = grid.edgeBetween(...cells);
      if (value < 1 || value > 255) refuse(`the difference ${value} at ${edgeName(grid, edge)}`);
      signAt.set(edge, `${value}`);
    }
    const edges = edgeGroups(grid).flat();
    return writeItems(
      edges.map((edge) => signAt.get(edge) ?? "."),
      signs,
    );
  },
};

export const FORMATS: readonly Format[] = [
  { genre: "bunnyhop", ids: ["bunnyhop", "bnuuyhop"], host: "pzprxs.vercel.app", ...asBits("#") },
  { genre: "signal-loop", ids: ["simpleloop"], ...asBits("b") },
  { genre: "nurikabe", ids: ["nurikabe"], ...inCells(numbers()) },
  { genre: "kurotto", ids: ["kurotto"], ...inCells(numbers("o")) },
  {
    genre: "fillomino",
    ids: ["fillomino", "fillomino01"],
    ruleFlag: {
      letter: "t",
      name: "Up to 3",
      id: "up-to-3",
      rule: { says: "No region has more than 3 cells.", each: "region", holds: "size <= 3" },
    },
    keys: ["walls"],
    ...withGivenWalls,
  },
  { genre: "heyawake", ids: ["heyawake", "heyawacky"], keys: ["regions", "walls"], ...inRooms },
  { genre: "skyscrapers", ids: ["skyscrapers", "building", "skyscraper"], keys: SIDES, ...withOutside },
  {
    genre: "slitherlink",
    ids: ["slither", "slitherlink"],
    ruleFlag: {
      letter: "f",
      name: "Full",
      id: "every-dot",
      rule: { says: "The loop visits every dot.", each: "dot", holds: "visited" },
    },
    ...inCells(sideCounts),
    write: ({ tokens }) => writeSideCounts(tokens),
  },
  {
    genre: "yajilin",
    ids: ["yajilin", "yajirin"],
    ruleFlag: {
      letter: "o",
      name: "Outside",
      id: "shaded-outside",
      rule: { says: "All shaded cells lie outside the loop.", each: "shaded", holds: "not inside" },
    },
    lookFlag: "b",
    ...inCells(arrows),
  },
  { genre: "futoshiki", ids: ["minarism"], keys: ["less", "differences"], ...onEdges },
  { genre: "heteromino", ids: ["heteromino"], ...inCells(blackCells) },
];
