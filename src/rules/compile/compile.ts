// Makes a genre of a genre file, or of the keys by which a puzzle file twists its genre.
import { InputError } from "../../base/errors.ts";
import { listed, printable, quoted, suggestion } from "../../base/words.ts";
import { differences, walls } from "../../clues/edge-clues.ts";
import { Estimate, MOST_STEPS } from "../../language/cost.ts";
import { sentenceOf } from "../../language/remarks.ts";
import type { Names } from "../../language/resolve.ts";
import { isStated, largestHidden, statedRule, statementIn } from "../../language/rule.ts";
import type { RuleText } from "../../language/statement.ts";
import { addedWords, addWords } from "../../language/vocabulary.ts";
import { partNames } from "../../language/words/clues.ts";
import type { WordedLayer } from "../../language/words/layers.ts";
import { asItems, asText, type MappingField, normalKey, optional, reject } from "../../notation/field.ts";
import { shortText } from "../../notation/phrases.ts";
import { proseAt } from "../../notation/prose.ts";
import type { Genre, GenreSource, Rule } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { byChecker } from "../by-checker.ts";
import type { CodeRule, Extras, Toolbox } from "../toolbox.ts";
import { asYesOrNo, type Entry, entriesAt } from "./keys.ts";
import { cluesOf, isUnknown, layersOf } from "./parts.ts";
import { namesOf, type ReadRule, readRule, withoutSettings } from "./rules.ts";
import { disguiseOf, unknownWords } from "./unknowns.ts";

export const UNKNOWN_INVENTOR = "not known";

/** What is settled before a file is compiled. */
export interface Heading extends Pick<Genre, "id" | "aliases" | "example"> {
  /** Unless the file gives one. */
  readonly name: string;
  readonly source: GenreSource;
}

/** By the list of answer layers, which copies of a genre share. */
const namesByGenre = new WeakMap<Genre["answer"], Names>();
const LONGEST_TEXT = 2000;

function textAt(file: MappingField, key: string, longest: number): string | undefined {
  const text = proseAt(file, key);
  if (text && text.length > longest)
    reject(optional(file, key) ?? file, `it is too long. The limit is ${longest} characters.`);
  return text && printable(text);
}

export function aliasesIn(file: MappingField): string[] | undefined {
  const field = optional(file, "also-called");
  return field && asItems(field, "[Light Up, Bijutsukan]", /,/).map((item) => shortText(item));
}

