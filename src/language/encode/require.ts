// Makes a term hold. A demand that is made outright needs fewer variables than one that gets a literal.
import { Lattice } from "../../grid/lattice.ts";
import { boundsOf } from "../../grid/shapes.ts";
import { connected } from "../../model/connectivity.ts";
import { between } from "../../model/counts.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import { graphOf } from "../geometry.ts";
import { lookUp, type Op, type Term } from "../term.ts";
import { type Amount, amountOf, type Num, presenceOf, type Table } from "./amount.ts";
import { orderClauses, takers } from "./arithmetic.ts";
import type { Encoder } from "./encoder.ts";
import { GroupList } from "./groups.ts";
import { itemsOf, type List, numbersOf, presenceAt, truthsOf } from "./lists.ts";
import { runsDemand } from "./runs.ts";
import { smallPieceIn } from "./small-pieces.ts";

/** The demand is lifted if one of these is true. */
type Unless = readonly Lit[];

export function requireTerm(encoder: Encoder, term: Term, wanted: boolean, unless: Unless): void {
  const { model } = encoder;
  const { op, args } = term;
  if (unless.includes(TRUE)) return;
  const runs = wanted && term.equates && runsDemand(encoder, term.equates);
  if (runs) guarded(encoder, unless, runs);
  else if (op === "not") requireTerm(encoder, args[0], !wanted, unless);
  else if (op === (wanted ? "and" : "or")) {
    const piece = wanted ? smallPieceIn(encoder, args) : undefined;
    if (piece) guarded(encoder, unless, piece.demand);
    for (let i = 0; i < args.length; i++)
      if (args[i] !== piece?.replaces) requireTerm(encoder, args[i], wanted, unless);
  } else if (op === "and" || op === "or") {
    const lits = unless.slice();
    for (let i = 0; i < args.length - 1 && !lits.includes(TRUE); i++) addAlternatives(encoder, args[i], wanted, lits);
    requireTerm(encoder, args[args.length - 1], wanted, lits);
  } else if (op === "choose" && args[0].isFixed && !encoder.puzzle.pending)
    requireTerm(encoder, args[encoder.lit(args[0]) === TRUE ? 1 : 2], wanted, unless);
  else if (op === "any" && args[0].op === "map" && !wanted) requireNone(encoder, term, unless);
  else if (op === "equal" || op === "differ" || op === "less") compare(encoder, term, wanted, unless);
  else if (op === "different" && wanted) requireDifferent(encoder, encoder.list(args[0]), unless);
  else if (op === "lookup" && args.length === 2 && !term.isFixed) requireRelation(encoder, term, wanted, unless);
  else if (op === "connected") guarded(encoder, unless, () => requireConnected(encoder, term));
  else if (op === "structure") guarded(encoder, unless, () => term.structure?.encode(encoder.puzzle, model));
  else {
    const lits = unless.slice();
    addAlternatives(encoder, term, wanted, lits);
    model.clause(lits);
  }
}

function guarded({ model, gates }: Encoder, unless: Unless, build: () => void): void {
  const applies = unless.length === 0 ? TRUE : not(gates.or(unless));
  if (applies === TRUE) build();
  else model.when(applies, build);
}

/** Adds literals of which one is true just when the term is as wanted. */
export function addAlternatives(encoder: Encoder, term: Term, wanted: boolean, lits: Lit[]): void {
  const { op, args } = term;
  const set = op === "any" && wanted && args[0].op === "map" ? encoder.value(args[0].args[0]) : undefined;
  if (op === "not") addAlternatives(encoder, args[0], !wanted, lits);
  else if (op === (wanted ? "or" : "and"))
    for (let i = 0; i < args.length; i++) addAlternatives(encoder, args[i], wanted, lits);
  else if (!Array.isArray(set)) lits.push(wanted ? (encoder.value(term) as Lit) : not(encoder.value(term) as Lit));
  else {
    for (let i = 0; i < set.length; i++) {
      encoder.model.tick();
      encoder.slots[args[0].n] = set[i];
      addAlternatives(encoder, args[0].args[1], true, lits);
    }
  }
}

function requireNone(encoder: Encoder, term: Term, unless: Unless): void {
  const { n, args } = term.args[0];
  const { 1: body } = args;
  const set = encoder.value(args[0]) as List | GroupList;
  if (set instanceof GroupList && body.free.every((slot) => slot === n)) {
    encoder.model.clause([...unless, not(encoder.lit(term))]);
    return;
  }
  const list = set instanceof GroupList ? set.list : set;
  const items = itemsOf(list);
  for (let i = 0; i < items.length; i++) {
    encoder.model.tick();
    encoder.slots[n] = items[i];
    requireTerm(encoder, body, false, presenceAt(list, i) === TRUE ? unless : [...unless, not(presenceAt(list, i))]);
  }
}

/** A comparison with a missing number is false. Returns what lifts the demand on the values. */
function whereAllPresent({ model }: Encoder, numbers: readonly Num[], wanted: boolean, unless: Unless): Unless {
  const absences = numbers.map((number) => not(presenceOf(number))).filter((lit) => lit !== FALSE);
  if (wanted) for (const lit of absences) model.clause([...unless, not(lit)]);
  return wanted && !absences.includes(TRUE) ? unless : [...unless, ...absences];
}

