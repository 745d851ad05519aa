import type { Choices } from "../../answers/choices.ts";
import type { LineLayer } from "../../answers/lines.ts";
import { checkBudget } from "../../base/budget.ts";
import type { Board } from "../../puzzle/board.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import { NO, OPEN, YES } from "../../puzzle/marks.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { graphOf, predecessors, sideOf, unknownKey } from "../geometry.ts";
import { type Grouping, isPlace, lookUp, Memo, type Plain, type Term } from "../term.ts";
import { valueOfOption } from "../words/layers.ts";
import { BoardGroups, separateGroups } from "./groups.ts";
import * as lists from "./lists.ts";
import {
  add,
  between,
  Doubtful,
  differ,
  equal,
  itemsOf,
  type List,
  less,
  listWith,
  type Num,
  negate,
  oneOf,
  optionsOf,
  presenceAt,
  presenceOf,
  Span,
  truthOf,
  type Value,
} from "./values.ts";

/** Arithmetic on numbers in doubt is tried out up to this many cases, and is otherwise left open. */
const MOST_CASES = 20_000;
const STEPS_BETWEEN_CLOCK_CHECKS = 1 << 12;

export interface HiddenNumbers {
  /** The greatest value of one that is given no range. */
  readonly largest: () => number;
  /** Those that have been found. */
  readonly values?: ReadonlyMap<string, number>;
}

const OF_A_LIST: Readonly<Record<string, (list: List) => Value>> = {
  ...{ any: lists.any, count: lists.count, sum: lists.sum, product: lists.product, max: lists.max },
  ...{ different: lists.different, distinct: lists.distinct, records: lists.records },
  ...{ join: lists.join, unique: lists.unique, reversed: lists.reversed, pairs: lists.allPairs },
  capacity: (list) => itemsOf(list).length,
};

/** Tells what a term is on a board: true, false or open. On a full board nothing is open. */
export class Evaluator {
  readonly slots: Value[] = [];
  private readonly memo = new Memo(this.slots);
  /** The layers that were read last. */
  private latest: { layer: AnswerLayer; marks: Int8Array } | undefined;
  private chosen: { layer: AnswerLayer; values: Num[] } | undefined;
  /** It is then asked only what the puzzle settles. That may be the length of a list whose items are open. */
  private readonly hasNoBoard: boolean;
  private steps = 0;

  constructor(
    readonly puzzle: Puzzle,
    readonly board: Board,
    private readonly hidden: HiddenNumbers,
    /** By the key of their grouping. The rules that judge one board can share them. */
    private readonly groups = new Map<string, BoardGroups>(),
  ) {
    this.hasNoBoard = board.layers.length === 0;
  }

  truth(term: Term): number {
    return this.value(term) as number;
  }

  number(term: Term): Num {
    return this.value(term) as Num;
  }

  list(term: Term): List {
    return this.value(term) as List;
  }

  value(term: Term): Value {
    const { args, direct } = term;
    if (direct) {
      const found = direct(this.puzzle, this.slots);
      return (found === true ? YES : found === false ? NO : found) as Value;
    }
    switch (term.op) {
      case "mark":
        return this.mark(term);
      case "visited":
        return this.visited(term);
      case "not":
        return 0 - (this.value(args[0]) as number);
      case "any":
      case "count":
        return this.tally(term);
      case "slot":
        return this.slots[term.n];
      case "constant":
        return term.type === "truth" ? truthOf(term.n > 0) : Number.isNaN(term.n) ? undefined : term.n;
      case "lookup":
        return this.lookedUp(term);
      case "value":
        return this.written(term);
      case "reading": {
        const cell = Number(this.value(args[0]));
        const found =
          cell < this.puzzle.grid.size && !this.hasNoBoard
            ? term.reading?.on(this.puzzle, this.board, cell)
            : undefined;
        return found === "open" ? between(0, this.puzzle.grid.size, OPEN) : found;
      }
      case "unknown":
        return this.unknown(term);
      case "and":
      case "or": {
        const decisive = term.op === "and" ? NO : YES;
        let result = -decisive;
        for (let i = 0; i < args.length && result !== decisive; i++) {
          const holds = this.value(args[i]) as number;
          if (holds !== -decisive) result = holds;
        }
        return result;
      }
      case "choose": {
        const condition = this.truth(args[0]);
        if (condition !== OPEN) return this.value(args[condition === YES ? 1 : 2]);
        return this.either(term, [this.value(args[1]), this.value(args[2])]);
      }
      case "present":
        return presenceOf(this.number(args[0]));
      case "one-if":
        return lists.count([this.truth(args[0])]);
      case "equal":
        return equal(this.value(args[0]) as Num, this.value(args[1]) as Num);
      case "differ":
        return differ(this.number(args[0]), this.number(args[1]));
      case "less":
        return less(this.number(args[0]), this.number(args[1]));
      case "add":
        return add(this.number(args[0]), this.number(args[1]));
      case "negate":
        return negate(this.number(args[0]));
      case "list":
        return placesOnly(
          term,
          args.map((arg) => this.value(arg)),
        );
      case "map":
        return args[0].op === "stretches" ? this.memo.of(term, this.cutUp) : this.throughItems(term);
      case "where":
      case "until":
        return this.throughItems(term);
      case "stretches":
        return this.memo.of(term, this.cutUp);
      case "item":
        return this.item(term);
      case "contains":
        return lists.contains(this.list(args[0]), this.value(args[1]));
      case "group":
        return this.groupsOf(term).around(this.list(args[0]) as number[]);
      case "groups":
        return this.groupsOf(term).all();
      case "together":
        return this.groupsOf(term).together(Number(this.value(args[0])), Number(this.value(args[1])));
      case "shape":
        return this.memo.of(term, this.shape);
      case "connected":
        return this.partsOf(term).length > 1 ? NO : this.list(args[0]) instanceof Doubtful ? OPEN : YES;
      case "structure":
        return this.structure(term);
      default:
        return this.memo.of(term, this.ofList);
    }
  }

