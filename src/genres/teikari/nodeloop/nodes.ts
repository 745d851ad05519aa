import { cellLayer } from "../../../answers/shading.ts";

/** Dots that cut a loop into lines. */
export const nodes = cellLayer("nodes", "o", ["marked with a node", "without a node"], (cell, isNode) =>
  isNode ? { shape: "node", cell } : { shape: "fill", cell, tone: "unshaded" },
);
