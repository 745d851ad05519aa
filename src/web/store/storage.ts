import { computed, signal } from "@preact/signals";
import { type Entry, upgraded, VERSION } from "./versions.ts";

const PREFIX = "gridwright/";

export type Section = "play" | "draft" | "genre" | "setting" | "contest";

export const TROUBLES = {
  full: "The browser's storage is full, so your latest changes are not saved.",
  unavailable: "The browser's storage is not available, so your latest changes are not saved.",
  later: "This was saved by a later Gridwright. That save is kept, and changes made here are not saved.",
};
type Trouble = keyof typeof TROUBLES;

/** What could not be stored, by key. This tab goes on with it, until another has stored something else `over` it. */
const unsaved = new Map<string, { text: string; over: string | null; trouble?: Trouble }>();
const listeners = new Set<() => void>();
/** Whatever reads the storage reads this, and so is drawn again after a change in any tab. */
const revision = signal(0);

/** Why something is not saved, as long as it is not. */
export const storageTrouble = computed(() => {
  revision.value;
  return [...unsaved.values()].at(0)?.trouble;
});

/** A browser that blocks storage throws at the mere mention of it. */
function orElse<Value>(read: () => Value, fallback: Value): Value {
  try {
    return read();
  } catch {
    return fallback;
  }
}

const storedText = (key: string): string | null => orElse(() => localStorage.getItem(key), null);
const entryIn = (text: string | null): Entry | undefined =>
  orElse(() => JSON.parse(text ?? "null") ?? undefined, undefined);

function write(key: string, text: string): Trouble | undefined {
  if ((entryIn(storedText(key))?.version ?? 0) > VERSION) return "later";
  try {
    localStorage.setItem(key, text);
    return undefined;
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "unavailable";
  }
}

/** Stores all that waits, if it can be stored now. */
function flush(): void {
  for (const [key, waiting] of unsaved) {
    waiting.trouble = storedText(key) === waiting.over ? write(key, waiting.text) : undefined;
    if (!waiting.trouble) unsaved.delete(key);
  }
  revision.value = revision.peek() + 1;
}

const keyOf = (section: Section, name: string): string => `${PREFIX}${section}/${name}`;

export const newName = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** As it was stored, in whatever version. */
export function entryAt(section: Section, name: string): Entry | undefined {
  revision.value;
  const key = keyOf(section, name);
  return entryIn(unsaved.get(key)?.text ?? storedText(key));
}

export function load<Value>(section: Section, name: string): Value | undefined {
  const entry = entryAt(section, name);
  return entry && (upgraded(section, entry) as Value | undefined);
}

export function save(section: Section, name: string, value: object): void {
  const key = keyOf(section, name);
  unsaved.set(key, { text: JSON.stringify({ ...value, version: VERSION }), over: storedText(key) });
  flush();
  if (["draft", "play", "genre"].includes(section)) void askToKeep();
}

export function isSaved(section: Section, name: string): boolean {
  revision.value;
  return !unsaved.has(keyOf(section, name));
}

export function forget(section: Section, name: string): void {
  unsaved.delete(keyOf(section, name));
  orElse(() => localStorage.removeItem(keyOf(section, name)), undefined);
  flush();
}

export function namesOn(section: Section): string[] {
  revision.value;
  const start = keyOf(section, "");
  const keys = new Set([...orElse(() => Object.keys(localStorage), []), ...unsaved.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(start) ? key.slice(start.length) : []));
}

export const latestFirst = <Value extends { savedAt: number }>(section: Section): { name: string; value: Value }[] =>
  namesOn(section)
    .flatMap((name) => {
      const value = load<Value>(section, name);
      return value ? { name, value } : [];
    })
    .sort((a, b) => b.value.savedAt - a.value.savedAt);

/** Calls `listener` at once, and whenever another tab may have changed the storage. Returns the way to stop. */
export function followOtherTabs(listener: () => void): () => void {
  listeners.add(listener);
  listener();
  return () => listeners.delete(listener);
}

function catchUp(): void {
  flush();
  for (const listener of listeners) listener();
}

addEventListener("storage", catchUp);
// A tab that the browser had put to sleep has heard of no changes.
addEventListener("pageshow", catchUp);
document.addEventListener("visibilitychange", catchUp);
addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((key) => !key.startsWith(keyOf("setting", "")))) event.preventDefault();
});

/** Whether the browser has promised not to delete the storage of its own accord. */
export const isKept = signal(false);
let hasAsked = false;

void navigator.storage?.persisted?.().then((persisted) => {
  isKept.value ||= persisted;
});

/** Firefox asks the user, so this waits until there is something to keep. */
async function askToKeep(): Promise<void> {
  if (hasAsked) return;
  hasAsked = true;
  isKept.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}
