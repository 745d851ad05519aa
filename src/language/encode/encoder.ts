import type { LineLayer } from "../../answers/lines.ts";
import { groupBy } from "../../base/lists.ts";
import type { Encoding } from "../../puzzle/encoding.ts";
import type { AnswerLayer } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { graphOf, predecessors, sideOf, unknownKey } from "../geometry.ts";
import { type Grouping, isPlace, lookUp, Memo, type Plain, type ShapeTest, type Term } from "../term.ts";
import { Amount, amountOf, FreeNumber, type Num, oneOf, presenceOf } from "./amount.ts";
import * as arithmetic from "./arithmetic.ts";
import { checkAllSettled, checkCertain, checkNothingInDoubt, giveUp, settledValue } from "./doubt.ts";
import { Gates } from "./gates.ts";
import { Column, GroupList, GroupModel } from "./groups.ts";
import * as lists from "./lists.ts";
import { itemsOf, type List, listWith, numbersOf, presenceAt, Selection, truthsOf, type Value } from "./lists.ts";
import { Namesakes } from "./namesakes.ts";
import { requireTerm } from "./require.ts";
import { Shapes } from "./shapes.ts";
import { SmallPieces } from "./small-pieces.ts";
import { writtenIn } from "./written.ts";

const OF_A_LIST: Readonly<Record<string, (gates: Gates, list: List) => Value>> = {
  any: (gates, list) => gates.or(truthsOf(gates, list)),
  sum: (gates, list) => arithmetic.sum(gates, numbersOf(gates, list)),
  product: (gates, list) => arithmetic.product(gates, numbersOf(gates, list)),
  max: (gates, list) => arithmetic.max(gates, numbersOf(gates, list)),
  ...{ count: lists.count, different: lists.different, distinct: lists.distinct, records: lists.records },
  ...{ unique: lists.unique, reversed: lists.reversed, pairs: lists.allPairs },
  join: (gates, list) => lists.join(gates, list, spelt),
  capacity: (_, list) => itemsOf(list).length,
};

const OF_TWO_NUMBERS = {
  differ: arithmetic.differ,
  less: arithmetic.less,
  add: arithmetic.add,
};

const spelt = (value: Value): List => (value instanceof GroupList ? value.list : (value as List));

/** Gives a term its literals. They only define, so they hold whichever rules are switched off. One serves a whole model. */
export class Encoder {
  readonly gates: Gates;
  readonly namesakes: Namesakes;
  readonly pieces: SmallPieces;
  readonly slots: Value[] = [];
  readonly unknowns: Map<string, FreeNumber>;
  private readonly memo = new Memo(this.slots);
  private readonly groups: Map<string, GroupModel>;
  private readonly written: Map<AnswerLayer, (cell: number) => Num>;
  private readonly shapes: Shapes;
  /** No clue is in doubt, so any may be read unchecked. */
  readonly isSure: boolean;
  /** The layer that was read last. */
  private latest: { layer: AnswerLayer; lits: readonly Lit[] } | undefined;

  constructor(
    readonly puzzle: Puzzle,
    readonly model: Encoding,
    /** The greatest value of a hidden number that is given no range. */
    private readonly largest: () => number,
    /** The encoder that heeds pending clues. This one then reads the clues as they stand, and shares its variables. */
    twin?: Encoder,
  ) {
    this.isSure = twin !== undefined || (model.doubtful.size === 0 && !model.doubtsKeys);
    this.unknowns = twin?.unknowns ?? new Map();
    this.groups = twin?.groups ?? new Map();
    this.written = twin?.written ?? new Map();
    this.gates = twin?.gates ?? new Gates(model);
    this.namesakes = new Namesakes(model);
    this.pieces = new SmallPieces(puzzle.grid, this.gates);
    this.shapes = new Shapes(puzzle, model, this.gates, this.pieces);
  }

  lit(term: Term): Lit {
    return this.value(term) as Lit;
  }

