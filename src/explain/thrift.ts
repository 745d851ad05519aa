/**
 * Shares out effort that only makes an argument neater. An ordinary puzzle hardly notices it, and one that needs long
 * searches again and again gets less each time. It goes by the solver's count of work, which is the same everywhere.
 */
export interface Allowance {
  readonly most: number;
  readonly least: number;
  /** The work done so far at which half of `most` is left. */
  readonly halvedAt: number;
}

export function allowed({ most, least, halvedAt }: Allowance, workSoFar: number): number {
  const share = workSoFar / halvedAt;
  return Math.max(least, Math.round(most / (1 + share * share * share)));
}
