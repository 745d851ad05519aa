// The clues and the layers of a genre: those of its base, and what its file adds, replaces or takes away.
import { type Amount, declareLayer } from "../../answers/declare.ts";
import type { regions } from "../../answers/regions.ts";
import { InputError } from "../../base/errors.ts";
import { quoted } from "../../base/words.ts";
import { declareClue } from "../../clues/declare.ts";
import { Estimate, MOST_STEPS } from "../../language/cost.ts";
import { readsClues } from "../../language/lasting.ts";
import { parseExpression } from "../../language/parse.ts";
import { errorIn, type Passage, within } from "../../language/passage.ts";
import { Resolver } from "../../language/resolve.ts";
import { evaluatorOf } from "../../language/rule.ts";
import { alwaysPartitioned } from "../../language/structures/partition.ts";
import { Mistake } from "../../language/syntax.ts";
import { Vocabulary } from "../../language/vocabulary.ts";
import type { WordedLayer } from "../../language/words/layers.ts";
import { asText, type Field, type MappingField, reject } from "../../notation/field.ts";
import type { ClueKey, Genre, TokenKind } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Extras, Toolbox } from "../toolbox.ts";
import { checkName, type Entry, entriesAt, GENRE_KEYS, isBlank, PUZZLE_KEYS } from "./keys.ts";

export interface Clues {
  readonly grid: readonly TokenKind[];
  readonly keys: readonly ClueKey[];
}

/** An entry's value. Where it has none, its name is its phrase. */
function declarationOf({ name, field }: Entry): Field {
  return isBlank(field) ? { ...asText(field), text: name.replaceAll("-", " ") } : field;
}

const phraseOf = (field: Field): string => (field.kind === "text" ? field.text.trim().replace(/\s+/g, " ") : "");
const isNamed = (key: ClueKey, name: string): boolean => key.keys.includes(name) || key.editing?.kind === name;

export function cluesOf(file: MappingField, base: Genre | undefined, toolbox: Toolbox, extras: Extras[]): Clues {
  let [grid, keys] = [base?.grid ?? [], base?.keys ?? []];
  const own = new Set<TokenKind | ClueKey>();
  for (const entry of entriesAt(file, "clues")) {
    const [name, field] = [checkName(entry), declarationOf(entry)];
    if (phraseOf(field) === "none") {
      const count = grid.length + keys.length;
      [grid, keys] = [grid.filter((kind) => kind.name !== name), keys.filter((key) => !isNamed(key, name))];
      if (grid.length + keys.length === count)
        reject(
          field,
          `the base has no clue ${quoted(name)}. It has ${[...grid.map((kind) => kind.name), ...keys.map((key) => key.keys[0])].join(", ") || "none"}.`,
        );
      continue;
    }
    const coded = toolbox.clues.get(phraseOf(field));
    const clue = coded ?? declareClue(name, field);
    extras.push(coded?.extras ?? {});
    const added = "token" in clue ? { ...clue.token, name } : clue.key;
    if ("id" in added) {
      const old = grid.filter((kind) => kind.name === name || kind.id === added.id);
      if (old.some((kind) => own.has(kind)))
        reject(field, `these are the tokens of ${quoted(old[0].name ?? "")} already.`);
      // A new kind comes before the base's, so that a symbol is not taken for a letter.
      const at = old.length > 0 ? grid.indexOf(old[0]) : grid.filter((kind) => own.has(kind)).length;
      grid = grid.toSpliced(at, 0, added).filter((kind) => !old.includes(kind));
    } else {
      if (!coded && [...PUZZLE_KEYS, ...GENRE_KEYS, "grid", "example"].includes(added.keys[0]))
        reject(field, `${quoted(name)} is a key of every puzzle file. Choose another name.`, entry.line);
      const old = keys.filter((key) => key.keys.some((each) => added.keys.includes(each)));
      if (old.some((key) => own.has(key))) reject(field, `the key ${quoted(added.keys[0])} is taken already.`);
      keys = keys
        .toSpliced(old.length > 0 ? keys.indexOf(old[0]) : keys.length, 0, added)
        .filter((key) => !old.includes(key) || key === added);
      keys = [...new Set(keys)];
    }
    own.add(added);
  }
  return { grid, keys };
}

