import type { Form } from "../../model/forms.ts";
import type { Remark } from "../../puzzle/genre.ts";
import { FALSE, type Lit, not, TRUE } from "../../sat/literal.ts";
import type { Value as Settled } from "../evaluate/values.ts";
import { type Clause, someCellIn } from "../statement.ts";
import { holdsTerm, lookUp, type Term } from "../term.ts";
import { Amount, amountOf } from "./amount.ts";
import { unlessInDoubt } from "./doubt.ts";
import type { Encoder } from "./encoder.ts";
import { Column, GroupList } from "./groups.ts";
import { itemsOf, type List, presenceAt, Selection, type Value } from "./lists.ts";
import { censusIn, misfitOf } from "./pigeonholes.ts";
import { addAlternatives, requireTerm } from "./require.ts";

/** Hears of a place, and of the literals that say that it is none after all. */
type Visit = (place: Value, unless: readonly Lit[]) => void;

function visitPlaces(encoder: Encoder, places: Term, readsClues: boolean, visit: Visit): void {
  const { op, args, n } = places;
  if (op === "where" || op === "map") {
    visitPlaces(encoder, args[0], readsClues, (place, outer) =>
      unlessInDoubt(() => {
        encoder.model.tick();
        encoder.slots[n] = place;
        const unless = outer.slice();
        if (op === "where") addAlternatives(encoder, args[1], false, unless);
        const own = op === "map" ? encoder.value(args[1]) : place;
        if (!unless.includes(TRUE) && (own !== undefined || places.type === "number[]")) visit(own, unless);
      }),
    );
  } else if (op === "groups") visitGroups(encoder, places, readsClues, visit);
  else {
    // The clues that are left under a key hold whatever becomes of the others.
    const list =
      op === "lookup" && args.length === 0 ? (lookUp(places, encoder.puzzle, []) as List) : encoder.list(places);
    const items = itemsOf(list);
    for (let i = 0; i < items.length; i++)
      visit(items[i], presenceAt(list, i) === TRUE ? [] : [not(presenceAt(list, i))]);
  }
}

/** A group is spoken of at each of its points, or if the rule reads clues and it has some, at those alone. */
function visitGroups(encoder: Encoder, places: Term, readsClues: boolean, visit: Visit): void {
  const { puzzle, model, gates } = encoder;
  const groups = encoder.groupsOf(places);
  const { member, isSettled } = groups;
  const isClue = (point: number): boolean => puzzle.hasClue(point);
  const isByClues = readsClues && !isSettled && groups.grouping.on !== "dots" && model.doubtful.size === 0;
  const clues = new Column(
    member.map((_, point) => (isClue(point) ? TRUE : FALSE)),
    member,
  );
  for (const [point, lit] of member.entries()) {
    if (model.isFalse(lit) || (isSettled && groups.leads(point) === FALSE)) continue;
    if (!isByClues) visit(encoder.groupAround(groups, [point]), [not(lit)]);
    else {
      const hasClue = isClue(point)
        ? FALSE
        : amountOf(gates, new GroupList(groups, [point], clues).total("truths")?.value).atLeast(1);
      visit(new GroupList(groups, [point], groups.whole, { isClue, hasNone: !isClue(point) }), [not(lit), hasClue]);
    }
  }
}

/** As much of a place as names it. */
function settled(place: Value): Settled {
  if (place instanceof GroupList) return place.anchors;
  if (place instanceof Amount) return place.least;
  if (place instanceof Selection) return place.items.map(settled);
  return typeof place === "object" ? place.map(settled) : place;
}

/** The term by which a clause speaks of groups, if it does. */
function groupedIn({ places, holds }: Clause): Term | undefined {
  const found: Term[] = [];
  for (const root of [places, holds]) holdsTerm(root, (term) => term.grouping !== undefined && found.push(term) > 0);
  return found[0];
}

function groupForm(encoder: Encoder, grouped: Term, root: number | undefined): Form {
  const { member, grouping } = encoder.groupsOf(grouped);
  const isOfCells = grouping.on === "cells";
  return {
    kind: "group",
    member: grouping.on !== "dots" && !grouping.link ? member : undefined,
    root: isOfCells && root !== undefined && root < member.length ? root : undefined,
  };
}

/** Encodes a clause of that kind with one literal for each cell, where no reasons are wanted. False for any other. */
function requireSomeCell(encoder: Encoder, clause: Clause): boolean {
  const form = encoder.isSure && !encoder.model.explaining ? someCellIn(clause) : undefined;
  if (!form) return false;
  const meets = new Int32Array(encoder.puzzle.grid.size).fill(-1);
  const sets = encoder.list(clause.places) as readonly (readonly number[])[];
  for (let i = 0; i < sets.length; i++) {
    const lits: Lit[] = [];
    for (let j = 0; j < sets[i].length; j++) {
      const cell = sets[i][j];
      const lit = meets[cell] >= 0 ? meets[cell] : (encoder.at(form.slot, cell, form.condition) as Lit);
      meets[cell] = lit;
      lits.push(lit);
    }
    encoder.model.clause(lits);
  }
  return true;
}

/**
 * `remark` words the demand at a place, with its variable at a value. It hears whether the place is sure to be one.
 * Only the places that `isWanted` are encoded.
 */
export function encodeClause(
  encoder: Encoder,
  clause: Clause,
  remark: (place: Settled, value: Settled, isSure: boolean) => Remark,
  isWanted?: (place: Value) => boolean,
): void {
  if (!isWanted && requireSomeCell(encoder, clause)) return;
  const { model } = encoder;
  const { place, variable, holds } = clause;
  const grouped = model.explaining ? groupedIn(clause) : undefined;
  const census = censusIn(clause);
  const demand = (own: Value, value: Value, unless: readonly Lit[]): void => {
    encoder.slots[place.n] = own;
    if (variable) encoder.slots[variable.slot.n] = value;
    if (clause.isObvious) model.evidently(() => requireTerm(encoder, holds, true, unless));
    else {
      model.because(
        () =>
          remark(
            settled(own),
            settled(value),
            unless.every((lit) => lit === FALSE),
          ),
        clause,
      );
      requireTerm(encoder, holds, true, unless);
      if (grouped) model.note(() => groupForm(encoder, grouped, place.type === "cell" ? Number(own) : undefined));
    }
  };
  unlessInDoubt(() =>
    visitPlaces(encoder, clause.places, clause.readsClues, (own, unless) =>
      unlessInDoubt(() => {
        if (isWanted?.(own) === false) return;
        if (!variable) return demand(own, undefined, unless);
        const values = encoder.at(place.n, own, variable.list) as List;
        for (const [i, value] of itemsOf(values).entries())
          demand(own, value, values instanceof Selection ? [...unless, not(values.present[i])] : unless);
        const misfit = census && Array.isArray(values) && misfitOf(encoder, census, variable.slot.n, values);
        if (!misfit) return;
        model.because(() => misfit, census);
        model.clause(unless);
      }),
    ),
  );
}
