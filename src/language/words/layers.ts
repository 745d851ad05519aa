import { type BridgeLayer, firstBridge, secondBridge, spansOf } from "../../answers/bridges.ts";
import { windows } from "../../base/lists.ts";
import type { Grid } from "../../grid/grid.ts";
import { COMPASS, DIRECTIONS } from "../../grid/lattice.ts";
import { HALVES } from "../../puzzle/figure.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { edgesAcross, perGridAndLength } from "../grid-tables.ts";
import { allBridged } from "../structures/bridged.ts";
import { crossingLoop } from "../structures/crossing-loop.ts";
import { singleLoopOn } from "../structures/loop.ts";
import { partitionOf } from "../structures/partition.ts";
import { constant, type Grouping, type Lookup, type Plain, type Structure, type Term, term } from "../term.ts";
import { windowBound } from "./geometry.ts";
import { allGroups, alone, groupAt, groupingOf, LINE_WORDS } from "./groups.ts";
import { type Builder, builtWord, lookupWord, oneLine, phraseWord, signed, type Word } from "./word.ts";

/** A layer of a genre, with the words that rules use for it. */
export interface WordedLayer extends AnswerLayer {
  /** For a layer of objects, such as `star`. */
  readonly word?: string;
  /** The rules without which its marks could not be written down: each one's id, and its name in the catalogue. */
  readonly shapedBy?: readonly (readonly [id: string, use: string])[];
  /** In place of those that its kind has. */
  words?(layer: AnswerLayer): readonly Word[];
}

export const valueOfLetter = (letter: string): number => letter.charCodeAt(0) - 64;
const FIRST_SYMBOL = 101;

/** A capital letter counts from A = 1, like one in a clue. Other symbols only tell each other apart. */
export function valueOfOption(option: number | string, options: readonly (number | string)[]): number {
  if (typeof option === "number") return option;
  return /^[A-Z]$/.test(option) ? valueOfLetter(option) : FIRST_SYMBOL + options.indexOf(option);
}

export const valuesOf = (layer: AnswerLayer, puzzle: Puzzle): number[] =>
  (layer.values?.(puzzle) ?? []).map((option, _, all) => valueOfOption(option, all));

/** A word that is true where a mark is made. `marks` gives its index, or those of which any will do. */
export function markWord(
  layer: WordedLayer,
  signature: string,
  means: string | undefined,
  marks: (puzzle: Puzzle, ...args: never[]) => Plain,
  more: Partial<Lookup> = {},
): Word {
  const id = `marks of ${layer.kind} at ${signed(signature).takes} ${layer.words ? signature : ""}`;
  const index = lookupWord(signature, "edge", undefined, marks, { id, findsMarks: true, ...more });
  return builtWord(signature, means, (args, builder) => term("mark", "truth", [index.build(args, builder)], { layer }));
}

export const structureWord = (layer: AnswerLayer, name: string, means: string, structure: Structure): Word =>
  builtWord(name, means, () => term("structure", "truth", [], { layer, structure }));

function acrossSide({ grid }: Puzzle, side: number): Plain {
  const edge = edgesAcross(grid)[side];
  return edge < 0 ? undefined : edge;
}

function cellWords(layer: WordedLayer): Word[] {
  const marked = (name: string, means: string): Word =>
    markWord(layer, `${name}(cell)`, means, (_, cell: number) => cell);
  if (layer.word) return [marked(layer.word, `whether the cell holds a ${layer.word}`)];
  return [
    marked("shaded", "whether the cell is shaded"),
    phraseWord("unshaded(cell)", "whether it is not", "in-grid and not shaded"),
  ];
}

/** For a layer of black triangles. */
function halfWords(layer: AnswerLayer): Word[] {
  /** For each direction, the positions among the layer's options of the halves that lie along it. */
  let latest: { puzzle: Puzzle; count: number; along: number[][] } | undefined;
  const covering = (puzzle: Puzzle, cell: number, way: number): number[] => {
    if (latest?.puzzle !== puzzle) {
      const options = layer.values?.(puzzle) ?? [];
      const along = [...COMPASS].map((side) =>
        options.flatMap((option, i) => (HALVES.some((half) => half === option && half.includes(side)) ? i : [])),
      );
      latest = { puzzle, count: options.length, along };
    }
    const first = cell * latest.count;
    return latest.along[way].map((i) => first + i);
  };
  return [
    markWord(
      layer,
      "dark-side(cell, direction)",
      "whether a black triangle lies along that side of the cell",
      covering,
    ),
    phraseWord("clear-side(cell, direction)", "whether the cell is open, and none does", "open and not dark-side(b)"),
  ];
}

