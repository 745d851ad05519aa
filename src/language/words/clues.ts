import type { Areas } from "../../clues/areas.ts";
import { walledEdges } from "../../clues/edge-clues.ts";
import { partsAt, tokenAt } from "../../clues/parts.ts";
import type { Poset } from "../../clues/relations.ts";
import { closesCell } from "../../clues/tokens.ts";
import type { ClueKey, Genre, TokenKind } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { edgesAcross } from "../grid-tables.ts";
import { type Lookup, type Plain, type Type, truth } from "../term.ts";
import { valueOfLetter } from "./layers.ts";
import { builtWord, lookupWord, phraseWord, upTo, type Word } from "./word.ts";

type Cells = readonly number[];
export type GenreClues = Pick<Genre, "grid" | "keys">;

const OF_TOKEN: Partial<Lookup> = { reads: "token", outside: true };
const OF_KEY: Partial<Lookup> = { reads: "key", outside: true };

const PARTS: Readonly<Record<string, readonly [Type, string] | undefined>> = {
  number: ["number", "the number of the clue there. It is missing where there is none, or a ?"],
  letter: ["number", "the letter of the clue there. Compare it with A, B and so on, which count from 1"],
  arrow: ["direction", "the direction of the clue's arrow"],
  arrows: ["direction[]", "the directions of the clue's arrows"],
  numbers: ["number[]", "the list of the clue there. A ? in it is a missing number, which fits any"],
};

const outsideKinds = ({ keys = [] }: GenreClues): TokenKind[] =>
  keys.flatMap(({ editing }) => (editing?.kind === "outside" ? editing.tokens : []));

/** The names of the parts that the genre's tokens have. */
export function partNames(genre: GenreClues): string[] {
  return [...new Set([...genre.grid, ...outsideKinds(genre)].flatMap(({ parts }) => parts?.names ?? []))];
}

export const isNumberPart = (name: string): boolean => name === "number" || !Object.hasOwn(PARTS, name);

function largestOf(puzzle: Puzzle, part: string): number[] {
  const { size, height, width } = puzzle.grid;
  let [length, largest] = [0, 0];
  for (let place = 0; place < size + 2 * (height + width); place++) {
    const values = [partsAt(puzzle, place)[part] ?? []].flat();
    length = Math.max(length, values.length);
    for (const value of values)
      largest = Math.max(largest, typeof value === "string" ? valueOfLetter(value) : (value ?? 0));
  }
  return part === "numbers" || part === "arrows" ? [length, largest] : [largest];
}

/** The word for one part of a token, under that part's name or another. */
export function partWord(part: string, name = part): Word {
  const [gives, means] = (Object.hasOwn(PARTS, part) && PARTS[part]) || ["number", `the clue's number called ${part}`];
  const value = (puzzle: Puzzle, place: number): Plain => {
    const found = partsAt(puzzle, place)[part];
    return typeof found === "string" ? valueOfLetter(found) : found;
  };
  const presence = {
    ...OF_TOKEN,
    id: `has ${part}`,
    value: (puzzle: Puzzle, place: number) => value(puzzle, place) !== undefined,
    ofKind: ({ id, parts }: TokenKind) => (!parts?.names.includes(part) ? false : id === "number" || undefined),
  };
  return lookupWord(`${name}(cell)`, gives, means, value, {
    ...OF_TOKEN,
    id: part,
    presence,
    bound: (puzzle) => largestOf(puzzle, part),
  });
}

/** A word for the cells that hold one of some kinds of token. */
export function kindWord(name: string, kinds: readonly TokenKind[], means?: string): Word {
  if (kinds.length === 0) return builtWord(`${name}(cell)`, means, () => truth(false));
  const holds = (puzzle: Puzzle, cell: number): boolean => {
    if (!puzzle.hasClue(cell)) return false;
    for (let i = 0; i < kinds.length; i++) if (puzzle.clues(kinds[i]).has(cell)) return true;
    return false;
  };
  return lookupWord(`${name}(cell)`, "truth", means, holds, {
    reads: "token",
    ofKind: (other) => kinds.some(({ id }) => id === other.id),
    id: `token ${kinds.map(({ id }) => id)}`,
  });
}

