// New puzzles for the page. Those made ahead stay in the tab's memory, so no other tab can hand out the same.
import { computed, effect, type Signal, signal } from "@preact/signals";
import { rulesKey } from "../../formats/genre-file.ts";
import { readPuzzles } from "../../formats/puzzle-file.ts";
import type { Request } from "../../generate/generate.ts";
import type { Genre } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { allGenres, genreData } from "../genres.ts";
import { plugins } from "../plugins.ts";
import { busyJobs } from "../use-job.ts";
import { type Runner, race } from "./race.ts";
import { RACERS, startRunner } from "./runners.ts";

export type Wanted = Omit<Request, "seed">;

interface Making extends Runner<string> {
  readonly isAskedFor: Signal<boolean>;
}

/** By `orderOf`. At most one is still being made. */
const ahead = new Map<string, Making>();

const isHidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => {
  isHidden.value = document.hidden;
});
/** Someone waits for other work, such as a hint, or has turned to another tab, where they may. */
const mustGiveWay = computed(() => busyJobs.value > 0 || isHidden.value);

/** Equal where one puzzle serves both. An id is not enough: a twist has its base's, and a late plug-in may take one over. */
export const orderOf = (genre: Genre, { width, height, difficulty, symmetry, candidates }: Wanted): string =>
  JSON.stringify([rulesKey(genre), plugins.value.length, width, height, difficulty, symmetry, candidates]);

function startMaking(genre: Genre, wanted: Wanted, isWaitedFor: boolean): Making {
  const isAskedFor = signal(isWaitedFor);
  const isHeld = computed(() => mustGiveWay.value && !isAskedFor.value);
  let unfollow: (() => void) | undefined;
  const { result, stop } = startRunner((api, seed) => {
    unfollow = effect(() => void api.hold(isHeld.value));
    return api.generate(genreData(genre), { ...wanted, seed });
  });
  return { result: result.finally(() => unfollow?.()), stop, isAskedFor };
}

function makeAhead(order: string, genre: Genre, wanted: Wanted): void {
  const own = startMaking(genre, wanted, false);
  ahead.set(order, own);
  // A failure is nobody's concern yet. Whoever asks gets a new race, and its message.
  own.result.catch(() => ahead.get(order) === own && ahead.delete(order));
}

/** For an order that will not come again. */
export function forgetAhead(order: string): void {
  ahead.get(order)?.stop();
  ahead.delete(order);
}

/** A new puzzle, another each time. The next of its kind is then made ahead. */
export async function generated(genre: Genre, wanted: Wanted, signal: AbortSignal): Promise<Puzzle> {
  const order = orderOf(genre, wanted);
  const first = ahead.get(order);
  ahead.delete(order);
  for (const other of ahead.values()) other.stop();
  if (first) first.isAskedFor.value = true;
  const file = await race(signal, { start: () => startMaking(genre, wanted, true), first, size: RACERS });
  // A device with room for one worker has none for work that nobody has asked for.
  if (RACERS > 1) makeAhead(order, genre, wanted);
  return readPuzzles(file, allGenres())[0];
}
