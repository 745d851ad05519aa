// What a genre of one's own is made from. docs/rules-in-code.md describes each name, and all of them are public.

export { numbers } from "./answers/choices.ts";
export { cellLines, dotLines } from "./answers/lines.ts";
export { regions } from "./answers/regions.ts";
export { shading } from "./answers/shading.ts";
export { areas } from "./clues/areas.ts";
export { outside } from "./clues/outside.ts";
export { numberSetting } from "./clues/settings.ts";
export {
  arrow,
  blackCircle,
  blocked,
  letter,
  number,
  symbolToken,
  unknownNumber,
  whiteCircle,
} from "./clues/tokens.ts";
export { DIRECTIONS, EAST, NORTH, opposite, SOUTH, WEST } from "./grid/lattice.ts";
export type { Place } from "./grid/place.ts";
export { connected } from "./model/connectivity.ts";
export { atLeast, atMost, between, countOf, exactly } from "./model/counts.ts";
export { groupSizes } from "./model/group-sizes.ts";
export { singleLoop } from "./model/loops.ts";
export { coveredByPlacement, placementsOf } from "./model/placements.ts";
export { rootedGroup } from "./model/rooted-group.ts";
export { sumBetween } from "./model/sums.ts";
export { defineGenre } from "./puzzle/define.ts";
export type { Genre, Remark, Rule } from "./puzzle/genre.ts";
export { NO, OPEN, YES } from "./puzzle/marks.ts";
export {
  apart,
  areaCounts,
  givens,
  latin,
  loop,
  neverShaded,
  no2x2,
  partition,
  rule,
  shadedConnected,
  whiteConnected,
} from "./rules/library.ts";
export { shadedCounts } from "./rules/shaded-counts.ts";
export { FALSE, type Lit, not, TRUE } from "./sat/literal.ts";
