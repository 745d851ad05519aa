import { InputError } from "../base/errors.ts";
import { NO_SUCH_GENRE } from "../formats/genre-file.ts";
import { markdownAt } from "../formats/markdown.ts";
import { readGenreFiles, type Surroundings } from "../formats/named-files.ts";
import { isContest } from "../formats/puzzle-file.ts";
import { parsed, type SourceDocument } from "../formats/yaml.ts";
import { asMapping, asNumber, asText, optional, reject, required } from "../notation/field.ts";
import { lineAt } from "../notation/prose.ts";
import { readChapter } from "./chapter-file.ts";
import type { Collection } from "./collection.ts";
import { readLegend } from "./marks.ts";
import { withoutGiveaways } from "./repeats.ts";

export const COLLECTION_FORMAT = 1;

export const COLLECTION_KEYS = [
  "format",
  "title",
  "subtitle",
  "author",
  "version",
  "picture",
  "introduction",
  "marks",
  "first-number",
  "genre-files",
  "genres",
];

/** An InputError from here has `file` set if the fault lies in another file. */
export function readCollection(documents: readonly SourceDocument[], around: Surroundings): Collection {
  try {
    return collectionIn(documents, around);
  } catch (error) {
    if (!(error instanceof InputError && error.message.startsWith(NO_SUCH_GENRE))) throw error;
    // A collection names its own genres, so that its commands need no options.
    throw new InputError(error.message.replace("--plugin", '"genre-files"'), error.line, error.file, error.column);
  }
}

function collectionIn([first, second]: readonly SourceDocument[], outer: Surroundings): Collection {
  if (!first) throw new InputError("There is no collection in it.");
  const { root } = parsed(first);
  if (root.kind === "mapping") {
    if (isContest(first) && root.entries.has("minutes")) reject(root, "This is a contest, and no collection.");
    if (root.entries.has("genre") && !root.entries.has("genres"))
      reject(root, 'This is no collection file, which has a "title" and lists its "genres".');
    const format = optional(root, "format");
    if (format && asNumber(format, 1) > COLLECTION_FORMAT)
      reject(
        format,
        `this Gridwright reads collections up to format ${COLLECTION_FORMAT}. Upgrade Gridwright to open it.`,
      );
  }
  if (second) throw new InputError("A collection file holds one document, and a second starts here.", second.line);
  const file = asMapping(root, COLLECTION_KEYS);
  const around = { ...outer, genres: [...readGenreFiles(optional(file, "genre-files"), outer), ...outer.genres] };
  const legend = readLegend(optional(file, "marks"));
  const [picture, firstNumber] = [optional(file, "picture"), optional(file, "first-number")];
  const start = firstNumber ? asNumber(firstNumber, 0) : 1;
  const entries = required(file, "genres");
  if (entries.kind !== "list" || entries.items.length === 0 || entries.items[0].kind !== "mapping")
    return reject(entries, 'list the genres here, each starting with "- genre:".');
  return {
    title: lineAt(file, "title") ?? reject(file, 'the key "title" is missing or empty.'),
    subtitle: lineAt(file, "subtitle"),
    author: lineAt(file, "author"),
    version: lineAt(file, "version"),
    picture: picture && { path: asText(picture).text.trim().replaceAll("\\", "/"), line: picture.line },
    introduction: markdownAt(file, "introduction"),
    marks: [...legend.values()],
    ...withoutGiveaways(entries.items.map((entry, i) => readChapter(entry, start + i, legend, around))),
  };
}