/** A shipped genre is known to be sound, so its rules are resolved only when they are first used. */
export function compile(file: MappingField, { source, ...heading }: Heading, toolbox: Toolbox): Genre {
  const { base, isShipped } = source;
  const extras: Extras[] = [];
  const declared = cluesOf(file, base, toolbox, extras);
  const numbers = optional(file, "numbers");
  const disguise = numbers && disguiseOf(numbers, declared);
  const clues = disguise?.clues ?? declared;
  const [answer, hidden] = (["answer", "hidden"] as const).map((key) =>
    layersOf(file, key, base, clues, toolbox, extras),
  );
  if (answer.length === 0) reject(file, 'a genre needs "answer", such as "answer: shading", or a "base".');
  const twin = hidden.find(({ name }) => answer.some((layer) => layer.name === name));
  if (twin) reject(optional(file, "hidden") ?? file, `the answer has a layer ${quoted(twin.name)} already.`);

  const entries = [...entriesAt(file, "rules"), ...(disguise ? [disguise.rule] : [])];
  const own = ["clues", "answer", "hidden"].flatMap((key) => entriesAt(file, key).map(({ name }) => name));
  const ruleCalled = (id: string): RuleText | undefined => {
    const [inherited, mine] = [base?.rules.find((rule) => rule.id === id), read.find(({ entry }) => entry.name === id)];
    return inherited && isStated(inherited) ? inherited.text : mine && "text" in mine ? mine.text : undefined;
  };
  const outer = base && namesByGenre.get(base.answer);
  const inCode =
    base && !outer ? [...base.grid.map(({ name = "" }) => name), ...(base.keys ?? []).map(({ keys }) => keys[0])] : [];
  const names = namesOf(file, outer, [...own, ...inCode, ...partNames(clues)], ruleCalled);
  const read: ReadRule[] = entries.map((entry) => readRule(entry, names, toolbox));
  read.unshift(...shapeRules(answer, base, read, file, (entry) => readRule(entry, names, toolbox)));

  const dropped = droppedIds(file, base, read, answer);
  const isChanged =
    dropped.length > 0 ||
    disguise !== undefined ||
    read.some(({ entry }) => base?.rules.some(({ id }) => id === entry.name));
  const { resolve, images, caveat, adornments, gridless } = Object.assign(
    {},
    base,
    ...extras,
    ...read.map((rule) => "code" in rule && !rule.isOff && rule.code.extras),
  ) as Extras;
  const readings = optional(file, "readings");
  const draft: Genre = {
    ...heading,
    name: textAt(file, "name", 80) ?? heading.name,
    inventor: textAt(file, "inventor", 200) ?? (base ? `${base.inventor}, for ${base.name}` : UNKNOWN_INVENTOR),
    note: textAt(file, "note", LONGEST_TEXT) ?? base?.note,
    readings: readings
      ? asItems(readings, "[A line may touch itself.]", /\n/).map((item) => printable(asText(item).text))
      : base?.readings,
    square: asYesOrNo(optional(file, "square")) ?? base?.square,
    ...clues,
    // What the other layers settled may be open under other rules.
    answer: answer.map((layer) =>
      isChanged && !isShipped && layer.implied && base?.answer.includes(layer) ? { ...layer, implied: false } : layer,
    ),
    hidden,
    rules: [],
    tuning: toolbox.tuning,
    source,
    ...{ resolve, images, caveat, adornments, gridless },
  };
  addWords(draft, [
    ...(base ? addedWords(base) : []),
    ...(disguise?.words ?? []),
    ...entriesAt(file, "hidden").filter(isUnknown).flatMap(unknownWords),
  ]);

  const ruleOf = (rule: ReadRule): Rule => {
    if ("code" in rule)
      return {
        ...codeRuleIn(draft, rule.code, rule.entry, toolbox),
        id: rule.entry.name,
        ...(rule.says && { sentence: printable(rule.says) }),
      };
    const { text } = rule;
    checkLayer(draft, rule);
    const statement = isShipped ? undefined : statementIn(draft, text);
    const about = [walls, differences].find((key) =>
      text.parts.every(({ each }) => key.keys[0].startsWith(each?.text.replace("edge where ", "") || " ")),
    );
    return {
      ...statedRule(
        text,
        text.says ? withoutSettings(text.says.text) : sentenceOf(statement ?? statementIn(draft, text)),
      ),
      about,
    };
  };
  const mine = read.map((rule) => ({ rule: ruleOf(rule), isOff: rule.isOff }));
  const inherited = (base?.rules ?? []).filter(({ id }) => !dropped.includes(id));
  const replacing = ({ id }: Rule): (typeof mine)[number] | undefined => mine.find(({ rule }) => rule.id === id);
  const lost = [
    ...dropped,
    ...mine.map(({ rule }) => rule.id),
    ...(disguise ? inherited.filter(isStated).map(({ id }) => id) : []),
  ];
  const kept = (rule: Rule): Rule =>
    isStated(rule) || codeOf(rule, toolbox) || !isChanged ? rule : adrift(rule, lost);
  const rules = [
    ...inherited.map((rule) => replacing(rule) ?? { rule: kept(rule), isOff: false }),
    ...mine.filter(({ rule }) => !inherited.some(({ id }) => id === rule.id)),
  ].flatMap(({ rule, isOff }) =>
    isOff || (dropped.includes(rule.id) && !base?.rules.some(({ id }) => id === rule.id)) ? [] : rule,
  );

  const genre: Genre = {
    ...draft,
    rules,
    ...withoutLostExtras(draft, rules, toolbox),
    vet: isShipped ? undefined : (puzzle) => checkCost(puzzle, base),
  };
  if (!isShipped) checkInherited(genre, file, base, disguise !== undefined, toolbox);
  namesByGenre.set(genre.answer, names);
  return genre;
}

const codeOf = (rule: Rule, toolbox: Toolbox): CodeRule | undefined =>
  [...toolbox.rules.values()].find((code) => code.rule.check === rule.check);

/** A plug-in's rule in code, among other rules than those that it was written for. */
function adrift(rule: Rule, lost: readonly string[]): Rule {
  if (rule.leansOn?.some((id) => lost.includes(id))) return byChecker(rule);
  return { ...rule, encode: (puzzle, model) => model.withoutShortcuts(() => rule.encode(puzzle, model)) };
}

/** What a rule in code brought along goes when the rule does. */
function withoutLostExtras(genre: Genre, rules: readonly Rule[], toolbox: Toolbox): Extras {
  const gone = [...toolbox.rules.values()].filter((code) => !rules.some(({ check }) => check === code.rule.check));
  const entries = gone
    .flatMap(({ extras = {} }) => Object.entries(extras))
    .filter(([name, value]) => Reflect.get(genre, name) === value);
  return Object.fromEntries(entries.map(([name]) => [name, undefined]));
}

function codeRuleIn(
  genre: Genre,
  { rule, reads }: CodeRule,
  { field, line }: Pick<Entry, "field" | "line">,
  toolbox: Toolbox,
): Rule {
  for (const [name, phrase] of Object.entries(reads)) {
    const layer = genre.answer.find((each) => each.name === name);
    const coded = toolbox.layers.get(phrase);
    const kinds = { shading: "cells", lines: "cell-lines", regions: "regions" };
    const isThere = coded
      ? layer?.marks === coded.marks
      : layer
        ? layer.kind.endsWith(Reflect.get(kinds, phrase))
        : genre.keys?.some(({ keys }) => keys[0] === name);
    if (!isThere) reject(field, `the rule ${quoted(rule.id)} needs "${name}: ${phrase}".`, line);
  }
  return rule;
}

