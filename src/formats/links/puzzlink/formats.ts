import { groupIndex } from "../../../grid/graph.ts";
import { type Grid, SIDES } from "../../../grid/grid.ts";
import { areas } from "../../../layers/areas.ts";
import { outside } from "../../../layers/outside.ts";
import { inequalities } from "../../../layers/relations.ts";
import type { ClueKey } from "../../../puzzle/genre.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { writeTable } from "../../../puzzle/table.ts";
import { someOf } from "../../../puzzle/words.ts";
import type { PuzzleFile } from "../../write.ts";
import { arrows, blackCells, sideCounts, signs, writeSideCounts } from "./codes.ts";
import { type Body, type Code, empties, numbers, readBits, readItems, writeBits, writeItems } from "./sections.ts";

/** One genre of puzz.link. */
export interface Format {
  /** Ours, which its variants share it with. */
  readonly genre: string;
  /** Theirs. The first is written. */
  readonly ids: readonly string[];
  /** The flags that change the rules, with what they mean. */
  readonly ruleFlags?: Readonly<Record<string, string>>;
  /** A flag that changes the look alone, and is written. */
  readonly lookFlag?: string;
  readonly host?: string;
  /** The keys of a puzzle file that it holds besides `grid`. */
  readonly keys?: readonly string[];
  holds(token: string): boolean;
  read(body: Body, grid: Grid, leaveOut: (clues: string) => void): { tokens: string[]; keys?: PuzzleFile };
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

/** The edges between left-right neighbours, and those between up-down neighbours. */
function edgeGroups(grid: Grid): number[][] {
  const isLevel = (edge: number): boolean => grid.row(grid.edges[edge][0]) === grid.row(grid.edges[edge][1]);
  const edges = [...grid.edges.keys()];
  return [edges.filter(isLevel), edges.filter((edge) => !isLevel(edge))];
}

const edgeName = (grid: Grid, edge: number): string => grid.edges[edge].map((cell) => grid.name(cell)).join("|");

function readWalls(body: Body, grid: Grid): number[] {
  return edgeGroups(grid).flatMap((edges) => {
    const bits = readBits(body, edges.length);
    return edges.filter((_, i) => bits[i]);
  });
}

const withGivenWalls: Layout = {
  ...inCells(numbers()),
  read(body, grid, leaveOut) {
    const tokens = readItems(body, grid.size, numbers());
    const walls = /^[\da-v]/.test(body.rest) ? readWalls(body, grid) : [];
    if (walls.length > 0) leaveOut(`the given borders at ${someOf(walls.map((edge) => edgeName(grid, edge)))}`);
    return { tokens };
  },
};

const inRooms: Layout = {
  ...inCells(numbers()),
  read(body, grid, leaveOut) {
    const walls = new Set(readWalls(body, grid));
    const rooms = grid.groups(
      () => true,
      (edge) => !walls.has(edge),
    );
    const roomAt = groupIndex(grid.size, rooms);
    const loose = [...walls].filter((edge) => roomAt[grid.edges[edge][0]] === roomAt[grid.edges[edge][1]]);
    if (loose.length > 0) leaveOut(`the walls inside a room at ${someOf(loose.map((edge) => edgeName(grid, edge)))}`);
    const tokens = empties(grid.size);
    for (const [i, token] of readItems(body, rooms.length, numbers()).entries())
      tokens[rooms[i].toSorted((a, b) => grid.column(a) - grid.column(b) || a - b)[0]] = token;
    return { tokens, keys: { regions: writeTable(grid, (cell) => roomAt[cell] + 1) } };
  },
  write(puzzle, refuse) {
    const { grid, tokens } = puzzle;
    const { all, indexAt } = puzzle.get(areas);
    const parts = (edge: number): boolean => indexAt[grid.edges[edge][0]] !== indexAt[grid.edges[edge][1]];
    const rooms = all.map((cells) => cells.toSorted((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
    const clues = rooms.map((cells) => {
      const own = new Set(cells.map((cell) => tokens[cell]));
      const counts = [...own].filter((token) => token !== "." && token !== "?");
      if (counts.length > 1) refuse(`the different numbers in the room of ${grid.name(cells[0])}`);
      return counts[0] ?? (own.has("?") ? "?" : ".");
    });
    return [...edgeGroups(grid).map((edges) => writeBits(edges.map(parts))), writeItems(clues, numbers())].join("");
  },
};

const outsideNumbers = numbers("?", 255);

const withOutside: Layout = {
  ...inCells(numbers()),
  read(body, grid, leaveOut) {
    const clues = readItems(body, 2 * (grid.width + grid.height), outsideNumbers);
    if (clues.includes("?")) leaveOut('the "?" outside the grid');
    const sides = SIDES.map((side) => [side, clues.splice(0, grid.placesOn(side)).join(" ").replaceAll("?", ".")]);
    const tokens = /^[\da-z.+-]/.test(body.rest) ? readItems(body, grid.size, numbers()) : empties(grid.size);
    return { tokens, keys: Object.fromEntries(sides) };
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
  read(body, grid, leaveOut) {
    const edges = edgeGroups(grid).flat();
    const items = readItems(body, edges.length, signs);
    const differences = edges.filter((_, i) => !".<>".includes(items[i])).map((edge) => edgeName(grid, edge));
    if (differences.length > 0) leaveOut(`the differences at ${someOf(differences)}`);
    const less = edges.flatMap((edge, i) => {
      const [first, second] = grid.edges[edge].map((cell) => grid.name(cell));
      return items[i] === "<" ? `${first}<${second}` : items[i] === ">" ? `${second}<${first}` : [];
    });
    return { tokens: empties(grid.size), keys: { less } };
  },
  write(puzzle, refuse) {
    const { grid } = puzzle;
    const signAt = new Map<number, string>();
    for (const [smaller, larger] of puzzle.get(inequalities)) {
      const [edge, sign] = [grid.edgeBetween(smaller, larger), smaller < larger ? "<" : ">"];
      if ((signAt.get(edge) ?? sign) !== sign) refuse(`the two signs at ${edgeName(grid, edge)}`);
      signAt.set(edge, sign);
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
    ruleFlags: { t: "no region is larger than 3" },
    ...withGivenWalls,
  },
  { genre: "heyawake", ids: ["heyawake", "heyawacky"], keys: ["regions"], ...inRooms },
  { genre: "skyscrapers", ids: ["skyscrapers", "building", "skyscraper"], keys: SIDES, ...withOutside },
  {
    genre: "slitherlink",
    ids: ["slither", "slitherlink"],
    ruleFlags: { f: "the loop uses every dot" },
    ...inCells(sideCounts),
    write: ({ tokens }) => writeSideCounts(tokens),
  },
  {
    genre: "yajilin",
    ids: ["yajilin", "yajirin"],
    ruleFlags: { o: "the shaded cells lie outside the loop" },
    lookFlag: "b",
    ...inCells(arrows),
  },
  { genre: "futoshiki", ids: ["minarism"], keys: ["less"], ...onEdges },
  { genre: "heteromino", ids: ["heteromino"], ...inCells(blackCells) },
];