  number(term: Term): Num {
    return this.value(term) as Num;
  }

  list(term: Term): List {
    return spelt(this.value(term));
  }

  value(term: Term): Value {
    const { args, direct } = term;
    if (direct && this.isSure) {
      const found = direct(this.puzzle, this.slots);
      return (found === true ? TRUE : found === false ? FALSE : found) as Value;
    }
    const { gates } = this;
    switch (term.op) {
      case "mark":
        return this.mark(term);
      case "visited":
        return this.model.get(term.layer as LineLayer).visited[this.value(args[0]) as number] ?? FALSE;
      case "slot":
        return this.slots[term.n];
      case "constant":
        return term.type === "truth" ? (term.n > 0 ? TRUE : FALSE) : Number.isNaN(term.n) ? undefined : term.n;
      case "lookup":
        return this.lookedUp(term);
      case "value":
        return this.valueAt(term.layer as AnswerLayer, this.value(args[0]) as number | undefined);
      case "unknown":
        return this.unknown(term);
      case "not":
        return not(this.lit(args[0]));
      case "and":
      case "or":
        return this.junction(term);
      case "choose":
        return this.chosen(term);
      case "present":
        return presenceOf(this.number(args[0]));
      case "one-if":
        return arithmetic.count(gates, [this.lit(args[0])]);
      case "equal":
        return arithmetic.equal(gates, this.value(args[0]) as Num, this.value(args[1]) as Num);
      case "differ":
      case "less":
      case "add":
        return OF_TWO_NUMBERS[term.op](gates, this.number(args[0]), this.number(args[1]));
      case "negate":
        return arithmetic.negate(gates, this.number(args[0]));
      case "list":
        return this.withoutMissingPlaces(
          term,
          args.map((arg) => this.value(arg)),
          [],
        );
      case "map":
      case "where":
      case "until":
        return this.throughItems(term);
      case "contains": {
        const [set, place] = args.map((arg) => this.value(arg));
        if (set instanceof GroupList && set.anchor !== undefined)
          return set.groups.reach(set.anchors)[place as number] ?? FALSE;
        const list = spelt(set);
        return gates.or(itemsOf(list).map((item, i) => (item === place ? presenceAt(list, i) : FALSE)));
      }
      case "group":
        return this.groupAround(this.groupsOf(term), settledValue(this.list(args[0])) as number[]);
      case "together":
        return this.groupsOf(term).together(Number(this.value(args[0])), Number(this.value(args[1])));
      case "connected":
      case "structure": {
        // These stand only where a rule wants them true, so it is enough that the literal makes them so.
        const holds = this.model.bool();
        this.model.evidently(() => requireTerm(this, term, true, [not(holds)]));
        return holds;
      }
      default:
        return this.memo.of(term, this.costly);
    }
  }

  /** A term with a variable set. */
  at(slot: number, item: Value, term: Term): Value {
    this.model.solver.tick();
    this.slots[slot] = item;
    return this.value(term);
  }

  groupsOf(term: Term): GroupModel {
    const grouping = term.grouping as Grouping;
    const known = this.groups.get(grouping.key);
    if (known) return known;
    const { grid } = this.puzzle;
    const graph = graphOf(grid, grouping.on);
    const member = Array.from(
      { length: graph.size },
      (_, point) => this.at(grouping.slot, point, grouping.member) as Lit,
    );
    const link = graph.edges.map(([from, to], edge) => {
      const isLinked = grouping.link
        ? (this.at(grouping.slot, sideOf(grid, grouping, edge), grouping.link) as Lit)
        : TRUE;
      return this.gates.and([member[from], member[to], isLinked]);
    });
    const groups = new GroupModel(this.gates, grouping, graph, member, link);
    this.groups.set(grouping.key, groups);
    return groups;
  }

  groupAround(groups: GroupModel, anchors: readonly number[]): GroupList | List {
    const group = new GroupList(
      groups,
      anchors.filter((anchor) => anchor < groups.graph.size),
    );
    return group.anchors.length === 0 ? [] : groups.isSettled ? group.list : group;
  }

