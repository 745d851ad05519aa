import { InputError } from "../base/errors.ts";
import { listed, quoted } from "../base/words.ts";
import type { Genre } from "./genre.ts";

type Shape = Readonly<Record<string, "string" | "function">>;

const PARTS: Readonly<Record<string, { readonly shape: Shape; readonly least: number }>> = {
  grid: { shape: { id: "string", syntax: "string", read: "function", figure: "function" }, least: 0 },
  keys: { shape: { syntax: "string", read: "function", figures: "function" }, least: 0 },
  answer: { shape: { name: "string", marks: "function", view: "function", declare: "function" }, least: 1 },
  rules: { shape: { id: "string", sentence: "string", check: "function", encode: "function" }, least: 1 },
};

/** Returns the genre after making sure that it has all its parts, since a plug-in's types may never be checked. */
export function defineGenre(genre: Genre): Genre {
  const fault = faultOf(genre);
  if (fault)
    throw new InputError(
      `The genre ${typeof genre?.id === "string" ? `${quoted(genre.id)} ` : ""}is not well defined: ${fault}.`,
    );
  return genre;
}

function faultOf(genre: Genre): string | undefined {
  const missing = missingFrom(genre, {
    id: "string",
    name: "string",
    inventor: "string",
    ...(!genre?.source && { example: "string" }),
  });
  if (missing) return `it needs ${missing}`;
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(genre.id)) return "its id must be small letters and digits, joined by hyphens";
  for (const [name, { shape, least }] of Object.entries(PARTS)) {
    const items: unknown = Reflect.get(genre, name) ?? (name === "keys" ? [] : undefined);
    if (!Array.isArray(items) || items.length < (genre.source ? 0 : least))
      return `"${name}" must be a list${least ? " that is not empty" : ""}`;
    for (const [i, item] of items.entries()) {
      if (typeof item === "function") return `${name}[${i}] is a function, which has to be called`;
      const lack = missingFrom(item, shape);
      if (lack) return `${name}[${i}] needs ${lack}`;
    }
  }
  const names = [
    ...genre.rules.map(({ id }) => `rule ${quoted(id)}`),
    ...genre.answer.map(({ name }) => `layer ${quoted(name)}`),
  ];
  const repeated = names.find((name, i) => names.indexOf(name) !== i);
  return repeated ? `it has the ${repeated} twice` : unknownSupport(genre);
}

function unknownSupport({ rules }: Genre): string | undefined {
  const ids = rules.map(({ id }) => id);
  for (const { id, leansOn = [] } of rules) {
    if (!Array.isArray(leansOn)) return `"leansOn" of the rule ${quoted(id)} must be a list of ids`;
    const stranger = leansOn.findIndex((other) => !ids.includes(other));
    if (stranger >= 0)
      return `the rule ${quoted(id)} leans on ${quoted(`${leansOn[stranger]}`)}, which is none of ${listed(ids.map(quoted), "or")}`;
  }
  return undefined;
}

function missingFrom(value: unknown, shape: Shape): string | undefined {
  const lacking = Object.entries(shape).find(([key, type]) => typeof Reflect.get(Object(value), key) !== type);
  return lacking && `"${lacking[0]}" (a ${lacking[1]})`;
}
