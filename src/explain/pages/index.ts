import type { TechniqueId } from "../techniques.ts";
import closesEarly from "./closes-early.yaml";
import colouring from "./colouring.yaml";
import countFull from "./count-full.yaml";
import countInside from "./count-inside.yaml";
import countNeedsAll from "./count-needs-all.yaml";
import countsCover from "./counts-cover.yaml";
import crossings from "./crossings.yaml";
import cutOff from "./cut-off.yaml";
import direct from "./direct.yaml";
import fish from "./fish.yaml";
import freeChoice from "./free-choice.yaml";
import gridPoints from "./grid-points.yaml";
import groupFull from "./group-full.yaml";
import insideOutside from "./inside-outside.yaml";
import lastPlace from "./last-place.yaml";
import lastValue from "./last-value.yaml";
import neck from "./neck.yaml";
import onlyWayOut from "./only-way-out.yaml";
import outOfReach from "./out-of-reach.yaml";
import set from "./set.yaml";
import ways from "./ways.yaml";
import whatIf from "./what-if.yaml";
import wouldMerge from "./would-merge.yaml";

/** What the site and docs/techniques.md say of each technique. The last of a page's pictures shows the step. */
export const PAGE_FILES: Readonly<Record<TechniqueId, unknown>> = {
  direct,
  "count-full": countFull,
  "count-needs-all": countNeedsAll,
  "last-place": lastPlace,
  "last-value": lastValue,
  "only-way-out": onlyWayOut,
  "group-full": groupFull,
  "would-merge": wouldMerge,
  "cut-off": cutOff,
  "closes-early": closesEarly,
  "out-of-reach": outOfReach,
  ways,
  "count-inside": countInside,
  set,
  "counts-cover": countsCover,
  "inside-outside": insideOutside,
  crossings,
  neck,
  fish,
  colouring,
  "grid-points": gridPoints,
  "what-if": whatIf,
  "free-choice": freeChoice,
};