/** The commonest demand: a count over a set that the puzzle settles is such a number, or less. False for any other. */
function countsTo(
  encoder: Encoder,
  op: Op,
  { 0: count, 1: goal }: readonly Term[],
  wanted: boolean,
  unless: Unless,
): boolean {
  const list = count.args[0];
  if (!wanted || op === "differ" || count.op !== "count" || list.op !== "map" || !list.args[0].isFixed || !goal.isFixed)
    return false;
  const limit = encoder.number(goal);
  if (typeof limit !== "number") return false;
  const lits = truthsOf(encoder.gates, encoder.list(list));
  guarded(encoder, unless, () =>
    between(encoder.model, lits, op === "less" ? 0 : limit, op === "less" ? limit - 1 : limit),
  );
  return true;
}

function compare(encoder: Encoder, { op, args }: Term, wanted: boolean, outer: Unless): void {
  const { gates, model } = encoder;
  if (countsTo(encoder, op, args, wanted, outer)) return;
  const numbers = [encoder.number(args[0]), encoder.number(args[1])];
  const unless = whereAllPresent(encoder, numbers, wanted, outer);
  if (unless.includes(TRUE)) return;
  const [a, b] = numbers.map((number) => amountOf(gates, number));
  const demand = (clause: readonly Lit[]): void => model.clause([...unless, ...clause]);
  if (op === "less") {
    const [small, large, gap] = wanted ? [a, b, 1] : [b, a, 0];
    if (large.least === large.most) within(encoder, small, small.least, large.most - gap, unless);
    else if (small.least === small.most) within(encoder, large, small.most + gap, large.most, unless);
    else for (const clause of orderClauses(small, large, gap)) demand(clause);
    return;
  }
  if ((op === "equal") === wanted) encoder.namesakes.equal(a, b, unless);
  else encoder.namesakes.differ(a, b, unless);
  const [few, other] = a.most - a.least <= b.most - b.least ? [a, b] : [b, a];
  if ((op === "equal") !== wanted)
    for (const value of few.values) demand([...notAt(few, value), ...notAt(other, value)]);
  else if (few.least === few.most) within(encoder, other, few.least, few.least, unless);
  else {
    for (const clause of [...orderClauses(a, b, 0), ...orderClauses(b, a, 0)]) demand(clause);
    for (const [one, next] of a.source.is && b.source.is
      ? [
          [a, b],
          [b, a],
        ]
      : [])
      for (const value of one.values) demand([not(one.is(value)), next.is(value)]);
  }
}

/** Literals of which one is true unless a number that is there has this value. */
const notAt = (amount: Amount, value: number): Lit[] =>
  amount.source.is ? [not(amount.is(value))] : [not(amount.atLeast(value)), amount.atLeast(value + 1)];

function within(encoder: Encoder, amount: Amount, least: number, most: number, unless: Unless): void {
  const { model } = encoder;
  const { bits, table, is } = amount.source;
  if (bits) guarded(encoder, unless, () => between(model, bits, least - amount.least, most - amount.least));
  else if (table?.inputs.length === 2)
    support(encoder, table, (result) => result !== undefined && least <= result && result <= most, unless);
  else if (is && least === most) model.clause([...unless, amount.is(least)]);
  else for (const lit of [amount.atLeast(least), not(amount.atLeast(most + 1))]) model.clause([...unless, lit]);
}

/** Each value of either of two numbers needs a value of the other that goes with it. */
function support(
  { model }: Encoder,
  { inputs, apply }: Table,
  accepts: (result: number | undefined) => boolean,
  unless: Unless,
): void {
  for (const side of [0, 1]) {
    const [own, other] = [inputs[side], inputs[1 - side]];
    for (const value of own.values) {
      const partners = other.values.filter((partner) =>
        accepts(apply(side === 0 ? [value, partner] : [partner, value])),
      );
      model.clause([...unless, not(own.is(value)), ...partners.map((partner) => other.is(partner))]);
    }
  }
}

function requireRelation(encoder: Encoder, term: Term, wanted: boolean, outer: Unless): void {
  const numbers = term.args.map((arg) => encoder.number(arg));
  const unless = whereAllPresent(encoder, numbers, wanted, outer);
  const apply = (values: readonly number[]): number => Number(lookUp(term, encoder.puzzle, values));
  support(
    encoder,
    { inputs: numbers.map((number) => amountOf(encoder.gates, number)), apply },
    (result) => result === Number(wanted),
    unless,
  );
}

function requireDifferent(encoder: Encoder, list: List, unless: Unless): void {
  const { gates, model } = encoder;
  const numbers = numbersOf(gates, list);
  const byValue = takers(gates, numbers);
  // With as many numbers as values, each value is taken. That more cannot differ would take a search very long to find.
  const spare = byValue.length - numbers.filter((number) => presenceOf(number) === TRUE).length;
  guarded(encoder, unless, () => {
    if (spare < 0) model.clause([]);
    else for (const [, lits] of byValue) between(model, lits, spare === 0 ? 1 : 0, 1);
  });
}

function requireConnected(encoder: Encoder, { args, n }: Term): void {
  const {
    gates,
    model,
    puzzle: { grid },
  } = encoder;
  const list = encoder.list(args[0]);
  const members = new Map<number, Lit>();
  for (const [i, cell] of (itemsOf(list) as number[]).entries())
    if (cell < grid.size) members.set(cell, gates.either(members.get(cell) ?? FALSE, presenceAt(list, i)));
  if (members.size < 2) return;
  const { top, left, height, width } = n ? { ...grid, top: 0, left: 0 } : boundsOf(grid, [...members.keys()]);
  const box = height * width === grid.size ? grid : new Lattice(height, width, "cells");
  const member = box.points.map(
    (point) => members.get(grid.at(top + box.row(point), left + box.column(point))) ?? FALSE,
  );
  connected(model, n ? graphOf(grid, "corners") : box, member);
}
