import { listed } from "../base/words.ts";
import type { Grid } from "../grid/grid.ts";
import { asChoice, asNumber, optional, required } from "../notation/field.ts";
import type { ClueKey } from "../puzzle/genre.ts";

/** A number that holds for the whole puzzle, and must be given unless it has a `fallback`. The generator picks one of `usual`. */
export function numberSetting(
  key: string,
  caption: string,
  least: number,
  usual?: (grid: Grid) => readonly number[],
  fallback?: number,
): ClueKey<number> {
  return {
    keys: [key],
    syntax: `a number, ${least} or more${fallback === undefined ? "" : `; by default ${fallback}`}`,
    read: (file) => (fallback === undefined || optional(file, key) ? asNumber(required(file, key), least) : fallback),
    write: (value) => ({ [key]: value }),
    editing: { kind: "number", caption, least },
    setting: { start: ({ grid }, random) => random.pick(usual?.(grid) ?? [least + 2, least + 3]), isGuess: !usual },
    figures: (value) => [{ shape: "caption", text: `${caption}: ${value}` }],
  };
}

/** A number for the whole puzzle, which may be left out. */
export function optionalSetting(key: string, caption: string, least: number): ClueKey<number | undefined> {
  return {
    keys: [key],
    syntax: `optional: a number, ${least} or more`,
    read(file) {
      const field = optional(file, key);
      return field && asNumber(field, least);
    },
    write: (value) => (value === undefined ? {} : { [key]: value }),
    editing: { kind: "number", caption, least, optional: true },
    setting: { start: () => undefined },
    figures: (value) => (value === undefined ? [] : [{ shape: "caption", text: `${caption}: ${value}` }]),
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
    write: (value) => (value ? { [key]: value } : {}),
    editing: { kind: "choice", caption, choices },
    setting: { start: () => undefined },
    figures: (value) => (value ? [{ shape: "caption", text: `${caption}: ${value}` }] : []),
  };
}