/** A number that the puzzle settles, such as `width - 2`. */
function amountIn(clues: Clues, passage: Passage): Amount {
  const resolver = new Resolver(new Vocabulary({ ...clues, answer: [], rules: [], id: "", name: "", inventor: "" }));
  const amount = within(passage, () => {
    const here = resolver.grid;
    const names = {
      definition: () => undefined,
      knows: () => true,
      defined: [],
      ruleAt: () => {
        throw new Mistake("rules cannot be asked here.", 0);
      },
    };
    return resolver.as("number", parseExpression(passage.text), { here, variables: {}, names });
  });
  const known = new WeakMap<Puzzle, number>();
  const valueIn = (puzzle: Puzzle): number => {
    if (!known.has(puzzle)) {
      const estimate = new Estimate(puzzle, 0);
      estimate.bound(amount, 1);
      if (!(estimate.steps < MOST_STEPS)) throw errorIn(passage, "this takes too long to work out.");
      const value = evaluatorOf(puzzle).number(amount);
      if (typeof value !== "number")
        throw new InputError(`The puzzle does not give ${quoted(passage.text)}, which its answer needs.`);
      known.set(puzzle, value);
    }
    return known.get(puzzle) ?? 0;
  };
  return { valueIn, readsClues: readsClues(amount) };
}

const MOST_LAYERS = 6;

/** Whether an entry under `hidden` is a number, and not a layer. */
export const isUnknown = ({ field }: Entry): boolean => /^number\b/.test(phraseOf(field));

/** The layers under `answer` or `hidden`. */
export function layersOf(
  file: MappingField,
  key: "answer" | "hidden",
  base: Genre | undefined,
  clues: Clues,
  toolbox: Toolbox,
  extras: Extras[],
): WordedLayer[] {
  let layers: WordedLayer[] = [...(base?.[key] ?? [])];
  for (const entry of entriesAt(file, key).filter((each) => key === "answer" || !isUnknown(each))) {
    const field = declarationOf(entry);
    // In a list, `lines on dots` is a layer called `lines`.
    const isPhrase =
      entry.field.kind === "text" && entry.name === entry.field.text.trim().toLowerCase().replace(/\s+/g, "-");
    const coded = key === "answer" ? toolbox.layers.get(phraseOf(field)) : undefined;
    extras.push(coded?.extras ?? {});
    const declared = (name: string): WordedLayer =>
      declareLayer(name, field, (text, own) => amountIn(clues, { text, field: asText(own), isDerived: true }));
    const name = coded?.name ?? (isPhrase ? usualName(declared(entry.name)) : checkName(entry));
    const at = layers.findIndex((layer) => layer.name === name);
    if (phraseOf(field) === "none")
      layers = at < 0 ? reject(field, `the base has no layer ${quoted(name)}.`) : layers.toSpliced(at, 1);
    else
      layers = layers.toSpliced(
        at < 0 ? layers.length : at,
        at < 0 ? 0 : 1,
        coded ?? shaped(declared(name), key, layers),
      );
    if (layers.length > MOST_LAYERS) reject(field, `the limit is ${MOST_LAYERS} layers.`);
  }
  return layers;
}

function usualName({ kind, word }: WordedLayer): string {
  if (kind === "cells") return word ? "objects" : "shading";
  return kind === "options" ? "symbols" : kind.replace(/^\w+-/, "");
}

function shaped(layer: WordedLayer, key: "answer" | "hidden", others: readonly WordedLayer[]): WordedLayer {
  if (!layer.kind.endsWith("regions")) return layer;
  if (key === "hidden") return alwaysPartitioned(layer as typeof regions);
  const isFirst = !others.some(({ name, kind }) => kind.endsWith("regions") && name !== layer.name);
  return { ...layer, shapedBy: [[isFirst ? "partition" : `${layer.name}-partition`, "partition"]] };
}
