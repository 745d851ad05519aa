import { existsSync, statSync } from "node:fs";
import { InputError } from "../base/errors.ts";
import { findGenre, genreOfPuzzle, isGenreFile, rulesKey } from "../formats/genre-file.ts";
import { isLink, isSudokuLine } from "../formats/links/recognise.ts";
import { genresIn, isContest } from "../formats/puzzle-file.ts";
import type { SourceDocument } from "../formats/yaml.ts";
import type { Genre } from "../puzzle/genre.ts";
import { readSources } from "./input.ts";
import { placed } from "./places.ts";
import { importGenres } from "./plugins.ts";

const isFile = (name: string): boolean => existsSync(name) && !statSync(name).isDirectory();

/** The genres that an argument stands for: one by its name, or those of a plug-in, a puzzle file or a link. */
export async function genresNamed(name: string, known: readonly Genre[]): Promise<Genre[]> {
  if (/\.[cm]?[jt]s$/i.test(name)) return importGenres(name);
  const isInput =
    name === "-" || isLink(name) || isSudokuLine(name) || isFile(name) || /[\\/]|\.(ya?ml|json|txt)$/i.test(name);
  if (!isInput || known.some(({ id }) => id === name)) return [findGenre(name, known)];
  const genres: Genre[] = [];
  for (const { file, document, hasLines } of await readSources([name], known, {})) {
    try {
      genres.push(genreIn(document, [...genres, ...known]));
    } catch (error) {
      throw placed(error, file, hasLines ? document.line : undefined);
    }
  }
  return [...new Map(genres.map((genre) => [rulesKey(genre), genre])).values()];
}

function genreIn(document: SourceDocument, known: readonly Genre[]): Genre {
  if ("problem" in document || isGenreFile(document)) return genresIn([document], known)[0];
  if (document.root.kind !== "mapping" || isContest(document)) throw new InputError("This is no genre and no puzzle.");
  return genreOfPuzzle(document.root, known);
}
