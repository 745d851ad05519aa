import { listed } from "../base/words.ts";
import { COMPASS, DIRECTIONS, type Direction, EAST, opposite, SOUTH } from "../grid/lattice.ts";
import type { Segment } from "../grid/place.ts";
import { Spans } from "../grid/spans.ts";
import { readTable, writeTable } from "../notation/table.ts";
import type { Encoding } from "../puzzle/encoding.ts";
import type { Figure } from "../puzzle/figure.ts";
import type { AnswerLayer, Remark } from "../puzzle/genre.ts";
import { NO, YES } from "../puzzle/marks.ts";
import { PLACE, type Puzzle } from "../puzzle/puzzle.ts";
import { FALSE, type Lit, not } from "../sat/literal.ts";
import { lastDigits } from "./key-parts.ts";

// A span has two marks, for a first bridge and a second, so that a player can draw one before knowing of the other.
export const firstBridge = (span: number): number => 2 * span;
export const secondBridge = (span: number): number => 2 * span + 1;

const spansByTokens = new WeakMap<Puzzle["tokens"], Spans>();

/** Every cell with a clue is an island. So is one that may get a clue, since a bridge could end there. */
export function spansOf(puzzle: Puzzle): Spans {
  const isIsland = (cell: number): boolean => puzzle.hasClue(cell) || puzzle.pending?.cells.has(cell) === true;
  const spans = spansByTokens.get(puzzle.tokens) ?? new Spans(puzzle.grid, isIsland);
  spansByTokens.set(puzzle.tokens, spans);
  return spans;
}

export class BridgeMarks {
  constructor(
    readonly spans: Spans,
    readonly marks: Int8Array,
    /** Bridges that a written answer starts, and that no island takes up. */
    readonly stubs: readonly Remark[] = [],
  ) {}

  /** How many bridges are drawn on a span. There are none on -1. */
  count(span: number): number {
    return Number(this.marks[firstBridge(span)] === YES) + Number(this.marks[secondBridge(span)] === YES);
  }

  /** How many are not ruled out. */
  most(span: number): number {
    return this.marks[firstBridge(span)] === NO ? 0 : this.marks[secondBridge(span)] === NO ? 1 : 2;
  }
}

const segmentOf = ({ edges }: Spans, span: number): Segment => ({
  on: "cells",
  from: edges[span][0],
  to: edges[span][1],
});

function sayBridges({ grid, edges }: Spans, marks: readonly number[], value: number): string {
  const namesOf = (some: readonly number[]): string[] =>
    some.map((mark) => edges[mark >> 1].map((cell) => grid.name(cell)).join("-"));
  const [firsts, seconds] = [0, 1].map((rank) => marks.filter((mark) => mark % 2 === rank));
  // Two bridges say more than one, and no bridge more than no second.
  const [ones, twos] =
    value === YES
      ? [firsts.filter((mark) => !seconds.includes(mark + 1)), seconds]
      : [firsts, seconds.filter((mark) => !firsts.includes(mark - 1))];
  const [one, two] =
    value === YES ? ["a bridge joins", "two bridges join"] : ["no bridge joins", "no second bridge joins"];
  const clause = (verb: string, some: readonly number[]): string[] =>
    some.length > 0 ? [`${verb} ${listed(namesOf(some), value === YES ? "and" : "or")}`] : [];
  return [...clause(two, twos), ...clause(one, ones)].join(", and ");
}

function bridgesOf(spans: Spans, leaving: (cell: number, way: Direction) => number): BridgeMarks {
  const { grid } = spans;
  const marks = new Int8Array(2 * spans.edges.length).fill(NO);
  const stubs: Remark[] = [];
  for (const cell of grid.points) {
    for (const way of DIRECTIONS.filter((each) => leaving(cell, each) > 0)) {
      const [count, span] = [leaving(cell, way), spans.from(cell, way)];
      const far = spans.edges[span]?.find((end) => end !== cell);
      const fault = !spans.isIsland(cell)
        ? "is no island, so no bridge starts there"
        : far === undefined
          ? "has a bridge that leads to no island"
          : count > 2
            ? `has more than two bridges to ${grid.name(far)}`
            : count > leaving(far, opposite(way)) && `has a bridge that stops short of ${grid.name(far)}`;
      if (fault) stubs.push({ at: { cells: [cell] }, message: `${grid.name(cell)} ${fault}.` });
      else marks.fill(YES, firstBridge(span), firstBridge(span) + count);
    }
  }
  return new BridgeMarks(spans, marks, stubs);
}