  groupsOf(term: Term): BoardGroups {
    const grouping = term.grouping as Grouping;
    const known = this.groups.get(grouping.key);
    if (known) return known;
    const { grid } = this.puzzle;
    const graph = graphOf(grid, grouping.on);
    const member = Array.from(
      { length: graph.size },
      (_, point) => this.at(grouping.slot, point, grouping.member) as number,
    );
    const link = graph.edges.map((ends, edge) => {
      const isLinked = grouping.link ? this.at(grouping.slot, sideOf(grid, grouping, edge), grouping.link) : YES;
      return Math.min(member[ends[0]], member[ends[1]], isLinked as number);
    });
    const groups = new BoardGroups(graph, member, link);
    this.groups.set(grouping.key, groups);
    return groups;
  }

  /** For `connected`: the parts that can no longer be joined. */
  partsOf({ args, n }: Term): number[][] {
    const [list, { grid }] = [this.list(args[0]), this.puzzle];
    const member = new Int8Array(grid.size).fill(NO);
    for (const [i, cell] of (itemsOf(list) as number[]).entries())
      member[cell] = Math.max(member[cell], presenceAt(list, i));
    return separateGroups(graphOf(grid, n ? "corners" : "cells"), (cell) => member[cell]);
  }

  /** A term with a variable set. */
  at(slot: number, item: Value, term: Term): Value {
    if (++this.steps % STEPS_BETWEEN_CLOCK_CHECKS === 0) checkBudget();
    this.slots[slot] = item;
    return this.value(term);
  }

  private readonly ofList = (term: Term): Value => OF_A_LIST[term.op](this.list(term.args[0]));

  private readonly cutUp = (term: Term): Value => this.throughItems(term);

  /** `any` or `count`. Over a set that is close at hand, it needs no list of its own. */
  private tally(term: Term): Value {
    const { op, n, args } = term.args[0];
    const isNear = op === "map" && term.free.length > 0 && (args[0].direct || args[1].op === "constant");
    const items = isNear ? this.list(args[0]) : undefined;
    if (!Array.isArray(items)) return this.memo.of(term, this.ofList);
    const { 1: body } = args;
    const isAny = term.op === "any";
    if (!isAny && body.op === "constant") return body.n > 0 ? items.length : 0;
    let sure = 0;
    let open = 0;
    for (let i = 0; i < items.length; i++) {
      const holds = this.at(n, items[i], body);
      if (holds === YES && isAny) return YES;
      if (holds === YES) sure++;
      else if (holds === OPEN) open++;
    }
    return isAny ? (open > 0 ? OPEN : NO) : between(sure, sure + open);
  }

  private lookedUp(term: Term): Value {
    const values = term.args.map((arg) => this.value(arg));
    const resultOf = (plain: readonly Value[]): Value => {
      const result = lookUp(term, this.puzzle, plain as Plain[]);
      return typeof result === "boolean" ? truthOf(result) : (result as Value);
    };
    if (term.isFixed || !values.some((value) => value instanceof Span)) return resultOf(values);
    const cases = values.reduce(
      (total: number, value) => total * (value instanceof Span ? value.most - value.least + 2 : 1),
      1,
    );
    if (!(cases <= MOST_CASES))
      return term.type === "truth" ? OPEN : between(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER, OPEN);
    const all = values.reduce(
      (starts: Value[][], value) =>
        starts.flatMap((start) => optionsOf(value as Num).map((option) => [...start, option])),
      [[]],
    );
    return this.either(term, all.map(resultOf));
  }

  /** What is known of a truth or a number that is one of these. */
  private either({ type }: Term, options: readonly Value[]): Value {
    if (type === "number") return oneOf(options as Num[]);
    return options.every((option) => (option ?? NO) === (options[0] ?? NO)) ? (options[0] ?? NO) : OPEN;
  }

