// Why a draft was not finished, and how near the search came.
import { listed, someOf } from "../../base/words.ts";
import { type NamedPlace, namePlace, type Place } from "../../grid/place.ts";
import { firstViolation } from "../../puzzle/board.ts";
import { gapBetween, spotOfCell } from "../../puzzle/clues.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import type { Spot } from "../../puzzle/recipe.ts";
import { markSpots } from "../questions.ts";
import type { Draft } from "../setter.ts";
import type { Judged } from "../tune.ts";
import type { Wishes } from "./brief.ts";
import type { Proof } from "./proof.ts";
import type { Standing } from "./search.ts";

export interface NearMiss {
  /** With the solution that was meant, and with `*` where a clue is lacking. */
  readonly puzzle: Puzzle;
  /** What is wrong with it, and where. */
  readonly text: string;
  readonly at: NamedPlace;
}

type Miss = Omit<NearMiss, "at"> & { readonly at: Place };

const named = (miss: Miss): NearMiss => ({ ...miss, at: namePlace(miss.puzzle.grid, miss.at) });

const cellsAt = ({ grid }: Puzzle, spots: readonly Spot[]): number[] =>
  grid.points.filter((cell) => spots.some((spot) => gapBetween(spot, spotOfCell(grid, cell)) <= 0.5));

const namesOf = ({ grid }: Puzzle, cells: readonly number[]): string => someOf(cells.map((cell) => grid.name(cell)));

const shown = ({ puzzle, solution }: Draft, places?: readonly number[]): Puzzle => puzzle.attach({ solution, places });

function missOf({ sketch, open, rivals }: Standing): Miss {
  const { puzzle, solution, keepsRules, troubles } = sketch;
  const fault = keepsRules ? undefined : firstViolation(puzzle, solution);
  if (fault) return { puzzle: shown(sketch), text: `Its solution breaks a rule. ${fault.message}`, at: fault.at };
  const cells = cellsAt(puzzle, troubles.length > 0 ? troubles.flat() : open.map(markSpots(puzzle)));
  if (troubles.length > 0) {
    const bare = cells.reduce((rest, cell) => rest.withToken(cell, "."), puzzle);
    const where = cells.length > 0 ? `at ${namesOf(puzzle, cells)}` : "outside the grid";
    const text = `It needs a clue ${where}, and none that is allowed is true of its solution.`;
    return { puzzle: shown({ puzzle: bare, solution }, cells), text, at: { cells } };
  }
  if (open.length === 0) return { puzzle: shown(sketch), text: "It has one solution, and was not rated yet.", at: {} };
  if (rivals.length === 0) return { puzzle: shown(sketch), text: "It was too hard to prove unique.", at: {} };
  const text = `It has other solutions, which differ at ${namesOf(puzzle, cells)}.`;
  return { puzzle: shown(sketch), text, at: { cells } };
}

/** Remembers the best of what the search has seen. */
export class Misses {
  private best: { rank: readonly number[]; describe: () => Miss } | undefined;

  constructor(private readonly wishes: Wishes) {}

  get nearest(): Miss | undefined {
    return this.best?.describe();
  }

  readonly note = (standing: Standing): void => {
    const { sketch, open } = standing;
    this.keep([sketch.keepsRules ? 1 : 2, sketch.distance, open.length], () => missOf(standing));
  };

  noteUnique({ draft, fit, miss }: Judged): void {
    const verdict = fit === "right" ? "was not chosen yet" : `is ${fit} to be ${this.wishes.difficulty ?? "printed"}`;
    this.keep([0, miss], () => ({ puzzle: shown(draft), text: `It has one solution, but ${verdict}.`, at: {} }));
  }

  private keep(rank: readonly number[], describe: () => Miss): void {
    const lead = rank.map((value, i) => value - (this.best?.rank[i] ?? Number.POSITIVE_INFINITY)).find(Boolean) ?? 0;
    if (lead < 0) this.best = { rank, describe };
  }
}

/** A draft was not finished. */
export class Unfinished extends Error {
  /** No clues that the draft and the wishes allow could finish it. Otherwise the time or the memory ran out. */
  readonly proved: boolean;
  /** The message for the editor, which has no time limit or seed to change. */
  readonly plain: string;
  /** Without a `text` it is the draft itself, and `at` is where the proof lies. */
  readonly nearest: NearMiss | undefined;

  constructor(draft: Puzzle, wishes: Wishes, cause: Proof | "time" | "memory", miss: Miss | undefined) {
    super(
      typeof cause === "string"
        ? sayLate(draft, wishes, cause, [cause === "time" && "a longer time limit", "another seed"])
        : `It is proved that the draft cannot be finished${sayWishes(wishes)}. ${cause.reason}`,
    );
    this.plain = typeof cause === "string" ? sayLate(draft, wishes, cause, ["once more"]) : this.message;
    this.proved = typeof cause !== "string";
    const nearest = miss ?? (typeof cause === "string" ? undefined : { puzzle: draft, text: "", at: cause.at });
    this.nearest = nearest && named(nearest);
  }
}

function sayWishes({ values, symmetry, difficulty }: Wishes): string {
  const wishes = [
    values && `new clues of ${listed(values.map(String), "or")}`,
    symmetry !== "none" && symmetry && `${symmetry} symmetry`,
  ].flatMap((each) => each || []);
  return `${difficulty ? ` as ${difficulty}` : ""}${wishes.length > 0 ? ` with ${listed(wishes)}` : ""}`;
}

function sayLate({ attached }: Puzzle, wishes: Wishes, spent: string, more: readonly (string | false)[]): string {
  const advice = [
    wishes.difficulty && "another difficulty",
    wishes.values && "more values",
    wishes.symmetry && wishes.symmetry !== "none" && "no symmetry",
    attached.places?.length && "more places",
    attached.solution && "another solution",
    ...more,
  ].flatMap((each) => each || []);
  return `The ${spent} ran out before the draft was finished${sayWishes(wishes)}. It may still be possible. Try ${listed(advice, "or")}.`;
}
