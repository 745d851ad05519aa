import { distance } from "fastest-levenshtein";

/** "1 cell", "2 cells". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly (string | number)[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** Clauses as one, with heavier stops where they hold lists of their own. */
export function together(clauses: readonly string[]): string {
  if (!clauses.some((clause) => /, | and | or /.test(clause))) return listed(clauses);
  return clauses.length > 2 ? `${clauses.slice(0, -1).join("; ")}; and ${clauses.at(-1)}` : clauses.join(", and ");
}

/** A user's text in quotes, cut short if it is long. */
export const quoted = (text: string): string => quotedUpTo(40, text);

export const quotedUpTo = (longest: number, text: string): string =>
  JSON.stringify(text.length > longest ? `${text.slice(0, longest)}…` : text);

/** ` Did you mean "x"?` for the known word nearest to `word`, or nothing if none is near. */
export function suggestion(word: string, known: readonly string[], slack = Math.max(1, word.length / 2.5)): string {
  const typed = word.slice(0, 100).toLowerCase();
  const sorted = (text: string): string => [...text].sort().join("");
  const scored = known.map((candidate) => {
    const gap = distance(typed, candidate.toLowerCase());
    // Two letters that changed places are one slip.
    return { candidate, gap: gap === 2 && sorted(typed) === sorted(candidate.toLowerCase()) ? 1 : gap };
  });
  const [nearest] = scored.sort((a, b) => a.gap - b.gap);
  const meant =
    nearest && nearest.gap <= slack
      ? nearest.candidate
      : known.find((other) => typed.length > 3 && other.includes(typed));
  return meant === undefined ? "" : ` Did you mean ${quoted(meant)}?`;
}

/** A user's text without the control characters with which it could drive the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}+/gu, " ").trim();

/** Like `listed`, but cut short with "and 5 more". */
export function someOf(items: readonly string[], conjunction = "and", most = 6): string {
  return items.length > most + 1
    ? `${items.slice(0, most).join(", ")} ${conjunction} ${items.length - most} more`
    : listed(items, conjunction);
}

/** "r1c1 is", "r1c1 and r1c2 are". */
export const withVerb = (items: readonly string[], one: string, several: string): string =>
  `${listed(items)} ${items.length === 1 ? one : several}`;

export const uncapitalised = (sentence: string): string =>
  sentence.replace(/^[A-Z](?![A-Z0-9])/, (first) => first.toLowerCase());

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
