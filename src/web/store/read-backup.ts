import * as z from "zod/mini";
import { InputError, KeyFault } from "../../base/errors.ts";
import { messageOf, quoted } from "../../base/words.ts";
import { readPayload } from "../../formats/link.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { SavedGenre } from "../own/kept-genres.ts";
import { nameOf } from "../play/games.ts";
import { type SavedSheet, sheetFrom } from "../play/saved-sheet.ts";
import type { SavedDraft } from "../set/drafts.ts";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./backup.ts";
import type { Game } from "./saved-games.ts";
import type { Section } from "./storage.ts";
import { upgraded } from "./versions.ts";

export interface Backup {
  /** By id. */
  readonly drafts: readonly (readonly [string, SavedDraft])[];
  /** By the name that each is filed under. */
  readonly games: readonly (readonly [string, Game])[];
  readonly genres: readonly SavedGenre[];
}

export const looksLikeBackup = (text: string): boolean => new RegExp(`^\\W*format\\W+${BACKUP_FORMAT}`).test(text);

const names = z.array(z.string());
const time = z.number().check(z.minimum(0));

const sheet: z.ZodMiniType<SavedSheet> = z.object({
  progress: z.record(z.string(), z.object({ yes: names, no: names })),
  sizes: z.record(z.string(), z.int().check(z.minimum(1))),
  pencil: z.record(z.string(), z.array(z.int())),
  centre: z.optional(z.record(z.string(), z.array(z.int()))),
  reply: z.string(),
  beforeTrial: z.optional(z.lazy(() => sheet)),
  attempt: z.optional(z.number()),
});

const game: z.ZodMiniType<Game> = z.object({
  genre: z.string(),
  payload: z.string(),
  sheet: z.optional(sheet),
  earlier: z.optional(z.array(sheet)),
  seconds: time,
  solved: z.boolean(),
  record: z.optional(time),
  savedAt: time,
});

const draft: z.ZodMiniType<SavedDraft> = z.object({
  file: z.record(z.string(), z.unknown()),
  savedAt: time,
  isDeleted: z.optional(z.boolean()),
});

const genre: z.ZodMiniType<SavedGenre> = z.object({
  text: z.string(),
  savedAt: time,
  isDeleted: z.optional(z.boolean()),
});

const version = z.int().check(z.minimum(1));
const heading = z.object({ format: z.literal(BACKUP_FORMAT), version });
const entries = z.record(z.string().check(z.minLength(1)), z.looseObject({ version }));
const body = z.object({ drafts: entries, games: entries, genres: z.optional(entries) });

const later = (): InputError => new InputError("This backup was made by a later Gridwright. Upgrade to import it.");
const damaged = (where: string, cause: string): InputError =>
  new InputError(`This backup is damaged in ${where}: ${cause} Nothing was imported.`);

function shaped<Value>(shape: z.ZodMiniType<Value>, value: unknown, where: string): Value {
  const { data, error } = shape.safeParse(value);
  if (!error) return data;
  throw damaged(where, `${quoted(error.issues[0].path.join("."))} is missing or of the wrong kind.`);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This is no backup of Gridwright, or it was cut short or changed. ${messageOf(error)}`);
  }
}

/** A game is filed under its puzzle. That of a plug-in which is not loaded is taken on trust. */
function filed(name: string, saved: Game, genres: readonly Genre[], where: string): [string, Game] {
  try {
    const puzzle = readPayload(saved.payload, genres);
    for (const each of [saved.sheet, ...(saved.earlier ?? [])]) sheetFrom(puzzle, each);
    return [nameOf(puzzle), saved];
  } catch (error) {
    if (error instanceof KeyFault && error.message.includes("There is no genre")) return [name, saved];
    throw damaged(where, messageOf(error));
  }
}

export function readBackup(text: string, genres: readonly Genre[]): Backup {
  const json = jsonIn(text);
  const { data: head } = heading.safeParse(json);
  if (!head) throw new InputError('This is no backup of Gridwright. "Export" makes one.');
  if (head.version > BACKUP_VERSION) throw later();
  const { drafts, games, genres: kept = {} } = shaped(body, json, "its lists");
  const read = <Value>(
    section: Section,
    entry: z.infer<typeof entries>[string],
    shape: z.ZodMiniType<Value>,
    where: string,
  ): Value => {
    const current = upgraded(section, entry);
    if (!current) throw later();
    return shaped(shape, current, where);
  };
  return {
    drafts: Object.entries(drafts).map(([id, entry], i) => {
      if (!/^\w+$/.test(id)) throw damaged(`draft ${i + 1}`, `${quoted(id)} is no name of a draft.`);
      return [id, read("draft", entry, draft, `draft ${i + 1}`)];
    }),
    games: Object.entries(games).map(([name, entry], i) =>
      filed(name, read("play", entry, game, `game ${i + 1}`), genres, `game ${i + 1}`),
    ),
    genres: Object.values(kept).map((entry, i) => read("genre", entry, genre, `genre ${i + 1}`)),
  };
}