  private readonly costly = (term: Term): Value => {
    const { op, args } = term;
    const { gates } = this;
    if (op === "groups") {
      const groups = this.groupsOf(term);
      const leaders = groups.member.map((lit, point) => (lit === FALSE ? FALSE : groups.leads(point)));
      return listWith(
        gates,
        leaders.map((lit, point) => (lit === FALSE ? [] : this.groupAround(groups, [point]))),
        leaders,
      );
    }
    if (op === "shape")
      return this.shapes.passes(
        term.test as ShapeTest,
        args.map((arg) => this.value(arg) as List | GroupList),
      );
    if (op === "reading") {
      checkNothingInDoubt(this.model);
      const options = term.reading?.options(this.puzzle, this.model, Number(this.value(args[0]))) ?? [];
      const lits = new Map(
        [...groupBy(options, ({ value }) => value)].map(([value, own]) => [value, gates.or(own.map(({ lit }) => lit))]),
      );
      return oneOf(
        gates,
        [...lits.keys()].sort((a, b) => a - b),
        (value) => lits.get(value) ?? FALSE,
        gates.or([...lits.values()]),
      );
    }
    if (op === "item") return this.item(term);
    const set = this.value(args[0]);
    if (op === "stretches") {
      const items = itemsOf(settledValue(spelt(set)));
      return lists.stretches(
        gates,
        items,
        items.map((item) => this.at(term.n, item, args[1]) as Lit),
        predecessors(this.puzzle.grid, term, items),
      );
    }
    const total =
      set instanceof GroupList &&
      ["count", "sum", "any"].includes(op) &&
      set.total(op === "sum" ? "numbers" : "truths");
    if (total) return op === "any" ? amountOf(gates, total.value).atLeast(1) : total.value;
    return OF_A_LIST[op](gates, spelt(set));
  };

  private mark({ layer, args }: Term): Lit {
    if (layer && this.latest?.layer !== layer) this.latest = { layer, lits: this.model.litsOf(layer) };
    const lits = this.latest?.lits ?? [];
    const which = this.value(args[0]) as number | number[] | undefined;
    if (typeof which === "number") return lits[which];
    return which ? this.gates.or(which.map((mark) => lits[mark])) : FALSE;
  }

  private junction({ op, args }: Term): Lit {
    // An `and` is the negation of an `or` of negations. Most have one open literal at most, which needs no list.
    const sign = op === "or" ? 0 : 1;
    let first = FALSE;
    let lits: Lit[] | undefined;
    for (let i = 0; i < args.length; i++) {
      const lit = (this.value(args[i]) as Lit) ^ sign;
      const value = this.model.solver.fixedValue(lit);
      if (lit === TRUE) return lit ^ sign;
      if (value < 0) continue;
      if (lits) lits.push(lit);
      else if (first === FALSE && value === 0) first = lit;
      else lits = [first, lit];
    }
    return (lits ? this.gates.or(lits) : first) ^ sign;
  }

  private chosen({ args, type }: Term): Value {
    const condition = this.lit(args[0]);
    if (condition <= FALSE) return this.value(args[condition === TRUE ? 1 : 2]);
    if (type === "truth") return this.gates.choose(condition, this.lit(args[1]), this.lit(args[2]));
    if (type !== "number") giveUp();
    return arithmetic.choose(this.gates, condition, this.number(args[1]), this.number(args[2]));
  }

