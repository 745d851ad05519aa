// What a genre of one's own is made from. docs/own-genre.md describes each name, and all of them are public.
export { DIRECTIONS, EAST, NORTH, opposite, SOUTH, WEST } from "./grid/lattice.ts";
export type { Place } from "./grid/place.ts";
export { areas } from "./layers/areas.ts";
export { numbers } from "./layers/choices.ts";
export { cellLines, dotLines } from "./layers/lines.ts";
export { outside } from "./layers/outside.ts";
export { regions } from "./layers/regions.ts";
export { numberSetting } from "./layers/settings.ts";
export { shading } from "./layers/shading.ts";
export {
  arrow,
  blackCircle,
  blocked,
  letter,
  number,
  symbolToken,
  unknownNumber,
  whiteCircle,
} from "./layers/tokens.ts";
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
export { givens, latin } from "./rules/latin.ts";
export { loop } from "./rules/loop.ts";
export { partition } from "./rules/partition.ts";
export { areaCounts, neverShaded, shadedCounts } from "./rules/shaded-counts.ts";
export { apart, no2x2, shadedConnected, whiteConnected } from "./rules/shading.ts";
export { FALSE, type Lit, not, TRUE } from "./sat/literal.ts";