function valueWords(layer: AnswerLayer): Word[] {
  return [
    builtWord("value(cell)", "what the solver writes in the cell. It is missing in one that stays empty", (args) =>
      term("value", "number", args, { layer }),
    ),
    lookupWord("values", "number[]", "all that a cell can take", (puzzle) => valuesOf(layer, puzzle), {
      id: `values of ${layer.name}`,
    }),
    phraseWord("empty(cell)", "whether the cell holds no value", "in-grid and not value"),
    ...(layer.kind === "options" ? halfWords(layer) : []),
  ];
}

function setWords(one: string, point: string, means: string, grouping: (builder: Builder) => Grouping): Word[] {
  return [
    builtWord(`${one}(${point})`, means, ([place], builder) => groupAt(grouping(builder), alone(place))),
    builtWord(`${one}s`, `all ${one}s`, (_, builder) => allGroups(grouping(builder))),
  ];
}

function edgesInLine(grid: Grid, isOnDots: boolean, length: number): number[][] {
  const lattice = isOnDots ? grid.dots : grid;
  const sideBetween = ([from, to]: number[]): number =>
    isOnDots ? lattice.edgeBetween(from, to) : grid.sideAcross(grid.edgeBetween(from, to));
  return length < 1
    ? []
    : [...lattice.rows, ...lattice.columns].flatMap((line) => windows(windows(line, 2).map(sideBetween), length));
}

const EDGES_IN_LINE = perGridAndLength((grid, length) => edgesInLine(grid, true, length));
const STEPS_IN_LINE = perGridAndLength((grid, length) => edgesInLine(grid, false, length));

/** The edges that carry on from one in a straight line, nearest first: onward, or back. */
function edgesBeyond(grid: Grid, isOnDots: boolean, side: number, isOnward: boolean): number[] {
  const lattice = isOnDots ? grid.dots : grid;
  const edge = isOnDots ? side : edgesAcross(grid)[side];
  if (edge < 0) return [];
  const [from, to] = isOnward ? lattice.edges[edge] : lattice.edges[edge].toReversed();
  const way = DIRECTIONS.find((each) => lattice.step(from, each) === to) ?? 0;
  const beyond = windows([to, ...lattice.ray(to, way)], 2).map(([a, b]) => lattice.edgeBetween(a, b));
  return isOnDots ? beyond : beyond.map((each) => grid.sideAcross(each));
}

/** All that follows from a word `drawn`. */
export function drawnWords(isOnDots: boolean): Word[] {
  const paths = (builder: Builder): Grouping =>
    groupingOf(
      builder,
      isOnDots ? "dots" : "cells",
      (point) => builder.phrase("visited", point),
      (edge) => builder.phrase("drawn", edge),
    );
  const inLine = isOnDots ? EDGES_IN_LINE : STEPS_IN_LINE;
  const inside = isOnDots
    ? "odd(count(drawn(side(west)) in a and ray(west)))"
    : "not visited and odd(count(goes(north) in ray(west)))";
  return [
    ...LINE_WORDS,
    ...setWords("path", isOnDots ? "dot" : "cell", "all that lines join it to. It is empty where no line gets", paths),
    lookupWord(
      "edges-beyond(edge, number)",
      "edge[]",
      undefined,
      ({ grid }, side: number, onward: number) => edgesBeyond(grid, isOnDots, side, onward > 0),
      { ...oneLine, id: `edges beyond, ${isOnDots ? "on dots" : "through cells"}` },
    ),
    phraseWord(
      "segment(edge)",
      "the edges of the straight line that it is part of. It is empty if the edge is not drawn",
      "(a and (edges-beyond(0) until not drawn) and (edges-beyond(1) until not drawn)) where drawn(a)",
    ),
    phraseWord("inside(cell)", "whether the loop surrounds the cell, and does not pass through it", inside),
    lookupWord(
      "edges-in-line(number)",
      "edge[][]",
      undefined,
      ({ grid }, length: number) => inLine(grid, length),
      windowBound,
    ),
  ];
}

