// A genre file for the rules that a puzzle carries.
import { rulesFileOf } from "../../formats/genre-file.ts";
import { fileOf, yamlOf } from "../../formats/write.ts";
import { GENRES } from "../../genres/index.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { GENRE_FORMAT } from "../../rules/compile/keys.ts";
import { download } from "../download.ts";

const LONGEST_ID = 50;

/** Whether a genre has an id of its own, and is no twist that goes by its base's. */
export const isWhole = (genre: Genre): boolean => ["base", "answer"].some((key) => key in rulesFileOf(genre));

/** An id for a genre of this name, which no shipped genre has. */
export function idFor(name: string): string {
  const id = name
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\P{L}a-z]/gu, (letter) => (letter.codePointAt(0) ?? 0).toString(36))
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, LONGEST_ID)
    .replace(/^-|-$/g, "");
  return id && !GENRES.some((genre) => genre.id === id) ? id : `my-${id || "genre"}`;
}

export const ownIdOf = (genre: Genre): string => (isWhole(genre) ? genre.id : idFor(genre.name));

/** `example` must have exactly one solution. */
export function textToKeep(genre: Genre, example?: Puzzle): string {
  const { genre: base, ...rules } = rulesFileOf(genre);
  const clueKeys = ["grid", ...(genre.keys ?? []).flatMap(({ keys }) => keys)];
  const clues = example && Object.entries(fileOf(example)).filter(([key]) => clueKeys.includes(key));
  return yamlOf({
    format: GENRE_FORMAT,
    genre: ownIdOf(genre),
    name: genre.name,
    ...(!isWhole(genre) && { base }),
    ...rules,
    ...(clues && { example: Object.fromEntries(clues) }),
  });
}

export const downloadGenre = (id: string, text: string): void =>
  download(`${id}.yaml`, new Blob([text], { type: "application/yaml" }));
