import { counted, listed } from "../../base/words.ts";
import { allGenres } from "../genres.ts";
import { sayFaultIn, textOfFile } from "../open-file.ts";
import { allSavedGenres, setGenreDeleted, storeGenre } from "../own/kept-genres.ts";
import { countMarks, type SavedSheet } from "../play/saved-sheet.ts";
import { allDrafts, savedDraft, setDeleted, storeDraft } from "../set/drafts.ts";
import { type Backup, readBackup } from "./read-backup.ts";
import { bestTime, type Game, gameNamed, saveGame } from "./saved-games.ts";
import { entryAt, newName } from "./storage.ts";

const textOf = (value: unknown): string => JSON.stringify(value);

/** One that differs from the draft of its id becomes another draft. Returns how many were new. */
function addDrafts(drafts: Backup["drafts"]): number {
  const here = new Map(allDrafts().map(({ name, value }) => [textOf(value.file), name]));
  let added = 0;
  for (const [id, draft] of drafts) {
    const twin = textOf(savedDraft(id)?.file) === textOf(draft.file) ? id : here.get(textOf(draft.file));
    if (twin && (draft.isDeleted || !savedDraft(twin)?.isDeleted)) continue;
    if (twin) setDeleted(twin, false);
    else storeDraft(entryAt("draft", id) ? newName() : id, draft);
    added++;
  }
  return added;
}

/** The game that has got further stays on the board, and Undo leads to the other's marks. */
function merged(own: Game, theirs: Game): Game {
  const progress = ({ sheet, solved }: Game): number => (sheet ? (solved ? Number.MAX_VALUE : countMarks(sheet)) : -1);
  const [ahead, behind] = progress(theirs) > progress(own) ? [theirs, own] : [own, theirs];
  const sheets = [...(ahead.earlier ?? []), ...(behind.earlier ?? []), ...(behind.sheet ? [behind.sheet] : [])];
  const distinct = new Map(sheets.map((sheet): [string, SavedSheet] => [textOf(sheet), sheet]));
  distinct.delete(textOf(ahead.sheet));
  const earlier = [...distinct.values()].filter((sheet) => countMarks(sheet) > 0);
  return { ...ahead, earlier: earlier.length > 0 ? earlier : undefined, record: bestTime(own.record, theirs.record) };
}

function addGames(games: Backup["games"]): number {
  const gist = (game: Game | undefined): string => textOf(game && [game.sheet, game.earlier, game.record]);
  let added = 0;
  for (const [name, theirs] of games) {
    const own = gameNamed(name);
    const game = own ? merged(own, theirs) : theirs;
    if (gist(game) === gist(own)) continue;
    saveGame(name, game);
    added++;
  }
  return added;
}

function addGenres(genres: Backup["genres"]): number {
  let added = 0;
  for (const genre of genres) {
    const twin = allSavedGenres().find(({ value }) => value.text === genre.text);
    if (twin && (genre.isDeleted || !twin.value.isDeleted)) continue;
    if (twin) setGenreDeleted(twin.name, false);
    else storeGenre(genre);
    added++;
  }
  return added;
}

/** Adds to what the browser has, and overwrites nothing. Returns what to tell the user. */
export async function importBackup(file: File): Promise<string> {
  const backup = await textOfFile(file)
    .then((text) => readBackup(text, allGenres()))
    .catch((error: unknown) => {
      throw new Error(sayFaultIn(file.name, error));
    });
  const [drafts, games, genres] = [addDrafts(backup.drafts), addGames(backup.games), addGenres(backup.genres)];
  if (drafts + games + genres === 0) return "Everything in it is here already.";
  const counts = [counted(drafts, "draft"), counted(games, "game"), ...(genres > 0 ? [counted(genres, "genre")] : [])];
  return `Imported ${listed(counts)}. Nothing was overwritten.`;
}
