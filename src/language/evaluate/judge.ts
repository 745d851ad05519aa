import { NO, YES } from "../../puzzle/marks.ts";
import { type Clause, someCellIn } from "../statement.ts";
import type { Term } from "../term.ts";
import type { Evaluator } from "./evaluator.ts";
import { itemsOf, presenceAt, type Value } from "./values.ts";

/** The items that are sure to belong to a list of places. */
function surePlaces(evaluator: Evaluator, places: Term): readonly Value[] {
  const { op, args, n } = places;
  if (places.direct) return evaluator.list(places) as readonly Value[];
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

/** Sets the evaluator's variables to each place of a clause in turn, if it passes `test` there. */
export function* placesOf(
  evaluator: Evaluator,
  { places, place, variable }: Clause,
  test = (): boolean => true,
): Generator<void> {
  const all = surePlaces(evaluator, places);
  for (let i = 0; i < all.length; i++) {
    evaluator.slots[place.n] = all[i];
    if (variable) {
      for (const value of itemsOf(evaluator.list(variable.list))) {
        evaluator.slots[variable.slot.n] = value;
        if (test()) yield;
      }
    } else if (test()) yield;
  }
}

/** The places at which it is broken whatever the open marks become. */
export function brokenPlaces(evaluator: Evaluator, clause: Clause): Generator<void> {
  const form = someCellIn(clause);
  if (!form) return placesOf(evaluator, clause, () => evaluator.value(clause.holds) === NO);
  /** By cell: whether it is known to meet the condition, or may. */
  const suits = new Uint8Array(evaluator.puzzle.grid.size);
  return placesOf(evaluator, clause, () => {
    const cells = evaluator.slots[clause.place.n] as readonly number[];
    for (let i = 0; i < cells.length; i++) {
      if (!suits[cells[i]] && evaluator.at(form.slot, cells[i], form.condition) === NO) continue;
      suits[cells[i]] = 1;
      return false;
    }
    return true;
  });
}
