/** The ways of reasoning that a step can name. `weight` is that of its plainest case. */
export const TECHNIQUES = {
  direct: { name: "Straight from a rule", weight: 2 },
  "count-full": { name: "A count is full", weight: 1 },
  "count-needs-all": { name: "A count needs all that is left", weight: 1 },
  "last-place": { name: "The last place for a value", weight: 2 },
  "last-value": { name: "The last value for a cell", weight: 3 },
  "only-way-out": { name: "The only way out", weight: 1 },
  "group-full": { name: "A group can take no more", weight: 1 },
  "would-merge": { name: "Two groups would merge", weight: 2 },
  "cut-off": { name: "Cut off", weight: 3 },
  "closes-early": { name: "Closes too early", weight: 3 },
  "out-of-reach": { name: "Out of reach", weight: 3 },
  ways: { name: "All ways agree", weight: 3 },
  "count-inside": { name: "One count inside another", weight: 6 },
  set: { name: "Pairs and triples", weight: 7 },
  "counts-cover": { name: "Some counts cover others", weight: 7 },
  "inside-outside": { name: "Inside and outside", weight: 7 },
  crossings: { name: "Crossings of a cut", weight: 8 },
  neck: { name: "A room behind a neck", weight: 7 },
  fish: { name: "Fish", weight: 10 },
  colouring: { name: "Colouring", weight: 10 },
  "grid-points": { name: "Counting grid points", weight: 10 },
  "what-if": { name: "What if", weight: 10 },
  "free-choice": { name: "A free choice", weight: 1 },
} as const;

export type TechniqueId = keyof typeof TECHNIQUES;
