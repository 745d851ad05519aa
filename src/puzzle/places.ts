import type { Place } from "../grid/place.ts";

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
