import { LABELS } from "../../src/collection/collection.ts";
import { COLLECTION_FORMAT } from "../../src/collection/collection-file.ts";
import { DRAFT, listOf, mapping, shared, text, told, wholeNumber } from "./schema-parts.ts";
import { genreFiles, source } from "./schemas.ts";

const markdown = (description) => told(`${description} It is Markdown.`, text);
const oneOrMore = (schema) => ({ anyOf: [schema, listOf(schema)] });
const address = { type: "string", pattern: "^(?:https?://|mailto:)\\S+$" };
const caption = markdown("What stands below it.");

const chapter = mapping(
  {
    genre: told("The id or the name of a genre or a twist. By default that of the first puzzle.", { type: "string" }),
    title: told("In place of the genre's name.", text),
    inventor: told("In place of the genre's own credit.", text),
    date: told("Any text, such as 6/2021.", text),
    marks: told("Marks of the legend.", oneOrMore(text)),
    commentary: markdown("What you have to say about it."),
    links: told(
      "Addresses, each with a name or alone.",
      oneOrMore({ anyOf: [address, { type: "object", additionalProperties: address }] }),
    ),
    rules: told("The rules in your own words, as Markdown or as a list.", { type: ["string", "array"] }),
    illustrations: listOf(
      source({
        caption,
        label: told('Whether its "solution" or "progress" keeps the rules. It is checked.', { enum: LABELS }),
        rule: told("The ids of the rules that the label is about. By default all.", oneOrMore({ type: "string" })),
      }),
    ),
    example: told('In place of the genre\'s own, or "none".', shared("item")),
    puzzles: { ...listOf(shared("item")), minItems: 1 },
  },
  ["puzzles"],
);

export const collectionSchema = {
  $schema: DRAFT,
  title: "Gridwright collection",
  ...mapping(
    {
      format: told("The version of the collection format.", wholeNumber(1, COLLECTION_FORMAT)),
      title: text,
      subtitle: text,
      author: text,
      version: told("Of your collection, such as 1.3b.", text),
      picture: told("A PNG or JPEG file for the cover, relative to this one.", { type: "string" }),
      introduction: markdown("What stands before the contents."),
      marks: told("The legend: what each sign, or a word that gets one, means.", {
        type: "object",
        additionalProperties: text,
      }),
      "first-number": told("The number of the first genre.", wholeNumber(0)),
      "genre-files": genreFiles,
      genres: { ...listOf(chapter), minItems: 1 },
    },
    ["title", "genres"],
  ),
  definitions: { item: { anyOf: [told("The path of a puzzle file.", { type: "string" }), source({ caption })] } },
};