const KINDS_OF_SETS = ["areas", "pieces", "signs", "differences", "pairs", "bulb-lines"];

/** A key's `editing` vouches for the type of its value. */
function setsOf(key: ClueKey, puzzle: Puzzle): readonly Cells[] {
  const value = puzzle.get(key) as Areas | readonly (Cells | { cells: Cells })[];
  return "all" in value ? value.all : value.map((item) => ("cells" in item ? item.cells : item));
}

function ownSetWord(name: string, key: ClueKey, means: string): Word {
  const own = (puzzle: Puzzle, cell: number): Plain => {
    const { all, indexAt } = puzzle.get(key) as Areas;
    return all[indexAt[cell]];
  };
  const longest = upTo((puzzle) => [setsOf(key, puzzle).reduce((most, { length }) => Math.max(most, length), 0)]);
  return lookupWord(`${name}(cell)`, "cell[]", means, own, {
    ...longest,
    id: `own ${key.keys[0]}`,
    reads: key.editing?.kind === "pieces" ? "key" : undefined,
  });
}

const setsWord = (name: string, key: ClueKey, means: string): Word =>
  lookupWord(name, "cell[][]", means, (puzzle) => setsOf(key, puzzle), {
    id: `all ${key.keys[0]}`,
    reads: key.editing?.kind === "areas" ? undefined : "key",
  });

function pairIn(keys: readonly ClueKey[], puzzle: Puzzle, pair: Cells): { value?: number } | undefined {
  for (const key of keys) {
    const index = setsOf(key, puzzle).findIndex(
      (cells) => pair.length === 2 && cells.every((cell) => pair.includes(cell)),
    );
    if (index >= 0) return (puzzle.get(key) as { value?: number }[])[index];
  }
  return undefined;
}

const isOfPairs = ({ editing }: ClueKey): boolean => ["signs", "differences", "pairs"].includes(editing?.kind ?? "");
const markedWord = (name: string, keys: readonly ClueKey[], means: string): Word =>
  lookupWord(
    `${name}(cell[])`,
    "truth",
    means,
    (puzzle, pair: Cells) => pairIn(keys, puzzle, pair) !== undefined,
    OF_KEY,
  );

function areaWords(key: ClueKey): Word[] {
  const bordersOf = (puzzle: Puzzle): ((edge: number) => boolean) => {
    const [{ indexAt }, walled, { edges }] = [puzzle.get(key) as Areas, walledEdges(puzzle), puzzle.grid];
    return (edge) => edge >= 0 && (walled.has(edge) || indexAt[edges[edge][0]] !== indexAt[edges[edge][1]]);
  };
  const runsAcross = (puzzle: Puzzle, count: number): Plain => {
    const [{ grid }, isBorder] = [puzzle, bordersOf(puzzle)];
    const runs: Cells[] = [];
    for (const line of count < 1 ? [] : [...grid.rows, ...grid.columns]) {
      const entries: number[] = [];
      for (let i = 1; i < line.length; i++) {
        if (!isBorder(grid.edgeBetween(line[i - 1], line[i])) || entries.push(i) < count) continue;
        runs.push(line.slice(entries[entries.length - count] - 1, i + 1));
      }
    }
    return runs;
  };
  return [
    setsWord("areas", key, "all areas that are drawn on the grid"),
    ownSetWord("area", key, "the area that the cell lies in"),
    lookupWord(
      "area-border(edge)",
      "truth",
      "whether the edge parts two areas, or has a wall",
      (puzzle, side: number) => bordersOf(puzzle)(edgesAcross(puzzle.grid)[side]),
      OF_KEY,
    ),
    lookupWord("runs-across(number)", "cell[][]", undefined, runsAcross, {
      ...OF_KEY,
      narrows: true,
      ...upTo(({ grid }) => [2 * grid.size, Math.max(grid.height, grid.width)]),
    }),
  ];
}