function checkLayer(genre: Genre, { entry, text }: ReadRule & { text: RuleText }): void {
  const names = [...genre.answer, ...(genre.hidden ?? [])].map(({ name }) => name);
  if (text.layer !== undefined && !names.includes(text.layer))
    reject(entry.field, `there is no layer ${quoted(text.layer)}. The layers are ${listed(names)}.`);
}

/** The rules that keep the answer's layers in shape, unless the file or its base lists them. */
function shapeRules(
  answer: readonly WordedLayer[],
  base: Genre | undefined,
  read: readonly ReadRule[],
  file: MappingField,
  readOne: (entry: Entry) => ReadRule,
): ReadRule[] {
  return answer
    .flatMap(({ name, shapedBy = [] }) => shapedBy.map(([id, use]) => ({ name, id, use })))
    .flatMap(({ name, id, use }) => {
      const own = read.find(({ entry }) => entry.name === id);
      if (own && (own.use !== use || own.isOff)) reject(own.entry.field, needsShape(name, id), own.entry.line);
      if (own || base?.rules.some((rule) => rule.id === id)) return [];
      const text = (key: string, value: string): [string, MappingField | ReturnType<typeof asText>] => [
        key,
        { kind: "text", key: "answer", line: file.line, text: value },
      ];
      const field: MappingField = {
        kind: "mapping",
        key: "answer",
        line: file.line,
        entries: new Map([text("use", use), text("layer", name)]),
        keyLines: new Map(),
      };
      return [readOne({ name: id, field, line: file.line })];
    });
}

const needsShape = (layer: string, id: string): string =>
  `the layer ${quoted(layer)} could not be written down without the rule ${quoted(id)}, so that stays as it is.`;

/** The ids of the rules that no twist can drop. */
export const shapeRuleIds = ({ answer }: Pick<Genre, "answer">): string[] =>
  (answer as readonly WordedLayer[]).flatMap(
    ({ shapedBy, kind }) => shapedBy?.map(([id]) => id) ?? (kind.endsWith("regions") ? "partition" : []),
  );

function droppedIds(
  file: MappingField,
  base: Genre | undefined,
  read: readonly ReadRule[],
  answer: readonly WordedLayer[],
): string[] {
  const field = optional(file, "without");
  const known = [...new Set([...(base?.rules.map(({ id }) => id) ?? []), ...read.map(({ entry }) => entry.name)])];
  return (field ? asItems(field, "[apart, connected]") : []).map((item) => {
    const id = normalKey(asText(item).text);
    if (!known.includes(id))
      reject(item, `there is no rule ${quoted(id)}.${suggestion(id, known)} The rules are ${listed(known)}.`);
    const layer = answer.find((each) => shapeRuleIds({ answer: [each] }).includes(id));
    return layer ? reject(item, needsShape(layer.name, id)) : id;
  });
}

/** The base's rules must still mean something with the clues and the layers that are left. */
function checkInherited(
  genre: Genre,
  file: MappingField,
  base: Genre | undefined,
  isDisguised: boolean,
  toolbox: Toolbox,
): void {
  const field = optional(file, "numbers") ?? optional(file, "clues") ?? optional(file, "answer") ?? file;
  for (const rule of genre.rules) {
    const code = codeOf(rule, toolbox);
    const drop = `Drop it with "without: [${rule.id}]".`;
    if (isDisguised && !isStated(rule) && !code)
      reject(field, `the rule ${quoted(rule.id)} is written in code, which reads numbers as they are printed. ${drop}`);
    if (code) codeRuleIn(genre, code, { field, line: field.line }, toolbox);
    try {
      if (isStated(rule) && base?.rules.includes(rule)) statementIn(genre, rule.text);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      reject(
        field,
        `the base's rule ${quoted(rule.id)} cannot do without what is taken away (${error.message.replace(/^\S+ /, "").split(/\.(?: |$)/)[0]}). ${drop}`,
      );
    }
  }
}

/** The base's rules are trusted, unless a disguise changes what they cost. */
function checkCost(puzzle: Puzzle, base: Genre | undefined): void {
  const { genre, grid } = puzzle;
  const estimate = new Estimate(puzzle, largestHidden(puzzle));
  for (const rule of genre.rules.filter(isStated)) {
    const { clauses, isHidden, says = [] } = statementIn(genre, rule.text);
    for (const clause of base?.rules.includes(rule) && !isHidden ? [] : clauses) {
      estimate.add({ ...clause, hint: [...(clause.hint ?? []), ...says] });
      if (estimate.steps <= MOST_STEPS) continue;
      const cause = `With the rule ${quoted(rule.id)}, on a grid of ${grid.width}x${grid.height} the rules could take more than ${MOST_STEPS / 1e6} million steps, which is the limit. Use a smaller grid, or fewer sets within sets.`;
      throw new InputError(cause);
    }
  }
}
