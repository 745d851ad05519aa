import { Graph } from "../../../grid/graph.ts";
import { NO, OPEN, Tally, YES } from "../../../puzzle/marks.ts";

/** Between `least` and `most` of some items are picked. An item that is listed twice counts twice. */
export interface Quota {
  readonly items: readonly number[];
  readonly least: number;
  readonly most: number;
}

/**
 * Items among which no picking meets the quotas, or undefined if all can be met. It is for checkers, which must not
 * trust the solver.
 */
export function unmeetable(itemCount: number, quotas: readonly Quota[]): readonly number[] | undefined {
  const picks = new Int8Array(itemCount);
  const quotasOf: Quota[][] = Array.from(picks, () => []);
  for (const quota of quotas) for (const item of quota.items) quotasOf[item].push(quota);
  const settled: number[] = [];

  /** Settles what `pending` quotas force, and returns one that is broken. */
  const spread = (pending: Quota[]): Quota | undefined => {
    for (let quota = pending.pop(); quota; quota = pending.pop()) {
      const { least, most } = new Tally(quota.items.map((item) => picks[item]));
      if (least > quota.most || most < quota.least) return quota;
      const forced = least === quota.most ? NO : most === quota.least ? YES : OPEN;
      for (const item of forced === OPEN ? [] : quota.items) {
        if (picks[item] !== OPEN) continue;
        picks[item] = forced;
        settled.push(item);
        pending.push(...quotasOf[item]);
      }
    }
    return undefined;
  };

  /** Open items that share no quota are searched apart, so that one knot is not tried anew for each way of another. */
  const knotsAmong = (items: readonly number[]): number[][] => {
    const open = items.filter((item) => picks[item] === OPEN);
    const position = new Map(open.map((item, i) => [item, i]));
    const ties = [...new Set(open.flatMap((item) => quotasOf[item]))].flatMap((quota) => {
      const [first, ...others] = quota.items.flatMap((item) => position.get(item) ?? []);
      return others.map((other): [number, number] => [first, other]);
    });
    return new Graph(open.length, ties).groups(() => true).map((knot) => knot.map((i) => open[i]));
  };

  const canSettle = (knot: readonly number[]): boolean =>
    [YES, NO].some((pick) => {
      const before = settled.length;
      // The middle of a knot tends to cut it in two.
      const item = knot[knot.length >> 1];
      picks[item] = pick;
      settled.push(item);
      if (!spread([...quotasOf[item]]) && knotsAmong(knot).every(canSettle)) return true;
      for (const undone of settled.splice(before)) picks[undone] = OPEN;
      return false;
    });

  return spread([...quotas])?.items ?? knotsAmong([...picks.keys()]).find((knot) => !canSettle(knot));
}
