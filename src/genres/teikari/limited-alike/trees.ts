import type { Graph } from "../../../grid/graph.ts";

/**
 * The connected sets of vertices that hold no cycle, size by size from 1 up: item i lists those of i + 1 vertices.
 * It ends after `largest`, or before the size that would bring their number above `most`.
 */
export function treesBySize(graph: Graph, largest: number, most: number): number[][][] {
  const bySize: number[][][] = [];
  // Each tree carries the vertices that it may still take: one that an earlier sibling took is never offered again.
  let level = Array.from({ length: graph.size }, (_, root) => ({
    tree: [root],
    offers: graph.neighbours(root).filter((next) => next > root),
  }));
  for (let total = level.length; total <= most; total += level.length) {
    bySize.push(level.map(({ tree }) => tree));
    if (bySize.length >= largest) break;
    level = level.flatMap(({ tree, offers }) =>
      offers.map((added, i) => {
        const around = graph.neighbours(added);
        const isFresh = (next: number): boolean =>
          next > tree[0] && !tree.includes(next) && !graph.neighbours(next).some((other) => tree.includes(other));
        const kept = offers.slice(i + 1).filter((offer) => !around.includes(offer));
        return { tree: [...tree, added], offers: [...kept, ...around.filter(isFresh)] };
      }),
    );
  }
  return bySize;
}
