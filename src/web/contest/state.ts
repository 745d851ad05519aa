import { computed, signal } from "@preact/signals";
import type { EntryView, PuzzleView, VisitorView } from "../../contest/views.ts";
import { ask } from "./api.ts";

const MILLISECONDS_BETWEEN_LOOKS = 15_000;
const MILLISECONDS_BETWEEN_TICKS = 250;

export const contest = signal<VisitorView | undefined>(undefined);
export const puzzles = signal<readonly PuzzleView[] | undefined>(undefined);
export const isCutOff = signal(false);
/** The server's clock, as near as this page can tell. It only shows the time, and decides nothing. */
export const now = signal(0);

export const isRunning = computed(() => now.value < (contest.value?.you?.ends ?? 0));
export const isDone = computed(() => contest.value?.you?.ends !== undefined && !isRunning.value);
/** Late keys are taken too, for as long as the server logs them. */
export const takesKeys = computed(() => isRunning.value || now.value < (contest.value?.you?.lateUntil ?? 0));

/** What the browser keeps is filed under the contest and the entrant. */
export const ownName = (...parts: (string | number)[]): string =>
  [contest.value?.id, contest.value?.you?.id ?? "guest", ...parts].join("/");

let [ahead, asked, heard, askedAt] = [0, 0, 0, 0];

export async function refresh(): Promise<void> {
  const turn = ++asked;
  askedAt = Date.now();
  try {
    const view = await ask<VisitorView>("contest");
    const lead = view.now - Date.now();
    const isNew = !puzzles.value || view.phase !== contest.value?.phase || view.id !== contest.value.id;
    const shown = view.password && (isNew ? (await ask<{ puzzles: PuzzleView[] }>("puzzles")).puzzles : puzzles.value);
    // A slow answer must not undo a later one.
    if (turn < heard) return;
    [heard, ahead] = [turn, lead];
    now.value = Date.now() + ahead;
    puzzles.value = shown || undefined;
    contest.value = view;
    isCutOff.value = false;
  } catch {
    isCutOff.value = true;
  }
}

/** Takes in an entry's verdict. The last right one may earn a bonus, which only a fresh look shows. */
export function record(puzzle: number, { verdict, total, ...result }: EntryView): void {
  const view = contest.value;
  if (!view?.you) return;
  const results = view.you.results.with(puzzle - 1, result);
  heard = ++asked;
  contest.value = { ...view, you: { ...view.you, total, results } };
  if (results.every(({ finished }, i) => finished !== undefined || view.puzzles[i].voided)) void refresh();
}

/** Runs the clock, and looks for news: now and then, and when a moment passes that changes what may be seen. */
export function keepUp(): void {
  setInterval(() => {
    const [before, view] = [now.value, contest.value];
    now.value = Date.now() + ahead;
    const isTurning = [view?.opens, view?.closes, view?.you?.ends].some((at = 0) => before < at && at <= now.value);
    // Time that is given back starts at once.
    const isEager = isCutOff.value || view?.you?.awaitsTime;
    const patience = isEager ? MILLISECONDS_BETWEEN_LOOKS / 5 : MILLISECONDS_BETWEEN_LOOKS;
    if (isTurning || (!document.hidden && Math.abs(Date.now() - askedAt) > patience)) void refresh();
  }, MILLISECONDS_BETWEEN_TICKS);
}