/** Where no island comes after all, bridges go straight on. */
function passOver(puzzle: Puzzle, model: Encoding, lits: readonly Lit[], cell: number): void {
  const spans = spansOf(puzzle);
  const ways: readonly Direction[] = [EAST, SOUTH];
  for (const way of ways) {
    for (const markOf of [firstBridge, secondBridge]) {
      const [near, far] = [way, opposite(way)].map((each) => lits[markOf(spans.from(cell, each))] ?? FALSE);
      model.when(not(model.coming.at(cell)), () => model.equal(near, far));
    }
  }
}

const isCell = (token: string): boolean => /^(\.|[nesw]{1,12})$/.test(token);

export type BridgeLayer = AnswerLayer<BridgeMarks, readonly Lit[]>;

/** Up to two bridges between each two islands that face each other. */
export const bridges: BridgeLayer = {
  name: "bridges",
  kind: "bridges",
  syntax:
    "for each island, a letter out of n, e, s and w for each bridge that leaves it (such as eess), and . elsewhere",
  key: {
    sentence:
      "For each marked line, how many bridges lie between each two of its islands that follow each other, or 0 if it has fewer than two.",
    along: "cells",
    read(view, cells) {
      const islands = cells.filter(view.spans.isIsland);
      const counts = islands.slice(1).map((cell, i) => view.count(view.spans.edgeBetween(islands[i], cell)));
      return lastDigits(counts.length > 0 ? counts : [0]);
    },
  },
  marks(puzzle) {
    const spans = spansOf(puzzle);
    const ends = (mark: number): string => spans.edges[mark >> 1].map((cell) => puzzle.grid.name(cell)).join(" ");
    return {
      count: 2 * spans.edges.length,
      layout: () => spans.edges.join(" "),
      name: (mark) => (mark % 2 === 0 ? ends(mark) : `${ends(mark)} second`),
      place: (mark) => ({ edges: [segmentOf(spans, mark >> 1)] }),
      say: (marks, value) => sayBridges(spans, marks, value),
    };
  },
  view: (puzzle, marks) => new BridgeMarks(spansOf(puzzle), marks),
  declare(puzzle, model, lits) {
    for (const span of spansOf(puzzle).edges.keys())
      model.clause([lits[firstBridge(span)], not(lits[secondBridge(span)])]);
    for (const cell of puzzle.pending?.cells ?? []) passOver(puzzle, model, lits, cell);
    return lits;
  },
  read(puzzle, field) {
    const table = readTable(field, puzzle.grid, isCell);
    const odd = table.tokens.findIndex((token) => !isCell(token));
    if (odd >= 0) table.reject(odd, "should be a dot, or directions out of n, e, s and w.");
    return bridgesOf(spansOf(puzzle), (cell, way) => table.tokens[cell].split(COMPASS[way]).length - 1);
  },
  withStandIns: (draft, field) =>
    readTable(field, draft.grid, isCell).tokens.reduce(
      (rest, token, cell) => (token === "." || rest.hasClue(cell) ? rest : rest.withToken(cell, PLACE)),
      draft,
    ),
  *flaws({ spans, marks, stubs }) {
    yield* stubs;
    for (const [span, ends] of spans.edges.entries()) {
      if (marks[firstBridge(span)] !== NO || marks[secondBridge(span)] !== YES) continue;
      const names = ends.map((cell) => spans.grid.name(cell)).join("-");
      yield { at: { edges: [segmentOf(spans, span)] }, message: `${names} has a second bridge, and no first.` };
    }
  },
  write: (view) =>
    writeTable(view.spans.grid, (cell) => {
      const ways = view.spans.isIsland(cell) ? DIRECTIONS : [];
      return ways.map((way) => COMPASS[way].repeat(view.count(view.spans.from(cell, way)))).join("") || ".";
    }),
  figures: (view) =>
    view.spans.edges.flatMap(([from, to], span): Figure[] => {
      const [count, most] = [view.count(span), view.most(span)];
      return count > 0 || most < 2 ? [{ shape: "span", from, to, bridges: count, most }] : [];
    }),
};
