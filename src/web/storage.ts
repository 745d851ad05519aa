import { signal } from "@preact/signals";

const PREFIX = "gridwright/";
/** Of everything that is stored here. A change to any stored shape raises it, and `load` then migrates the old. */
const VERSION = 1;

export type Shelf = "play" | "draft" | "setting" | "contest";

/** Why the latest save failed, until one succeeds. */
export const storageTrouble = signal<string | undefined>(undefined);

function stored(key: string): { version: number } | undefined {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function load<Value>(shelf: Shelf, name: string): Value | undefined {
  const value = stored(`${PREFIX}${shelf}/${name}`);
  return value?.version === VERSION ? (value as Value) : undefined;
}

export function save(shelf: Shelf, name: string, value: object): void {
  const key = `${PREFIX}${shelf}/${name}`;
  if ((stored(key)?.version ?? 0) > VERSION) {
    storageTrouble.value =
      "This was saved by a later Gridwright. That save is kept, and changes made here are not saved.";
    return;
  }
  try {
    localStorage.setItem(key, JSON.stringify({ version: VERSION, ...value }));
    storageTrouble.value = undefined;
  } catch (error) {
    const cause = error instanceof DOMException && error.name === "QuotaExceededError" ? "is full" : "is not available";
    storageTrouble.value = `The browser's storage ${cause}, so your latest changes are not saved.`;
  }
}

export function forget(shelf: Shelf, name: string): void {
  localStorage.removeItem(`${PREFIX}${shelf}/${name}`);
}

export function everything<Value>(shelf: Shelf): { name: string; value: Value }[] {
  try {
    const start = `${PREFIX}${shelf}/`;
    const names = Object.keys(localStorage).flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
    return names.flatMap((name) => {
      const value = load<Value>(shelf, name);
      return value ? { name, value } : [];
    });
  } catch {
    return [];
  }
}
