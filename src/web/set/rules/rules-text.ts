// A draft's rules as plain data and as text: the keys of its puzzle file that are about its genre.

import { InputError } from "../../../base/errors.ts";
import { genreKeysOf, genreOfPuzzle, rulesFileOf, rulesKey } from "../../../formats/genre-file.ts";
import { yamlOf } from "../../../formats/write.ts";
import { readDocuments } from "../../../formats/yaml.ts";
import { fieldOf } from "../../../notation/data.ts";
import { asMapping, type Field } from "../../../notation/field.ts";
import type { Genre, GenreSource } from "../../../puzzle/genre.ts";
import { GENRE_KEYS } from "../../../rules/compile/keys.ts";
import { allGenres } from "../../genres.ts";
import { type Draft, orElse } from "../draft.ts";

export type RulesFile = GenreSource["file"];

function genreAt(root: Field): Genre {
  const file = asMapping(root, ["format", "genre", ...GENRE_KEYS]);
  return genreOfPuzzle(asMapping(file, ["format", "genre", ...genreKeysOf(file)]), allGenres());
}

export const genreOfRules = (file: RulesFile): Genre => genreAt(fieldOf(file));

/** Undefined if the rules have a fault. */
export const genreIfSound = (file: RulesFile): Genre | undefined =>
  orElse<Genre | undefined>(
    () => genreOfRules(file),
    () => undefined,
  );

export function genreOfText(text: string): Genre {
  const [document, another] = readDocuments(text);
  if (!document) throw new InputError('Begin with a line such as "genre: nurikabe".', 1);
  if ("problem" in document) throw new InputError(document.problem, document.line);
  if (another) throw new InputError("A puzzle has one genre, and here a second begins.", another.line);
  return genreAt(document.root);
}

export const textOfRules = ({ puzzle, rulesText }: Draft): string => rulesText ?? yamlOf(rulesFileOf(puzzle.genre));

let lastRead: { text: string; rules: string | undefined } | undefined;

/** Whether what was typed says something else than the rules that the puzzle has. */
export function hasUnappliedRules({ puzzle, rulesText: text }: Draft): boolean {
  if (text === undefined) return false;
  // Every stroke on the grid asks.
  if (lastRead?.text !== text)
    lastRead = {
      text,
      rules: orElse<string | undefined>(
        () => rulesKey(genreOfText(text)),
        () => undefined,
      ),
    };
  return lastRead.rules !== rulesKey(puzzle.genre);
}