/** The words that mean the same in every genre that has such clues. */
export function stockClueWords(genre: GenreClues): Word[] {
  const { grid, keys = [] } = genre;
  const ofKind = (kind: string): ClueKey[] => keys.filter(({ editing }) => editing?.kind === kind).slice(0, 1);
  const [paired, walls] = [keys.filter(isOfPairs), grid.filter(closesCell)];
  const label = (puzzle: Puzzle, pair: Cells): Plain => pairIn(paired, puzzle, pair)?.value;
  const largestLabel = (puzzle: Puzzle): number[] => [
    paired
      .flatMap((key) => puzzle.get(key) as { value?: number }[])
      .reduce((most, { value = 0 }) => Math.max(most, value), 0),
  ];
  return [
    lookupWord(
      "clue(cell)",
      "truth",
      "whether a clue of any kind stands there",
      (puzzle, place: number) => tokenAt(puzzle, place) !== undefined,
      { ...OF_TOKEN, ofKind: () => true },
    ),
    kindWord("blocked", walls, "whether the cell is black or grey, and takes no answer"),
    walls.length > 0
      ? phraseWord("open(cell)", "whether it is not", "in-grid and not blocked")
      : phraseWord("open(cell)", "whether it is not", "in-grid"),
    ...partNames(genre)
      .filter((part) => Object.hasOwn(PARTS, part))
      .map((part) => partWord(part)),
    ...ofKind("areas").flatMap(areaWords),
    ...ofKind("pieces").map((key) =>
      ownSetWord("piece", key, "the piece or cage that the cell lies in, which is empty if there is none"),
    ),
    ...ofKind("walls").map(() =>
      lookupWord(
        "wall(edge)",
        "truth",
        "whether a given wall lies on the edge",
        (puzzle, side: number) => walledEdges(puzzle).has(edgesAcross(puzzle.grid)[side]),
        OF_KEY,
      ),
    ),
    ...ofKind("diagram").map((key) =>
      lookupWord(
        "leads(number, number)",
        "truth",
        "whether a path in the diagram leads from one number to the other",
        (puzzle, from: number, to: number) => (puzzle.get(key) as Poset).above[from]?.has(to) === true,
      ),
    ),
    ...(paired.length > 0
      ? [
          markedWord("marked", paired, "whether any sign, dot or number stands between these two cells"),
          lookupWord("label(cell[])", "number", "the number that stands between them", label, {
            ...OF_KEY,
            bound: largestLabel,
          }),
        ]
      : []),
  ];
}

/** The words that a genre's own names give. */
export function namedClueWords(genre: GenreClues): Word[] {
  const parts = partNames(genre);
  const kinds = genre.grid.flatMap((kind) =>
    kind.name && !parts.includes(kind.name) && !(kind.name === "blocked" && closesCell(kind))
      ? kindWord(kind.name, [kind], kind.meaning)
      : [],
  );
  const keyed = (genre.keys ?? []).flatMap((key): Word[] => {
    const [name, kind] = [key.keys[0], key.editing?.kind ?? ""];
    if (kind === "number")
      return [
        lookupWord(name, "number", "a setting of the puzzle", (puzzle) => puzzle.get(key) as Plain, {
          id: `setting ${name}`,
        }),
      ];
    // That key holds the areas, and the word means the solver's regions.
    if (!KINDS_OF_SETS.includes(kind) || name === "regions") return [];
    const own =
      kind === "areas" || kind === "pieces"
        ? [{ ...ownSetWord(name, key, "the one that a cell lies in"), isPlaced: false }]
        : [];
    return [
      setsWord(name, key, "all these clues, each as its cells"),
      ...own,
      ...(isOfPairs(key) ? [markedWord(`has-${name}`, [key], "whether one stands between these two cells")] : []),
    ];
  });
  return [...kinds, ...parts.filter((part) => !Object.hasOwn(PARTS, part)).map((part) => partWord(part)), ...keyed];
}
