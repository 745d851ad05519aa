// How the bodies of puzz.link are laid out, where all clues lie in the grid.
import { range } from "../../../base/lists.ts";
import { areas } from "../../../clues/areas.ts";
import { bordersOf, differences, walledEdges } from "../../../clues/edge-clues.ts";
import { inequalities } from "../../../clues/relations.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import { publicFile } from "../../link.ts";
import {
  bordersBetween,
  type Clues,
  edgeGroups,
  edgeName,
  hasUsualBoxes,
  roomsOf,
  signClues,
  sudokuClues,
  wallsKey,
} from "./clues.ts";
import { sideCounts, signs, writeSideCounts } from "./codes.ts";
import { type Body, type Code, empties, numbers, readBits, readItems, writeBits, writeItems } from "./sections.ts";

export interface Layout {
  holds(token: string): boolean;
  read(body: Body, grid: Grid, flags: string): Clues;
  /** Every token is one that it `holds`. `refuse` is for any other clue that it cannot hold. */
  write(puzzle: Puzzle, refuse: (clues: string) => never): string;
}

export const inCells = (code: Code): Layout => ({
  holds: (token) => code.write(token) !== undefined,
  read: (body, grid) => ({ tokens: readItems(body, grid.size, code) }),
  write: ({ tokens }) => writeItems(tokens, code),
});

export const upToFour = (unknown: string): Layout => ({
  ...inCells(sideCounts(unknown)),
  write: ({ tokens }) => writeSideCounts(tokens, unknown),
});

export const asBits = (black: string): Layout => ({
  holds: (token) => token === black,
  read: (body, grid) => ({ tokens: readBits(body, grid.size).map((bit) => (bit ? black : ".")) }),
  write: ({ tokens }) => (tokens.includes(black) ? writeBits(tokens.map((token) => token === black)) : ""),
});

const CIRCLES = ".wb";

/** Three cells to a digit of base 27. */
export const asCircles: Layout = {
  holds: (token) => token === "w" || token === "b",
  read: (body, grid) => ({
    tokens: body.items(grid.size, () => {
      const digit = body.take(/[\da-q]/);
      if (digit === undefined) return undefined;
      return [...Number.parseInt(digit, 27).toString(3).padStart(3, "0")].map((own) => CIRCLES[Number(own)]);
    }),
  }),
  write({ tokens }) {
    const digitAt = (start: number): number =>
      range(3).reduce((sum, i) => 3 * sum + CIRCLES.indexOf(tokens[start + i] ?? "."), 0);
    return range(Math.ceil(tokens.length / 3))
      .map((i) => digitAt(3 * i).toString(27))
      .join("");
  },
};

export const inBoxes: Layout = {
  ...inCells(numbers()),
  read: (body, grid) => sudokuClues(grid, readItems(body, grid.size, numbers())),
  write(puzzle, refuse) {
    if ("regions" in publicFile(puzzle)) refuse("irregular boxes");
    if (!hasUsualBoxes(puzzle.grid)) refuse(`the boxes of a grid ${puzzle.grid.width} cells wide`);
    return writeItems(puzzle.tokens, numbers());
  },
};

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

export const withGivenWalls: Layout = {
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

/** With the flag `d`, which only old links of LITS have, each cell has a character for its room. */
export const roomsAlone: Layout = {
  holds: () => false,
  read(body, grid, flags) {
    const label = (): string[] | undefined => body.take(/[\da-z]/i)?.split("");
    const borders = flags.includes("d") ? bordersBetween(grid, body.items(grid.size, label)) : readWalls(body, grid);
    return { tokens: empties(grid.size), keys: roomsOf(grid, borders).keys };
  },
  write: (puzzle) => writeWalls(puzzle.grid, bordersOf(puzzle)),
};

export const withStars: Layout = {
  ...roomsAlone,
  read(body, grid) {
    const stars = body.items(1, () => body.take(/\d{1,3}(\/|$)/)?.split("/", 1))[0].replace(".", "1");
    const { tokens, keys } = roomsAlone.read(body, grid, "");
    return { tokens, keys: { ...keys, stars } };
  },
  write(puzzle, refuse) {
    const stars = Number(publicFile(puzzle).stars);
    return `${stars < 1000 ? stars : refuse("that number of stars")}/${roomsAlone.write(puzzle, refuse)}`;
  },
};

export const inRooms: Layout = {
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

export const onEdges: Layout = {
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