  private lookedUp(term: Term): Value {
    const { gates, puzzle } = this;
    const values = term.args.map((arg) => this.value(arg));
    if (!this.isSure && term.isFixed) checkAllSettled(values);
    if (!this.isSure && term.lookup?.reads) checkCertain(this, term, values[0]);
    if (term.isFixed || !values.some((value) => value instanceof Amount)) {
      const result = lookUp(term, puzzle, values as Plain[]);
      return typeof result === "boolean" ? (result ? TRUE : FALSE) : (result as Value);
    }
    if (values.includes(undefined)) return term.type === "truth" ? FALSE : undefined;
    const inputs = values.map((value) => amountOf(gates, value as Num));
    const [{ least, present, source }] = inputs;
    if (source.bits && /^(odd|even)\(/.test(term.lookup?.id ?? ""))
      return gates.both(
        present,
        source.bits.reduceRight((lit, bit) => gates.xor(lit, bit), lookUp(term, puzzle, [least]) ? TRUE : FALSE),
      );
    const apply = (plain: readonly number[]): number | undefined => {
      const result = lookUp(term, puzzle, plain);
      return result === undefined ? undefined : Number(result);
    };
    const result = arithmetic.tabulated(gates, { inputs, apply });
    return term.type === "truth" ? arithmetic.equal(gates, result, 1) : result;
  }

  private valueAt(layer: AnswerLayer, cell: number | undefined): Num {
    const known = this.written.get(layer);
    const numberAt = known ?? writtenIn(layer, this.puzzle, this.model, this.gates);
    if (!known) this.written.set(layer, numberAt);
    return cell === undefined ? undefined : numberAt(cell);
  }

  private unknown(term: Term): Num {
    const [key, least, most = this.largest()] = term.args.map(
      (arg) => settledValue(this.number(arg)) as number | undefined,
    );
    if (key === undefined || least === undefined) return undefined;
    const free = this.unknowns.get(unknownKey(term, key)) ?? new FreeNumber(this.gates, least, most);
    this.unknowns.set(unknownKey(term, key), free);
    return free.number;
  }

  private throughItems(term: Term): Value {
    const { op, n, args } = term;
    const { gates } = this;
    const { 1: body } = args;
    const set = this.value(args[0]);
    if (set instanceof GroupList && op !== "until" && !isPlace(body.type) && body.free.every((slot) => slot === n)) {
      const { items, present, derived } = set.column;
      const make = (): Column => {
        const results = items.map((item) => this.at(n, item, body));
        return op === "map"
          ? new Column(results, present)
          : new Column(
              items,
              results.map((lit, point) => gates.both(present[point], lit as Lit)),
            );
      };
      derived.set(term, derived.get(term) ?? make());
      return set.with(derived.get(term) as Column);
    }
    const list = spelt(set);
    const results = itemsOf(list).map((item) => this.at(n, item, body));
    if (op === "map") return this.withoutMissingPlaces(term, results, list);
    let going = TRUE;
    const present = (results as Lit[]).map((holds, i) => {
      if (op === "where") return gates.both(presenceAt(list, i), holds);
      going = gates.both(going, not(gates.both(presenceAt(list, i), holds)));
      return gates.both(presenceAt(list, i), going);
    });
    return listWith(gates, itemsOf(list), present, op === "until" && !(list instanceof Selection));
  }

  /** Items that belong where those of `like` do. */
  private withoutMissingPlaces({ type }: Term, items: readonly Value[], like: List): List {
    if (type !== "number[]" && items.includes(undefined))
      return listWith(
        this.gates,
        items,
        items.map((item, i) => (item === undefined ? FALSE : presenceAt(like, i))),
      );
    return like instanceof Selection ? new Selection(items, like.present, like.isPrefix) : items;
  }

  private item({ args, type }: Term): Value {
    const { gates } = this;
    const [list, position] = [this.list(args[0]), this.number(args[1])];
    const items = itemsOf(list);
    if (!(list instanceof Selection || position instanceof Amount))
      return (
        items[(position ?? 0) - 1] ?? (type === "truth" ? FALSE : type === "number" || isPlace(type) ? undefined : [])
      );
    if (type !== "number" && type !== "truth") giveUp();
    const picked = new Selection(items, lists.picks(gates, list, position));
    return type === "truth" ? gates.or(truthsOf(gates, picked)) : arithmetic.max(gates, numbersOf(gates, picked));
  }
}
