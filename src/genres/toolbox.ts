// The code that genre files can name. Files store these names, so none may change its meaning.

import type { WordedLayer } from "../language/words/layers.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { asCatalogue, CATALOGUE } from "../rules/catalogue.ts";
import type { CodeRule, Extras, Toolbox } from "../rules/toolbox.ts";
import { walledRegions } from "./classics/fillomino/walled-regions.ts";
import { caveat, images, symmetry } from "./koswara/almost-unique-heteromino/symmetry.ts";
import { circleColours } from "./koswara/linked-signals/colours.ts";
import { maximal } from "./koswara/maximal-archipelago/maximal.ts";
import { restrictionCandidates } from "./koswara/mysterious-fillomino/candidates.ts";
import { example } from "./koswara/mysterious-fillomino/example.ts";
import { variant, variantRule } from "./koswara/mysterious-fillomino/variant.ts";
import { settersAnswer } from "./koswara/short-answer/answer.ts";
import { question, reply, storedAnswer } from "./koswara/short-answer/question.ts";
import shapeRules from "./shape-rules.yaml";
import { tuning } from "./strategies.ts";
import { hopLayer } from "./teikari/bunnyhop/hop-words.ts";
import { encloses } from "./teikari/field-trespass/encloses.ts";
import { letterLoopLayer } from "./teikari/field-trespass/letter-loops.ts";
import { gentleTurns, loopForEachLetter, squareCrossings } from "./teikari/field-trespass/loop-rules.ts";
import { bridges } from "./teikari/nodeloop/bridges.ts";
import { crossingReading, lineTypes } from "./teikari/nodeloop/line-types.ts";
import { nodes } from "./teikari/nodeloop/nodes.ts";
import { neighbourCount } from "./teikari/snake-nest/neighbour-count.ts";
import { congruentApart, givenLines, triangleLayer, triangles } from "./teikari/triangle-field/triangles.ts";
import { oneClueATrapezoid, trapezoidLayer, trapezoids } from "./teikari/unrectangles/areas.ts";

const LOOPS = { loops: "a loop for each letter" };
const TRIANGLES = { polygons: "right triangles" };
const TRAPEZOIDS = { polygons: "trapezoids" };

const RULES: Readonly<Record<string, CodeRule>> = {
  maximal: { rule: maximal, reads: { shading: "shading" } },
  variant: {
    rule: variantRule,
    reads: { regions: "regions", variant: "restriction", example: "example of a restriction" },
    extras: { resolve: restrictionCandidates },
  },
  answer: { rule: settersAnswer, reads: { answer: "reply" } },
  loops: { rule: loopForEachLetter, reads: LOOPS },
  turns: { rule: gentleTurns, reads: LOOPS },
  encloses: { rule: encloses, reads: LOOPS },
  crossings: { rule: squareCrossings, reads: LOOPS },
  "line-types": {
    rule: lineTypes,
    reads: { lines: "lines", nodes: "nodes", crossings: "reading of crossings" },
    extras: { adornments: bridges },
  },
  "neighbour-count": { rule: neighbourCount, reads: { lines: "lines" } },
  triangles: { rule: triangles, reads: TRIANGLES },
  "given-lines": { rule: givenLines, reads: { ...TRIANGLES, given: "given lines" } },
  "congruent-apart": { rule: congruentApart, reads: TRIANGLES },
  trapezoids: { rule: trapezoids, reads: TRAPEZOIDS },
  "one-clue-a-trapezoid": { rule: oneClueATrapezoid, reads: TRAPEZOIDS },
};

const CLUES: Readonly<Record<string, { key: ClueKey; extras?: Extras }>> = {
  restriction: { key: variant },
  "example of a restriction": { key: example },
  "symmetry of the solutions": { key: symmetry, extras: { images, caveat } },
  "reading of crossings": { key: crossingReading },
  question: { key: question },
  "stored answer": { key: storedAnswer },
};

const LAYERS: Readonly<Record<string, WordedLayer & { extras?: Extras }>> = {
  "sized regions with walls": walledRegions,
  "circle colours": circleColours,
  nodes: { ...nodes, word: "node" },
  hops: hopLayer,
  "a loop for each letter": letterLoopLayer,
  "right triangles": triangleLayer,
  trapezoids: trapezoidLayer,
  reply: {
    ...reply,
    shapedBy: [["answer", "answer"]],
    extras: {
      gridless: true,
      caveat: () => "This is the answer that the setter gave. It was not derived from the question.",
    },
  },
};

export const TOOLBOX: Toolbox = {
  catalogue: new Map([...CATALOGUE, ...asCatalogue(shapeRules)]),
  rules: new Map(Object.entries(RULES)),
  clues: new Map(Object.entries(CLUES)),
  layers: new Map(Object.entries(LAYERS)),
  tuning,
};