  private mark({ layer, args }: Term): number {
    if (!layer || this.hasNoBoard) return OPEN;
    if (this.latest?.layer !== layer) this.latest = { layer, marks: this.board.get(layer).marks };
    const { marks } = this.latest;
    const which = (args[0].direct?.(this.puzzle, this.slots) ?? this.value(args[0])) as
      | number
      | readonly number[]
      | undefined;
    if (typeof which === "number") return marks[which];
    return (which ?? []).reduce((best, mark) => Math.max(best, marks[mark]), NO);
  }

  private visited({ layer, args }: Term): number {
    if (this.hasNoBoard) return OPEN;
    const { lattice, marks } = this.board.get(layer as LineLayer);
    const point = this.value(args[0]) as number;
    let best = NO;
    if (point < lattice.size)
      for (let arc = lattice.firstArc[point]; arc < lattice.firstArc[point + 1]; arc++)
        best = Math.max(best, marks[lattice.arcEdge[arc]]);
    return best;
  }

  private written({ layer, args }: Term): Num {
    const cell = this.value(args[0]);
    if (!layer || this.hasNoBoard || typeof cell !== "number" || cell >= this.puzzle.grid.size) return undefined;
    if (this.chosen?.layer !== layer) this.chosen = { layer, values: [] };
    const { values } = this.chosen;
    values[cell] ??= this.valueIn(this.board.get(layer) as Choices<number | string>, cell);
    return values[cell];
  }

  private valueIn(view: Choices<number | string>, cell: number): Num {
    const chosen = view.at(cell);
    if (chosen !== undefined) return valueOfOption(chosen, view.options);
    const left = view.options
      .filter((option) => view.mark(cell, option) !== NO)
      .map((option) => valueOfOption(option, view.options));
    return left.length > 0
      ? new Span(Math.min(...left), Math.max(...left), OPEN, (value) => left.includes(value))
      : undefined;
  }

  private unknown(term: Term): Num {
    const [key, least, most = this.hidden.largest()] = term.args.map((arg) => this.number(arg) as number | undefined);
    if (key === undefined || least === undefined || least > most) return undefined;
    // One that the search never asked about can be anything.
    return this.hidden.values ? (this.hidden.values.get(unknownKey(term, key)) ?? least) : between(least, most);
  }

  private throughItems(term: Term): List {
    const list = this.list(term.args[0]);
    const items = itemsOf(list);
    const results = items.map((item) => this.at(term.n, item, term.args[1]));
    if (term.op === "map")
      return list instanceof Doubtful ? placesOnly(term, results, list.present) : placesOnly(term, results);
    const holds = results as number[];
    if (term.op === "stretches") return lists.stretches(items, holds, predecessors(this.puzzle.grid, term, items));
    let going = YES;
    const present = holds.map((mark, i) => {
      const belongs = presenceAt(list, i);
      if (term.op === "where") return Math.min(belongs, mark);
      going = Math.min(going, 0 - Math.min(belongs, mark));
      return Math.min(belongs, going);
    });
    return listWith(items, present);
  }

  private item(term: Term): Value {
    const candidates = lists.candidatesAt(this.list(term.args[0]), this.number(term.args[1]));
    if (term.type === "number" || term.type === "truth") return this.either(term, candidates);
    return candidates[0] ?? (isPlace(term.type) ? undefined : []);
  }

  private readonly shape = ({ args, test }: Term): number => {
    const sets = args.map((arg) => this.list(arg));
    const holds = (): boolean => test?.holds(this.puzzle, ...sets.map(sureCells)) === true;
    if (!sets.some((set) => set instanceof Doubtful)) return truthOf(holds());
    // What is sure of one group is connected, and some properties pass from a part to the whole.
    const lasting = test?.property?.lasting;
    const isPart = args[0].op === "group" ? args[0].args[0].op === "list" : false;
    return lasting !== undefined && isPart && sureCells(sets[0]).length > 0 && holds() === lasting
      ? truthOf(lasting)
      : OPEN;
  };

  private structure({ structure, layer }: Term): number {
    if (this.hasNoBoard) return OPEN;
    for (const _ of structure?.check(this.puzzle, this.board) ?? []) return NO;
    return layer && this.board.get(layer).marks.includes(OPEN) ? OPEN : YES;
  }
}

const cellSets = new WeakMap<List, readonly number[]>();

/** The same set always gives the same array, so that a test of shapes can remember it. */
function sureCells(set: List): readonly number[] {
  const cells = cellSets.get(set) ?? [
    ...new Set(itemsOf(set).filter((_, i) => presenceAt(set, i) === YES) as number[]),
  ];
  cellSets.set(set, cells);
  return cells;
}

/** A place that is missing is left out of a list, where a missing number stays. */
function placesOnly({ type }: Term, items: readonly Value[], present?: readonly number[]): List {
  if (!items.includes(undefined) || type === "number[]") return present ? new Doubtful(items, present) : items;
  return listWith(
    items,
    items.map((item, i) => (item === undefined ? NO : (present?.[i] ?? YES))),
  );
}
