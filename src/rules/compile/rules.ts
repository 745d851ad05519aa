// The rules of a genre file, and the names that their expressions can use.
import { capitalised, listed, quoted, suggestion } from "../../base/words.ts";
import { parseExpression } from "../../language/parse.ts";
import { errorIn, type Passage, passageOf, within } from "../../language/passage.ts";
import type { Definition, Names } from "../../language/resolve.ts";
import { type RulePart, type RuleText, ruleAt } from "../../language/statement.ts";
import { isBareWord, Mistake } from "../../language/syntax.ts";
import { asMapping, asText, type Field, type MappingField, normalKey, optional, reject } from "../../notation/field.ts";
import { proseAt } from "../../notation/prose.ts";
import { fromCatalogue, usedName } from "../catalogue.ts";
import type { CodeRule, Toolbox } from "../toolbox.ts";
import { asYesOrNo, checkName, type Entry, entriesAt, isBlank } from "./keys.ts";

export const PART_KEYS = ["each", "for", "holds", "hint", "fault", "obvious"];
export const RULE_KEYS = ["says", "use", "layer", "parts", "off", ...PART_KEYS];
const MOST_PARTS = 20;

/** A rule as its file states it: by its text, or by the name of one in code. */
export type ReadRule = { readonly entry: Entry; readonly isOff: boolean; readonly use?: string } & (
  | { readonly text: RuleText }
  | { readonly code: CodeRule; readonly says?: string }
);

function sentenceAt(mapping: MappingField, key: string): Passage | undefined {
  const field = optional(mapping, key);
  if (field && field.kind !== "text") reject(field, "text belongs here. Put it in quotes if it begins with a bracket.");
  const text = proseAt(mapping, key);
  return field && text !== undefined ? (text === field.text ? passageOf(field) : { field, text }) : undefined;
}

function partOf(mapping: MappingField): RulePart {
  const [each, variable, holds] = ["each", "for", "holds"].map((key) => optional(mapping, key));
  const listedPlaces =
    each?.kind === "list"
      ? {
          field: asText(each.items[0] ?? each),
          text: each.items.map((item) => asText(item).text).join(", "),
          isDerived: true,
        }
      : undefined;
  return {
    each: listedPlaces ?? (each && passageOf(each)),
    for: variable && passageOf(variable),
    holds: passageOf(
      holds ?? reject(mapping, 'a rule needs "holds", with what must be true, or "use", with a rule of the catalogue.'),
    ),
    hint: sentenceAt(mapping, "hint"),
    fault: sentenceAt(mapping, "fault"),
    isObvious: asYesOrNo(optional(mapping, "obvious")),
  };
}

function partsOf(mapping: MappingField): RulePart[] {
  const parts = optional(mapping, "parts");
  if (!parts) return [partOf(mapping)];
  if (parts.kind !== "list" || parts.items.length === 0 || parts.items.length > MOST_PARTS)
    return reject(parts, `a list of 1 to ${MOST_PARTS} demands belongs here, each with "holds".`);
  return parts.items.map((item) => partOf(asMapping(item, PART_KEYS)));
}

