// What the JSON Schemas are made of. Text may be a number too, since YAML takes `title: 2525` and `top: .3` for numbers.

import { LARGEST_NUMBER } from "../../src/notation/field.ts";

export const DRAFT = "http://json-schema.org/draft-07/schema#";

export const shared = (name) => ({ $ref: `#/definitions/${name}` });
/** Beside a `$ref`, draft 7 reads nothing. */
export const told = (description, schema) =>
  schema.$ref ? { description, allOf: [schema] } : { description, ...schema };
export const text = { type: ["string", "number"] };
export const yesOrNo = { enum: ["yes", "no", true, false] };
export const wholeNumber = (minimum, maximum = LARGEST_NUMBER) => ({ type: "integer", minimum, maximum });
export const listOf = (items) => ({ type: "array", items });
export const matching = (pattern) => ({ type: "string", pattern: `^(?:${pattern})$` });
export const mapping = (properties, required = []) => ({
  type: "object",
  properties,
  ...(required.length > 0 && { required }),
  additionalProperties: false,
});
export const withAny = (keys) => ({ anyOf: keys.map((key) => ({ required: [key] })) });
export const when = (condition, then, otherwise = undefined) => ({ if: condition, then, else: otherwise });
