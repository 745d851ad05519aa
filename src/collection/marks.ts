import { listed, quoted, suggestion } from "../base/words.ts";
import { markdownAt } from "../formats/markdown.ts";
import { asItems, asText, type Field, normalKey, reject } from "../notation/field.ts";
import { visible } from "../notation/spelling.ts";
import type { Mark } from "./collection.ts";

/** By the normal form of each mark's name. */
export type Legend = ReadonlyMap<string, Mark>;

/** For marks that are named by a word, since a keyboard has few signs. */
const STOCK_SIGNS = [..."★●◆▲■☆○◇△♥"];
const LONGEST_SIGN = 2;

export function readLegend(field: Field | undefined): Legend {
  if (!field) return new Map();
  if (field.kind !== "mapping")
    return reject(field, 'give each mark a line such as "favourite: I like this one most."');
  const spare = STOCK_SIGNS.filter((sign) => !field.entries.has(sign));
  return new Map(
    [...field.keyLines].map(([name, line]) => {
      const typed = visible(field.typedKeys?.get(name) ?? name);
      const sign = [...typed].length <= LONGEST_SIGN ? typed : spare.shift();
      if (!sign) reject(field, `no sign is left for ${quoted(name)}. Write one in place of the word.`, line);
      const meaning = markdownAt(field, name);
      if (meaning.length === 0) reject(field, `say what ${quoted(typed)} means.`, line);
      return [name, { sign, meaning }];
    }),
  );
}

/** The signs of a genre's marks, which go by their names or their signs. */
export function readSigns(field: Field | undefined, legend: Legend): string[] {
  return (field ? asItems(field, "[favourite]") : []).map((item) => {
    const [name, names] = [normalKey(asText(item).text), [...legend.keys()]];
    const mark = legend.get(name) ?? [...legend.values()].find(({ sign }) => sign === name);
    if (mark) return mark.sign;
    const known = suggestion(name, names) || (names.length > 0 ? ` It has ${listed(names)}.` : "");
    return reject(item, `${quoted(name)} is not explained under "marks" at the top of the file.${known}`);
  });
}
