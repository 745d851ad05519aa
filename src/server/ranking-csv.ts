import { stringify } from "csv-stringify/sync";
import type { Ranking } from "../contest/ranking.ts";

export function csvOf({ puzzles, entrants }: Ranking): string {
  const head = ["rank", "name", "country", "status", "total", "bonus", "seconds to last right answer"];
  const parts = puzzles.flatMap(({ number, name, voided }) => [
    `${number} ${name}${voided ? " (void)" : ""}`,
    `${number} mistakes`,
  ]);
  const rows = entrants.map(({ rank, name, country, status, total, bonus, lastRight, results }) => [
    ...[rank, name, country, status, total, bonus, lastRight && lastRight / 1000],
    ...results.flatMap(({ points, mistakes, finished }) => [finished === undefined ? "" : points, mistakes]),
  ]);
  // Every text is quoted, since some spreadsheets part cells at semicolons too.
  const safe = { escape_formulas: true, quoted_string: true, bom: true, record_delimiter: "windows" } as const;
  return stringify([[...head, ...parts], ...rows], safe);
}
