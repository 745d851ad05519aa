import { groupBy } from "../../base/lists.ts";
import { type Lit, not } from "../../sat/literal.ts";
import type { Cover, OpenCount } from "./lead.ts";

const MOST_COUNTS = 4;
const MOST_COLOURED = 12;
const MOST_BRANCHES = 60;

/** It runs for every cover that is tried, so it avoids the slow `flatMap`. */
const literalsOf = (counts: readonly OpenCount[]): Lit[] => ([] as Lit[]).concat(...counts.map(({ open }) => open));

const byLiteral = (counts: readonly OpenCount[]): Map<Lit, { count: OpenCount }[]> =>
  groupBy(
    counts.flatMap((count) => count.open.map((lit) => ({ lit, count }))),
    ({ lit }) => lit,
  );

export const isColoured = (counts: readonly OpenCount[]): boolean => counts[0]?.form.colour !== undefined;

export function conclusionsOf(truth: Int8Array, { needy, limiting }: Cover): Lit[] {
  const [needed, limited] = [literalsOf(needy), literalsOf(limiting)];
  const isSpare = (lit: Lit, i: number): boolean => !needed.includes(lit) || limited.indexOf(lit) < i;
  const spare = limited.filter((lit, i) => truth[lit] < 0 && isSpare(lit, i));
  return [...needed.filter((lit) => !limited.includes(lit)), ...new Set(spare.map(not))];
}

/** Each side keeps to one family of counts, such as rows, since people see no others. */
export class CoverSearch {
  private readonly needyAt: ReturnType<typeof byLiteral>;
  private readonly limitingAt: ReturnType<typeof byLiteral>;
  private branches = 0;

  constructor(
    private readonly truth: Int8Array,
    needy: readonly OpenCount[],
    limiting: readonly OpenCount[],
  ) {
    this.needyAt = byLiteral(needy);
    this.limitingAt = byLiteral(limiting);
  }

  from(count: OpenCount): Cover[] {
    const found: Cover[] = [];
    this.branches = MOST_BRANCHES;
    this.grow({ needy: [count], limiting: [] }, count.open, [], found);
    return found;
  }

  /** `needed` and `limited` are the open literals of the two sides. */
  private grow(cover: Cover, needed: readonly Lit[], limited: readonly Lit[], found: Cover[]): void {
    const { truth } = this;
    const { needy, limiting } = cover;
    const most = isColoured(needy) && isColoured(limiting) ? MOST_COLOURED : MOST_COUNTS;
    if (Math.max(needy.length, limiting.length) > most || --this.branches < 0) return;
    // Points of both colours can limit clues, as the corners between diagonal 3s do.
    const fits = (side: readonly OpenCount[], count: OpenCount): boolean =>
      side.length === 0 ||
      side[0].family === count.family ||
      (!isColoured(needy) && isColoured(side) && isColoured([count]));
    const untaken = limited.find((lit) => truth[lit] > 0 && !needed.includes(lit));
    if (untaken !== undefined) {
      for (const { count } of this.needyAt.get(untaken) ?? [])
        if (fits(needy, count) && !count.open.some((lit) => needed.includes(lit)) && !limiting.some(isSame(count)))
          this.grow({ needy: [...needy, count], limiting }, needed.concat(count.open), limited, found);
      return;
    }
    const uncovered = needed.find((lit) => truth[lit] < 0 && !limited.includes(lit));
    if (uncovered === undefined) {
      if (limiting.length > 0 && conclusionsOf(truth, cover).length > 0) found.push(cover);
      return;
    }
    for (const { count } of this.limitingAt.get(uncovered) ?? [])
      if (
        fits(limiting, count) &&
        !needy.some(isSame(count)) &&
        !count.open.some((lit) => truth[lit] > 0 && limited.includes(lit))
      )
        this.grow({ needy, limiting: [...limiting, count] }, needed, limited.concat(count.open), found);
  }
}

const isSame =
  ({ uses }: OpenCount) =>
  (other: OpenCount): boolean =>
    other.uses[0] === uses[0];
