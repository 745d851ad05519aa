import { NO, YES } from "../../puzzle/marks.ts";
import type { Clause } from "../statement.ts";
import type { Term } from "../term.ts";
import type { Evaluator } from "./evaluator.ts";
import { itemsOf, presenceAt, type Value } from "./values.ts";

/** The items that are sure to belong to a list of places. */
function surePlaces(evaluator: Evaluator, places: Term): readonly Value[] {
  const { op, args, n } = places;
  if (op === "where") return surePlaces(evaluator, args[0]).filter((place) => evaluator.at(n, place, args[1]) === YES);
  if (op === "map")
    return surePlaces(evaluator, args[0])
      .map((place) => evaluator.at(n, place, args[1]))
      .filter((place) => place !== undefined || places.type === "number[]");
  if (op === "groups") {
    const groups = evaluator.groupsOf(places);
    return groups.sure.map(([first]) => groups.around([first]));
  }
  const list = evaluator.list(places);
  return Array.isArray(list) ? list : itemsOf(list).filter((_, i) => presenceAt(list, i) === YES);
}

/** Sets the evaluator's variables to each place of a clause in turn. */
export function* placesOf(evaluator: Evaluator, { places, place, variable }: Clause): Generator<void> {
  for (const own of surePlaces(evaluator, places)) {
    evaluator.slots[place.n] = own;
    if (!variable) yield;
    for (const value of variable ? itemsOf(evaluator.list(variable.list)) : []) {
      evaluator.slots[variable?.slot.n ?? 0] = value;
      yield;
    }
  }
}

/** The same, for the places at which it is broken whatever the open marks become. */
export function* brokenPlaces(evaluator: Evaluator, clause: Clause): Generator<void> {
  for (const _ of placesOf(evaluator, clause)) if (evaluator.truth(clause.holds) === NO) yield;
}
