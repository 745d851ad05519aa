import type { Grid } from "../grid/grid.ts";
import type { NamedPlace, Place, Segment } from "../grid/place.ts";

export const isNowhere = ({ cells, dots, edges, clues }: Place): boolean =>
  [cells, dots, edges, clues].every((list) => !list?.length);

export function joinPlaces(places: readonly Place[]): Place {
  const edges = places.flatMap((place) => place.edges ?? []);
  return {
    cells: [...new Set(places.flatMap((place) => place.cells ?? []))],
    dots: [...new Set(places.flatMap((place) => place.dots ?? []))],
    edges: [...new Map(edges.map((edge) => [`${edge.on} ${edge.from} ${edge.to}`, edge])).values()],
    clues: [...new Set(places.flatMap((place) => place.clues ?? []))],
  };
}

/** A place from its names, as reports give them. */
export function readPlace(grid: Grid, { cells = [], dots = [], edges = [], clues = [] }: NamedPlace): Place {
  const segmentOf = (name: string): Segment => {
    const lattice = name.includes(",") ? grid.dots : grid;
    const [from, to] = name.split(" ").map((end) => lattice.named(end) ?? -1);
    return { on: lattice.kind, from, to };
  };
  return {
    cells: cells.map((name) => grid.named(name) ?? -1),
    dots: dots.map((name) => grid.dots.named(name) ?? -1),
    edges: edges.map(segmentOf),
    clues,
  };
}
