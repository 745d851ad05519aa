// A genre file among a command's puzzles serves those that name it. If none does, it stands for its example.
import { InputError } from "../base/errors.ts";
import { quoted } from "../base/words.ts";
import { isCalled, isGenreFile, rulesKey } from "../formats/genre-file.ts";
import { exampleIn, genresIn } from "../formats/puzzle-file.ts";
import type { SourceDocument } from "../formats/yaml.ts";
import { optional } from "../notation/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Input } from "./batch/job.ts";
import { warnOfStandIn } from "./plugins.ts";

/** A genre, with its own document after those of the genres that it builds on. */
interface Given {
  readonly genre: Genre;
  readonly genreFiles: readonly SourceDocument[];
}

/** The genre that a document cannot be read without. */
function needOf(document: SourceDocument): string {
  if (!("root" in document) || document.root.kind !== "mapping") return "";
  const { root } = document;
  const isWhole = root.entries.has("answer") && !root.entries.has("question");
  const field = optional(root, "base") ?? (isWhole ? undefined : optional(root, "genre"));
  return field?.kind === "text" ? field.text : "";
}

const refused = (input: Input, { message, line = input.document.line, column }: InputError): Input => ({
  ...input,
  document: { line, column, problem: message },
});

export function withGenreFiles(inputs: readonly Input[], known: readonly Genre[]): readonly Input[] {
  const files = inputs.filter(({ document }) => isGenreFile(document));
  if (files.length === 0) return inputs;
  const given = new Map<Input, Given>();
  const faults = new Map<Input, InputError>();
  const neededBy = ({ document }: Input): Given | undefined => {
    const name = needOf(document);
    const [first, ...others] = [...given.values()].filter(({ genre }) => isCalled(genre, name));
    if (others.some(({ genre }) => rulesKey(genre) !== rulesKey(first.genre)))
      throw new InputError(`Several of the genre files given state ${quoted(name)}. Leave all but one out.`);
    return first;
  };
  const attempt = (input: Input, read: () => void): void => {
    try {
      read();
      faults.delete(input);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.set(input, error);
    }
  };
  // A file may come before the one that it builds on.
  for (let before = -1; given.size > before; ) {
    before = given.size;
    for (const input of files.filter((file) => !given.has(file)))
      attempt(input, () => {
        const genreFiles = [...(neededBy(input)?.genreFiles ?? []), input.document];
        given.set(input, { genre: genresIn(genreFiles, known)[genreFiles.length - 1], genreFiles });
      });
  }
  const served = new Map<Input, Given | undefined>();
  for (const input of inputs)
    if (!isGenreFile(input.document)) attempt(input, () => served.set(input, neededBy(input)));
  const used = new Set([...served.values()].flatMap((each) => each?.genreFiles ?? []));

  return inputs.flatMap((input) => {
    const [fault, own] = [faults.get(input), given.get(input)];
    if (fault) return refused(input, fault);
    if (!own) return { ...input, genreFiles: served.get(input)?.genreFiles };
    const example = exampleIn(input.document, own.genre.id);
    if (used.has(input.document)) warnOfStandIn(input.file, own.genre);
    else if (example) return { ...input, document: example, genreFiles: own.genreFiles };
    else if (
      served.size === 0 &&
      ![...given.values()].some(({ genreFiles }) => genreFiles.slice(0, -1).includes(input.document))
    )
      return refused(
        input,
        new InputError(
          `This is a genre file with no "example". Give it together with a puzzle that says "genre: ${own.genre.id}".`,
        ),
      );
    return [];
  });
}
