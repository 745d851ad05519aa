import type { PuzzleFile } from "../../formats/write.ts";
import { allGenres } from "../genres.ts";
import { plugins } from "../plugins.ts";
import { SavedHistory } from "../store/saved-history.ts";
import { entryAt, forget, latestFirst, load, newName, save } from "../store/storage.ts";
import type { Draft } from "./draft.ts";
import { draftOfFile, fileOfDraft } from "./draft-file.ts";

export interface SavedDraft {
  readonly file: PuzzleFile;
  readonly savedAt: number;
  /** It is in the bin, from which it can be brought back. */
  readonly isDeleted?: boolean;
}

export const savedDraft = (id: string): SavedDraft | undefined => load<SavedDraft>("draft", id);
export const storeDraft = (id: string, saved: SavedDraft): void => save("draft", id, saved);

export function isListed(id: string): boolean {
  const saved = savedDraft(id);
  return saved !== undefined && !saved.isDeleted;
}

export const allDrafts = (): { name: string; value: SavedDraft }[] => latestFirst("draft");

/** Returns its id. */
export function newDraft(draft: Draft): string {
  const id = newName();
  storeDraft(id, { file: fileOfDraft(draft), savedAt: Date.now() });
  return id;
}

export function setDeleted(id: string, isDeleted: boolean): void {
  const saved = savedDraft(id);
  if (saved) storeDraft(id, { ...saved, isDeleted: isDeleted || undefined });
}

export function emptyBin(): void {
  for (const { name, value } of allDrafts()) if (value.isDeleted) forget("draft", name);
}

/** They outlast their page, so that Undo still works after "Play it". */
const histories = new Map<string, SavedHistory<Draft, PuzzleFile>>();
plugins.subscribe(() => histories.clear());

export function historyOfDraft(id: string): SavedHistory<Draft, PuzzleFile> {
  const saved = savedDraft(id);
  if (!saved)
    throw new Error(
      entryAt("draft", id)
        ? "This draft was saved by a later Gridwright. Close all tabs of this site, and open it again."
        : 'This draft is not in this browser. To pass a puzzle on, use "Share link" or save it as a file.',
    );
  const read = (file: PuzzleFile): Draft => draftOfFile(file, allGenres());
  const history =
    histories.get(id) ??
    new SavedHistory([read(saved.file)], {
      read,
      write: fileOfDraft,
      load: () => savedDraft(id)?.file,
      save: (file) => storeDraft(id, { file, savedAt: Date.now() }),
    });
  histories.set(id, history);
  return history;
}
