// What makes the shipped rules quick, in whatever genre they stand.

import type { Strategy } from "../rules/tuning.ts";
import { tuningBy } from "../rules/tuning.ts";
import { EQUAL_APART, equalSizesApart, numberIsSize, SIZE } from "./classics/fillomino/region-sizes.ts";
import { alikeApart, trominoes } from "./classics/heteromino/pieces.ts";
import { massSizes } from "./classics/kurotto/mass-sizes.ts";
import { massSum } from "./classics/kurotto/masses.ts";
import { islandSize, noCornerTouch, oneClueAnIsland, seaOfKnownSize } from "./classics/nurikabe/islands.ts";
import { noUnmarkedThree, visibleHeights } from "./classics/skyscrapers/skyline.ts";
import { abacus } from "./koswara/abacus-kurotto/abacus.ts";
import { envy, piecesOfGivenSize } from "./koswara/greener-grasses/envy.ts";
import { roomCounters } from "./koswara/surveyors-heyawake/counters.ts";
import { eachCountOnce } from "./koswara/tetromino-slitherlink/side-counts.ts";
import { ruleOf } from "./patterns.ts";
import { dominoes, numberedBricks } from "./teikari/bricklayer/bricks.ts";
import { evenHops } from "./teikari/bunnyhop/hop-words.ts";
import { sideChoice } from "./teikari/bunnyhop/side-choice.ts";
import { cornerCount, oneCircle } from "./teikari/corner-meeting/corners.ts";
import { countLimit, fewSmallPieces, neighbourCounts } from "./teikari/limited-alike/counts.ts";
import { numberedPieces } from "./teikari/limited-alike/numbered-pieces.ts";
import { noCycle, oneCrossing } from "./teikari/limited-alike/tree.ts";
import { distinctShapes } from "./teikari/litsalike/shapes.ts";
import { turnCounts, turnsAddUp } from "./teikari/loop-battle/turns.ts";
import { concave, oneClueAPlot, oneClueARegion, plotSize } from "./teikari/plot-twist/plot-rules.ts";
import { clueEnd, clueLength, equalLengthsApart, PATHS, snakePaths } from "./teikari/snake-nest/lines.ts";
import { uncutFirst } from "./teikari/triangle-field/uncut-first.ts";
import { cellCount } from "./teikari/unrectangles/areas.ts";
import { cageRests } from "./tuned/cage-rests.ts";
import { crowdedRooms, crowdedRuns } from "./tuned/crowded-areas.ts";
import { greedyLamps } from "./tuned/lamps.ts";
import { NUMBER_PAIR_STRATEGIES } from "./tuned/number-pairs.ts";
import { RECTANGLE_STRATEGIES } from "./tuned/rectangles.ts";
import { shortSight } from "./tuned/sight.ts";
import { sumBetweenGaps } from "./tuned/sums-between.ts";
import { TWO_COLOUR_STRATEGIES } from "./tuned/two-colours.ts";

const STRATEGIES: readonly Strategy[] = [
  ...[oneClueAnIsland, islandSize, noCornerTouch, massSum, abacus, visibleHeights, noUnmarkedThree, ...turnCounts],
  ...[roomCounters, eachCountOnce, ...uncutFirst],
  ...[noCycle, numberedPieces, neighbourCounts, countLimit, distinctShapes],
  ...[numberIsSize, equalSizesApart, trominoes.strategy, alikeApart, piecesOfGivenSize.strategy, envy],
  ...[dominoes, numberedBricks, oneCircle, cornerCount, cellCount, sideChoice],
  ...RECTANGLE_STRATEGIES,
  ...[oneClueAPlot, oneClueARegion, plotSize, concave],
  ...[snakePaths, equalLengthsApart, clueEnd, clueLength],
  ...NUMBER_PAIR_STRATEGIES,
  ...TWO_COLOUR_STRATEGIES,
  sumBetweenGaps,
  cageRests,
  shortSight,
  // The encodings of these rules in code hold only in this company.
  { of: ruleOf("snake-nest", "neighbour-count"), needs: [PATHS] },
  {
    of: ruleOf("nodeloop", "line-types"),
    needs: ["visits", "loop", "nodes"].map((id) => ruleOf("nodeloop", id)),
    heedsPending: true,
  },
  {
    of: ruleOf("field-trespass", "encloses"),
    needs: ["loops", "clear-letters"].map((id) => ruleOf("field-trespass", id)),
  },
  {
    of: ruleOf("mysterious-fillomino", "variant"),
    needs: [ruleOf("fillomino", "partition"), EQUAL_APART],
    alongside: [SIZE],
    heedsPending: true,
  },
];

export const tuning = tuningBy(STRATEGIES, [
  seaOfKnownSize,
  oneCrossing,
  fewSmallPieces,
  turnsAddUp,
  evenHops,
  greedyLamps,
  crowdedRooms,
  crowdedRuns,
  massSizes,
]);
