// The rules that a genre in code can list. They are the catalogue's, and mean the same.

import type { Passage } from "../language/passage.ts";
import type { Names } from "../language/resolve.ts";
import { statedRule } from "../language/rule.ts";
import type { RuleText } from "../language/statement.ts";
import { Mistake } from "../language/syntax.ts";
import { kindWord, partWord } from "../language/words/clues.ts";
import type { AnswerLayer, Rule, TokenKind } from "../puzzle/genre.ts";
import { CATALOGUE, fromCatalogue } from "./catalogue.ts";
import { withoutSettings } from "./compile/rules.ts";

const NO_NAMES: Names = {
  defined: [],
  definition: () => undefined,
  knows: () => false,
  ruleAt({ at }) {
    throw new Mistake("other rules cannot be asked from code.", at);
  },
};

const passage = (key: string, text: string): Passage => ({ text, field: { kind: "text", key, line: 0, text } });

function listedRule(id: string, use: string, more: Partial<RuleText> = {}): Rule {
  const entry = CATALOGUE.get(use.split("(")[0]);
  if (!entry) throw new Error(`the catalogue lacks ${use}`);
  const text = { id, names: NO_NAMES, ...fromCatalogue(entry, passage(id, use)), ...more };
  return statedRule(text, text.says?.text ?? id);
}

export const apart = listedRule("apart", "apart", { layer: "shading" });
export const no2x2 = listedRule("no-2x2", "no-2x2", { layer: "shading" });
export const shadedConnected = listedRule("connected", "connected", { layer: "shading" });
export const whiteConnected = listedRule("white-connected", "connected(unshaded)", { layer: "shading" });
export const latin = listedRule("latin", "latin", {
  layer: "numbers",
  says: passage("latin", "In a grid N cells wide, each row and each column holds the numbers 1 to N once."),
});
export const givens = listedRule("givens", "givens", { layer: "numbers", words: [partWord("number")] });
export const partition = listedRule("partition", "partition", { layer: "regions" });

/** The layer holds one loop. */
export const loop = ({ name }: AnswerLayer): Rule => listedRule("loop", "loop", { layer: name });

/** Braces in a sentence from code are no placeholders. */
const plainly = (id: string, text: string): Passage => passage(id, text.replace(/[{}]/g, ""));

/** A number counts the shaded cells of its area. `noun` is the genre's word for an area. */
export function areaCounts(id: string, noun: string): Rule {
  const says = plainly(id, `A number tells how many cells of its ${noun} are shaded. Its own cell may be one.`);
  return listedRule(id, "area-count", { says, layer: "shading", words: [partWord("number")] });
}

/** Cells with certain clues stay unshaded. `noun` names such a clue. */
export function neverShaded(id: string, noun: string, kinds: readonly TokenKind[]): Rule {
  const says = plainly(id, `A cell with a ${noun} is never shaded.`);
  return listedRule(id, "clear-clues", { says, layer: "shading", words: [kindWord("clue", kinds)] });
}

/** A rule as a genre file states it, for a genre in code. */
export function rule(
  id: string,
  { says, ...demand }: { says: string; each?: string; for?: string; holds: string; hint?: string; fault?: string },
): Rule {
  const text = {
    id,
    names: { ...NO_NAMES, knows: () => true },
    ...fromCatalogue({ says, ...demand }, passage(id, "")),
  };
  return statedRule(text, withoutSettings(says));
}
