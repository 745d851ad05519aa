import { counted } from "../../../base/words.ts";
import type { Division } from "../../../model/division.ts";
import { type Lit, not } from "../../../sat/literal.ts";
import type { Holds } from "../../details.ts";

/** What goes wrong with the cells whose region has one size. `member` says by cell whether it has. */
export function saySizeMissed(
  { lattice, joined }: Division,
  size: number,
  member: readonly Lit[],
  holds: Holds,
): string | undefined {
  const isIn = (cell: number): boolean => holds(member[cell]);
  const isBorder = (edge: number): boolean => holds(not(joined[edge]));
  const across = lattice.edges.filter((_, edge) => isBorder(edge));
  const parted = across.find((cells) => cells.every(isIn));
  if (parted) return `Two regions of ${size} meet at ${lattice.name(parted[0])} and ${lattice.name(parted[1])}.`;
  const large = lattice.groups(isIn).find(({ length }) => length > size);
  if (large) return `The ${size}s at ${lattice.name(large[0])} come to ${large.length} cells.`;
  const barred = new Set(across.flatMap((cells) => (cells.some(isIn) ? cells.filter((cell) => !isIn(cell)) : [])));
  const rooms = lattice.groups(
    (cell) => !holds(not(member[cell])) && !barred.has(cell),
    (edge) => !isBorder(edge),
  );
  for (const room of rooms) {
    const own = room.find(isIn);
    if (own !== undefined && room.length < size)
      return `The region of ${size} at ${lattice.name(own)} has room for only ${counted(room.length, "cell")}.`;
  }
  return undefined;
}
