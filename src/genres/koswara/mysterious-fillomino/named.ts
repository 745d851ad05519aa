import { ell, halfTurn, holds2x2, rectangle } from "../../../language/shapes/shapes.ts";
import { checkered, noCrossroads } from "./borders.ts";
import { allConnected, every, no } from "./classes.ts";
import { adjacent, corner, inLine } from "./contacts.ts";
import { clues, even, odd } from "./contents.ts";
import { allPairs } from "./pairs.ts";
import { differBy, equalSize } from "./relations.ts";
import { allOf, type Restriction } from "./restriction.ts";

const called = (name: string, restriction: Restriction): Restriction => ({ ...restriction, name });

/** The well-known variants. An example that fits one of them is taken to mean it. */
export const NAMED: readonly Restriction[] = [
  called("no-rectangles", no(rectangle)),
  called("all-rectangles", every(rectangle)),
  called("no-2x2", no(holds2x2)),
  called("nonconsecutive", allPairs(adjacent, false, differBy(1))),
  checkered,
  noCrossroads,
  called("no-corner-touch", allPairs(corner, false, equalSize)),
  called("one-clue", every(clues(1))),
  called("even-odd", allOf([allConnected(even), allConnected(odd)])),
  called("symmetric", every(halfTurn)),
  called("sentry", allPairs(inLine, false, equalSize)),
  called("sashigane", every(ell)),
];
