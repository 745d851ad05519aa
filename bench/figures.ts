export const geometricMean = (values: readonly number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The value that `share` of the values do not exceed. */
export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];

export const rounded = (value: number): string => (value >= 100 ? value.toFixed(0) : `${Number(value.toPrecision(2))}`);

export function millisecondsOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Starts a Markdown table, and returns the way to print each row as it is measured. */
export function table(title: string, columns: readonly string[]): (cells: readonly (string | number)[]) => void {
  const row = (cells: readonly (string | number)[]): void =>
    console.log(`| ${cells.map((cell) => (typeof cell === "number" ? rounded(cell) : cell)).join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(columns);
  row(columns.map((_, i) => (i === 0 ? "---" : "---:")));
  return row;
}
