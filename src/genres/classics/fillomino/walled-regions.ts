import { sizedRegions } from "../../../answers/regions.ts";
import { walledEdges } from "../../../clues/edge-clues.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { OPEN, YES } from "../../../puzzle/marks.ts";
import { ruleLike } from "../../../rules/tuning.ts";
import { ruleOf } from "../../patterns.ts";

const GIVEN_BORDERS = ruleOf("fillomino", "given-borders");

/** Regions in which the puzzle's walls are borders from the start, so that nobody has to draw them or be told to. */
export const walledRegions: WordedLayer = {
  ...sizedRegions,
  shapedBy: [["partition", "partition"]],
  marks(puzzle) {
    const [set, walled] = [sizedRegions.marks(puzzle), walledEdges(puzzle)];
    if (walled.size === 0 || !ruleLike(puzzle.genre, GIVEN_BORDERS)) return set;
    return { ...set, given: (edge) => (walled.has(edge) ? YES : (set.given?.(edge) ?? OPEN)) };
  },
};
