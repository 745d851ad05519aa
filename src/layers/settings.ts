import { asChoice, asNumber, optional, required } from "../puzzle/field.ts";
import type { ClueKey } from "../puzzle/genre.ts";
import { listed } from "../puzzle/words.ts";

/** A number that holds for the whole puzzle, and must be given. */
export function numberSetting(key: string, caption: string, least: number): ClueKey<number> {
  return {
    keys: [key],
    syntax: `a number, ${least} or more`,
    read: (file) => asNumber(required(file, key), least),
    figures: (value) => [{ shape: "caption", text: `${caption}: ${value}` }],
  };
}

/** One of a few words, which may be left out. */
export function choiceSetting<Choice extends string>(
  key: string,
  caption: string,
  choices: readonly Choice[],
): ClueKey<Choice | undefined> {
  return {
    keys: [key],
    syntax: `optional: ${listed(choices, "or")}`,
    read(file) {
      const field = optional(file, key);
      return field && asChoice(field, choices);
    },
    figures: (value) => (value ? [{ shape: "caption", text: `${caption}: ${value}` }] : []),
  };
}