function lineWords(layer: AnswerLayer): Word[] {
  const isOnDots = layer.kind === "dot-lines";
  return [
    markWord(
      layer,
      "drawn(edge)",
      "whether a line runs along the edge, or for lines through cells across it",
      isOnDots ? (_, side: number) => side : acrossSide,
    ),
    // A loop's encoding has literals of its own for this.
    builtWord(`visited(${isOnDots ? "dot" : "cell"})`, "whether a line gets there", (args) =>
      term("visited", "truth", args, { layer }),
    ),
    ...drawnWords(isOnDots),
    structureWord(
      layer,
      "one-loop",
      "the lines are one closed loop that never branches, touches or crosses itself",
      singleLoopOn(layer),
    ),
    ...(isOnDots
      ? []
      : [
          phraseWord(
            "ring-passes(cell)",
            "how many cells each separate piece of line in its ring has, in no certain order",
            `(min(size + 1, 8) in stretches(drawn in ring-edges)) and
             (1 for x in ring where visited(x) and no(drawn(e) and among(e, ring-edges) for e in sides(x)))`,
          ),
          structureWord(layer, "one-crossing-loop", "the same, but it may cross itself in a cell", crossingLoop(layer)),
        ]),
  ];
}

function regionWords(layer: AnswerLayer): Word[] {
  const regions = (builder: Builder): Grouping =>
    groupingOf(
      builder,
      "cells",
      (cell) => builder.phrase("open", cell),
      (edge) => builder.phrase("not border", edge),
      true,
    );
  return [
    markWord(
      layer,
      "border(edge)",
      "whether the edge parts two regions, or lies beside a blocked cell. The rim is no border",
      acrossSide,
    ),
    ...setWords("region", "cell", "the region that the cell lies in", regions),
    structureWord(layer, "partitioned", "every border parts two different regions", partitionOf(layer)),
  ];
}

/** The cells that settle which span an edge lies on: those of its line, up to the nearest island each way. */
function cellsAlong(puzzle: Puzzle, side: number): number[] {
  const { grid } = puzzle;
  const ends = grid.edges[edgesAcross(grid)[side]] ?? [];
  return ends.flatMap((cell, i) => {
    const way = DIRECTIONS.find((each) => grid.step(ends[1 - i], each) === cell) ?? 0;
    const line = [cell, ...grid.ray(cell, way)];
    return line.slice(0, line.findIndex((each) => puzzle.hasClue(each)) + 1 || line.length);
  });
}

function bridgeWords(layer: AnswerLayer): Word[] {
  const bridge = (name: string, means: string, markOf: (span: number) => number): Word => {
    const mark = (puzzle: Puzzle, side: number): Plain => {
      const span = spansOf(puzzle).along[edgesAcross(puzzle.grid)[side]] ?? -1;
      return span < 0 ? undefined : markOf(span);
    };
    return markWord(layer, `${name}(edge)`, means, mark, { id: `${name} bridge`, reads: cellsAlong });
  };
  return [
    bridge("drawn", "whether a bridge crosses the edge", firstBridge),
    bridge("doubled", "whether two do", secondBridge),
    phraseWord("bridge-count(cell)", "how many bridges leave it", "count((drawn in sides) and (doubled in sides))"),
    ...LINE_WORDS,
    structureWord(layer, "all-bridged", "the bridges connect all islands", allBridged(layer as BridgeLayer)),
  ];
}

export function layerWords(layer: WordedLayer): readonly Word[] {
  if (layer.words) return layer.words(layer);
  if (layer.kind === "cells") return cellWords(layer);
  if (layer.kind === "numbers" || layer.kind === "options") return valueWords(layer);
  if (layer.kind === "cell-lines" || layer.kind === "dot-lines") return lineWords(layer);
  if (layer.kind === "bridges") return bridgeWords(layer);
  return layer.kind === "regions" || layer.kind === "sized-regions" ? regionWords(layer) : [];
}

/** The symbols of a layer: each in quotes, and one such as `nw` also without. */
export function symbolWords(layer: AnswerLayer, blank: Puzzle): Word[] {
  const options = layer.kind === "options" ? (layer.values?.(blank) ?? []) : [];
  return options.flatMap((option) => {
    const isWord = /^[a-z][a-z\d]*$/.test(`${option}`);
    const build = (): Term => constant("number", valueOfOption(option, options));
    return [...(isWord ? [`${option}`] : []), `"${option}"`].map((name, i) => ({
      name,
      takes: [],
      means: i === 0 && !/^[A-Z\d]+$/.test(`${option}`) ? "a value that a cell can take" : undefined,
      build,
    }));
  });
}
