import { counted, printable, someOf } from "../../base/words.ts";
import type { FoundKeys } from "../../contest/find-keys.ts";
import { differences, type Highlight, type Picture, pictureOf } from "../../draw/picture.ts";
import { drawInTerminal } from "../../draw/terminal.ts";
import { atPoints, latticeOf, namePlace } from "../../grid/place.ts";
import { OPEN } from "../../puzzle/marks.ts";
import { markNames } from "../../puzzle/progress.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { cluesMayMend } from "../../setting/more-clues.ts";
import type { Checked } from "../../solve/check.ts";
import type { Counted } from "../../solve/count.ts";
import type { Deduced } from "../../solve/deduce.ts";
import type { Solved, Verdict } from "../../solve/solve.ts";
import { coloursOf, paintOf, type Screen, wrapped } from "./screen.ts";

/** A result for people: a headline, and what stands below it. */
export interface Presentation {
  readonly headline: string;
  readonly body: readonly string[];
}

const MOST_PLACES_LISTED = 12;
const MOST_VIOLATIONS_LISTED = 20;

export const IF_UNFINISHED = "If more clues will come, --more-clues leaves room for them.";

export const HEADLINES: Readonly<Record<Verdict, string>> = {
  unique: "unique",
  multiple: "more than one solution",
  none: "no solution",
  timeout: "out of time",
};

export function draw(screen: Screen, pictures: readonly (Picture & { title?: string })[], partial = false): string {
  return drawInTerminal(pictures, { paint: paintOf(screen), columns: screen.columns, partial });
}

const manyOf = (names: readonly string[]): string => someOf(names, "and", MOST_PLACES_LISTED);

function placesOf({ grid }: Puzzle, highlights: readonly Highlight[]): string[] {
  const places = highlights.map(({ at }) => namePlace(grid, at));
  return [
    ...new Set(
      places.flatMap(({ cells = [], edges = [] }) => [...cells, ...edges.map((edge) => edge.replace(" ", "-"))]),
    ),
  ];
}

export function presentSolved(
  puzzle: Puzzle,
  { verdict, solutions, images, candidates, warning }: Solved,
  screen: Screen,
): Presentation {
  const body: string[] = [];
  if (solutions.length > 1) {
    const highlights = differences(puzzle, solutions[0], solutions[1]);
    const pictures = solutions.map((board, i) => ({
      ...pictureOf(puzzle, board, highlights),
      title: i === 0 ? "One solution" : "Another",
    }));
    body.push(draw(screen, pictures), wrapped(`They differ at ${manyOf(placesOf(puzzle, highlights))}.`, 0, screen));
  } else
    body.push(
      draw(
        screen,
        (images ?? [solutions.at(0)]).map((board) => pictureOf(puzzle, board)),
      ),
    );
  if (verdict === "timeout" && solutions.length > 0)
    body.push("This is a solution, but it is not proved to be the only one.");
  for (const candidate of candidates ?? []) {
    body.push(wrapped(`Under ${candidate.name} (${HEADLINES[candidate.verdict]}): ${candidate.sentence}`, 2, screen));
    for (const { wrong, example, board, at, message, note } of candidate.breaches.slice(0, 1)) {
      const title = `The example's wrong answer ${wrong}`;
      if (candidate === candidates?.[0]) body.push(draw(screen, [{ ...pictureOf(example, board, [{ at }]), title }]));
      const caption = note ? ` The setter's note: ${printable(note.trim())}` : "";
      body.push(`  ${wrapped(`Wrong answer ${wrong} breaks it. ${message}${caption}`, 2, screen)}`);
    }
  }
  if (warning) body.push(`Warning: ${warning}`);
  return { headline: images ? `unique up to its symmetry, with ${images.length} solutions` : HEADLINES[verdict], body };
}

export function presentCounted(puzzle: Puzzle, { count, stopped }: Counted, screen: Screen): Presentation {
  const solutions = counted(count, "solution");
  const reason = stopped === "limit" ? "stopped at --limit" : "out of time";
  return {
    headline: stopped ? `at least ${solutions}, ${reason}` : solutions,
    body: [draw(screen, [pictureOf(puzzle)])],
  };
}

export function presentChecked(puzzle: Puzzle, { board, complete, violations }: Checked, screen: Screen): Presentation {
  const { bold } = coloursOf(screen);
  const body = [
    draw(screen, [pictureOf(puzzle, board, violations)], !complete),
    ...violations.slice(0, MOST_VIOLATIONS_LISTED).map(({ rule, message }) => `${bold(rule)}: ${message}`),
  ];
  if (violations.length > MOST_VIOLATIONS_LISTED)
    body.push(`And ${violations.length - MOST_VIOLATIONS_LISTED} more, which --json lists.`);
  if (violations.length === 0)
    return { headline: complete ? "valid" : "not finished, but no rule is broken so far", body };
  return { headline: `wrong: breaks ${[...new Set(violations.map(({ rule }) => rule))].join(", ")}`, body };
}

export function presentDeduced(puzzle: Puzzle, { verdict, forced }: Deduced, screen: Screen): Presentation {
  const body = [draw(screen, [pictureOf(puzzle, forced)], verdict !== "unique")];
  if (verdict === "none" && cluesMayMend(puzzle.genre)) body.push(wrapped(IF_UNFINISHED, 0, screen));
  if (!forced || verdict === "unique") return { headline: HEADLINES[verdict], body };
  for (const [layer, names] of Object.entries(markNames(puzzle, forced, OPEN))) {
    // The values that one place could take read best as one item.
    const places = new Map<string, string[]>();
    for (const [place, value] of names.map((name) => name.split("=")))
      places.set(place, [...(places.get(place) ?? []), value]);
    const items = [...places].map(
      ([place, values]) => place.replace(" ", "-") + (values[0] ? `=${values.join("/")}` : ""),
    );
    const state = verdict === "timeout" ? "Not settled" : "Open";
    if (items.length > 0) body.push(wrapped(`${state} in ${layer}: ${manyOf(items)}.`, 2, screen));
  }
  return { headline: `${HEADLINES[verdict]}; this much is forced`, body };
}

export function presentKeys(puzzle: Puzzle, { report, answer, lines }: FoundKeys, screen: Screen): Presentation {
  const { keys, chosen } = report;
  if (answer.verdict !== "unique") {
    const headline = answer.verdict === "invalid" ? "no key" : `no key: ${HEADLINES[answer.verdict]}`;
    return { headline, body: [draw(screen, [pictureOf(puzzle)]), wrapped(answer.reason, 0, screen)] };
  }
  const highlights = lines.map(({ layer, points }) => ({
    at: atPoints(latticeOf(puzzle.grid, layer.key?.along ?? "cells"), points),
    layer: layer.name,
  }));
  const body = [draw(screen, [pictureOf(puzzle, answer.solutions[0], highlights)])];
  const marked = `key: [${lines.map(({ name }) => name).join(", ")}]`;
  if (chosen) {
    const misses = `${chosen.caught} of ${chosen.nearMisses} near misses`;
    const worth = chosen.nearMisses > 0 ? ` They tell the solution from ${misses}.` : "";
    body.push(wrapped(`The file marks no lines, so these were chosen.${worth} To keep them, add:`, 0, screen), marked);
  } else if (lines.length > 0) body.push(marked);
  return { headline: keys.join("  or  "), body };
}
