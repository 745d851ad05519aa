import type { Genre } from "./genre.ts";
import type { Puzzle } from "./puzzle.ts";

/** A sentence names a setting's value if all of `puzzles` share it. */
export function rulesOf({ rules, note }: Genre, puzzles: readonly Puzzle[] = []): string[] {
  const sentences = rules.map((rule) => {
    const [filled, ...others] = new Set(puzzles.map((puzzle) => rule.sentenceOn?.(puzzle)));
    return filled && others.length === 0 ? filled : rule.sentence;
  });
  return [...new Set(sentences), ...(note ? [note] : [])];
}