export function readRule(entry: Entry, names: Names, toolbox: Toolbox): ReadRule {
  const { name: id, field, line } = entry;
  if (!/^[a-z\d]+(-[a-z\d]+)*$/.test(id) || id.length > 40)
    reject(field, `${quoted(id)} cannot be a rule's id. Use up to 40 letters from a to z, digits and hyphens.`, line);
  const mapping = field.kind === "mapping" ? asMapping(field, RULE_KEYS) : undefined;
  const [says, isOff] = [
    mapping && sentenceAt(mapping, "says"),
    (mapping && asYesOrNo(optional(mapping, "off"))) === true,
  ];
  const chosen = mapping && optional(mapping, "layer");
  const common = { id, names, layer: chosen && normalKey(asText(chosen).text) };
  const isStated = mapping && ["holds", "parts", "each"].some((key) => mapping.entries.has(key));
  const spare =
    mapping &&
    (mapping.entries.has("use") ? ["parts", ...PART_KEYS] : mapping.entries.has("parts") ? PART_KEYS : []).find((key) =>
      mapping.entries.has(key),
    );
  if (mapping && spare)
    reject(
      mapping,
      `${quoted(spare)} cannot stand beside "${mapping.entries.has("use") ? "use" : "parts"}".`,
      mapping.keyLines.get(spare),
    );
  if (mapping && isStated) return { entry, isOff, text: { ...common, says, parts: partsOf(mapping) } };

  const named: Field = (mapping ? optional(mapping, "use") : isBlank(field) ? undefined : field) ?? {
    kind: "text",
    key: field.key,
    line,
    text: id,
  };
  const passage = passageOf(named);
  const use = usedName(passage.text) ?? "";
  const [code, listedRule] = [toolbox.rules.get(use), toolbox.catalogue.get(use)];
  if (code) return { entry, isOff, use, code, says: says?.text };
  const isCall = (): boolean =>
    !passage.text.includes("(") || within(passage, () => parseExpression(passage.text)).kind === "word";
  if (listedRule && isCall()) {
    const stated = fromCatalogue(listedRule, passage);
    return { entry, isOff, use, text: { ...common, ...stated, says: says ?? stated.says } };
  }
  if (named === field && !/^[\w-]+$/.test(passage.text.trim()))
    return { entry, isOff, text: { ...common, parts: [{ holds: passage }] } };
  const known = [...toolbox.catalogue.keys(), ...toolbox.rules.keys()];
  const advice =
    suggestion(use, known) || ` State the rule under "holds", or use one of ${listed(known.slice(0, 8), "or")}.`;
  throw errorIn(passage, `the catalogue has no rule ${quoted(use || passage.text)}.${advice}`);
}

function definitionOf(entry: Entry, names: () => Names): [string, Definition] {
  const [, name = "", inner] = /^([^()]*?)-?(?:\((.*)\))?$/.exec(entry.name) ?? [];
  const parameters = inner?.split(",").map((each) => checkName({ ...entry, name: each.replace(/^-|-$/g, "") })) ?? [];
  const passage = passageOf(entry.field);
  const blame = ({ message, at }: Mistake): never => {
    throw errorIn(passage, message, at);
  };
  const syntax = within(passage, () => parseExpression(passage.text));
  return [
    checkName({ ...entry, name }),
    {
      parameters,
      syntax,
      blame,
      get names() {
        return names();
      },
    },
  ];
}

/** `ruleCalled` finds a rule that is written in the language, whether or not it is dropped. */
export function namesOf(
  file: MappingField,
  outer: Names | undefined,
  knows: readonly string[],
  ruleCalled: (id: string) => RuleText | undefined,
): Names {
  const own = new Map(entriesAt(file, "define").map((entry) => definitionOf(entry, () => names)));
  const names: Names = {
    defined: [...own.keys(), ...(outer?.defined ?? [])],
    definition: (name) => own.get(name) ?? (knows.includes(name) ? undefined : outer?.definition(name)),
    knows: (name) => knows.includes(name) || outer?.knows(name) === true,
    ruleAt(written, place, resolver) {
      const rule = isBareWord(written) ? ruleCalled(written.name) : undefined;
      if (!rule) throw new Mistake("the id of a rule belongs here, one that is not written in code.", written.at);
      try {
        return ruleAt(rule, place, resolver, written);
      } catch (error) {
        // Its offset is into the text of the other rule.
        throw error instanceof Mistake ? Object.assign(error, { at: written.at }) : error;
      }
    },
  };
  return names;
}

/** `says` for a rule sheet, which has no puzzle to take settings from. */
export const withoutSettings = (says: string): string =>
  capitalised(
    says
      .replace(/\s+/g, " ")
      .trim()
      .replace(/(?:exactly )?\{([^{}]*)\}( \1\b)?/g, (_, name: string, again) =>
        again ? `the given number of ${name}` : `"${name}"`,
      )
      .replace(/\b1 (\w+ cell)s\b/, "1 $1"),
  );
