import { quoted } from "../base/words.ts";
import { parseExpression } from "../language/parse.ts";
import { errorIn, type Passage, within } from "../language/passage.ts";
import { cellsThatAre } from "../language/say.ts";
import type { RulePart, RuleText } from "../language/statement.ts";
import type { Written } from "../notation/data.ts";
import entries from "./catalogue.yaml";

type Demand = Readonly<Partial<Record<keyof RulePart, string>> & { holds: string }>;

/** A common rule, which a genre file can use by its name. `$cells` in its texts stands for a parameter. */
export type CatalogueEntry = (Demand | { readonly parts: readonly Demand[] }) & {
  readonly says: string;
  /** By name, with their defaults. */
  readonly takes?: Readonly<Record<string, string>>;
};

export const asCatalogue = (data: Readonly<Record<string, Written>>): ReadonlyMap<string, CatalogueEntry> =>
  new Map(Object.entries(data as unknown as Record<string, CatalogueEntry>));

export const CATALOGUE = asCatalogue(entries);

/** The name that a text such as `no-2x2(unshaded)` begins with, if that is all there is to it. */
export const usedName = (text: string): string | undefined =>
  /^\s*([\w-]+)\s*(?:\(.*\))?\s*$/s.exec(text)?.[1].toLowerCase();

/** An entry with the arguments that `use` gives it. */
export function fromCatalogue(entry: CatalogueEntry, use: Passage): Pick<RuleText, "says" | "parts"> {
  const { name, args } = use.text.includes("(") ? within(use, () => parseExpression(use.text)) : { name: "", args: [] };
  const parameters = Object.entries(entry.takes ?? {});
  if (args.length > parameters.length)
    throw errorIn(
      use,
      `${quoted(name)} is written ${name}${parameters.length > 0 ? `(${parameters.map(([, usual]) => usual).join(", ")})` : " alone"}.`,
      args[parameters.length].at,
    );
  const values = new Map(
    parameters.map(([own, usual], i) => [own, args[i] ? use.text.slice(args[i].at, args[i].end) : usual]),
  );
  const filled = (text: string, isCode: boolean): Passage => ({
    ...use,
    isDerived: true,
    text: text.replace(/\$([a-z]+)( cells?\b)?/g, (whole, own: string, noun = "") => {
      const value = values.get(own);
      if (value === undefined) return whole;
      if (own === "cells" && !isCode) {
        const { one, many, state } = cellsThatAre(value.replace(/[{}]/g, ""));
        return noun === "" ? state : noun === " cell" ? one : many;
      }
      if (isCode) return (/^[\w-]+$/.test(value) ? value : `(${value})`) + noun;
      return (
        (["count", "length"].includes(own) && !/^\d+$/.test(value) ? `{${value}}` : value.replace(/[{}]/g, "")) + noun
      );
    }),
  });
  const partOf = (demand: Demand): RulePart => ({
    holds: filled(demand.holds, true),
    each: demand.each === undefined ? undefined : filled(demand.each, true),
    for: demand.for === undefined ? undefined : filled(demand.for, true),
    hint: demand.hint === undefined ? undefined : filled(demand.hint, false),
    fault: demand.fault === undefined ? undefined : filled(demand.fault, false),
  });
  return { says: filled(entry.says, false), parts: ("parts" in entry ? entry.parts : [entry]).map(partOf) };
}
