import type { Budget, Task } from "../base/budget.ts";
import { counted } from "../base/words.ts";
import { nearMisses } from "../explain/near-misses.ts";
import { rulesKey, standInWarning } from "../formats/genre-file.ts";
import { publicFile } from "../formats/link.ts";
import { imagesOf } from "../puzzle/board.ts";
import { markableLines } from "../puzzle/key-lines.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { orElse, resolved } from "../solve/session.ts";
import { type Contest, type ContestPuzzle, type ProvenPuzzle, utcText } from "./contest.ts";
import { chooseLines, keyOf } from "./keys.ts";

// What does not stop a contest, but an organiser would want to know before it.

const FEWEST_DIGITS = 4;
/** With fewer near misses than this, their share says little. */
const FEWEST_NEAR_MISSES = 10;

/** Why someone could hit a key without solving the puzzle. */
export function guessable({ puzzle, keys }: Pick<ProvenPuzzle, "puzzle" | "keys">): string | undefined {
  const lines = puzzle.attached.key ?? [];
  const [digits] = keys.map((key) => key.replace(/\D/g, "")).sort((a, b) => a.length - b.length);
  if (puzzle.genre.gridless) return digits.length < 2 ? "it is a single digit" : undefined;
  if (digits.length < FEWEST_DIGITS) return `it has only ${counted(digits.length, "digit")}`;
  if (keys.some((key) => new Set(key.replace(/\D/g, "")).size === 1)) return "all its digits are the same";
  const unknowns = lines.map(({ layer, points }) =>
    layer.kind === "numbers" ? points.filter((cell) => !puzzle.hasClue(cell)).length : points.length,
  );
  return lines.length > 0 && Math.max(...unknowns) <= 2 ? "the clues give nearly all of it" : undefined;
}

export function* keyWarnings(item: ProvenPuzzle, budget: Budget): Task<string[]> {
  const reason = guessable(item);
  const advice = item.puzzle.attached.key?.length ? " Mark other lines, or more." : "";
  return [
    ...(reason ? [`Its key is easy to guess: ${reason}.${advice}`] : []),
    ...(yield* orElse(blindLines(item, budget), () => [])),
  ];
}

/** Marked lines that most wrong answers get right, where others would do better. */
function* blindLines({ puzzle, solution, keys }: ProvenPuzzle, budget: Budget): Task<string[]> {
  const marked = puzzle.attached.key ?? [];
  if (marked.length === 0) return [];
  const known = yield* resolved(puzzle, budget);
  const solutions = imagesOf(known, solution);
  const misses = yield* nearMisses(known, solutions, budget);
  const passing = (lines: typeof marked): number => {
    const accepted = lines === marked ? keys : solutions.map((board) => keyOf(puzzle, board, lines));
    return misses.filter((board) => accepted.includes(keyOf(puzzle, board, lines))).length;
  };
  const better = chooseLines(markableLines(puzzle), solutions, misses);
  const [now, then] = [passing(marked), passing(better)];
  if (misses.length < FEWEST_NEAR_MISSES || 2 * now <= misses.length || 2 * then > now) return [];
  const names = better.map(({ name }) => name).join(", ");
  return [`${now} of ${misses.length} answers with one slip give the right key. With key: [${names}] ${then} would.`];
}

/** Equal for two puzzles that a solver cannot tell apart. */
function cluesOf(puzzle: Puzzle): string {
  const unnamed = { id: undefined, title: undefined, author: undefined, source: undefined, key: undefined };
  return JSON.stringify(publicFile(puzzle.attach(unnamed)));
}

/** The puzzles that the instruction booklet shows, each with what it is there. */
export function publicPuzzles({ notes }: Contest): { role: string; puzzle: Puzzle }[] {
  return [...notes.values()].flatMap(({ example, practice }) => [
    ...(example ? [{ role: `the example of ${example.genre.name}`, puzzle: example }] : []),
    ...(practice ? [{ role: `the practice puzzle of ${practice.genre.name}`, puzzle: practice }] : []),
  ]);
}

/** Where else in the contest a puzzle stands before it. The instruction booklet would give it away. */
export function repeatOf(contest: Contest, { number, puzzle }: ContestPuzzle): string | undefined {
  const earlier = contest.puzzles.slice(0, number - 1).map((item) => ({ ...item, role: `puzzle ${item.number}` }));
  const others = [...publicPuzzles(contest), ...earlier].filter(
    (other) => rulesKey(other.puzzle.genre) === rulesKey(puzzle.genre),
  );
  const same = others.find((other) => cluesOf(other.puzzle) === cluesOf(puzzle));
  return same && `It is the same as ${same.role}.`;
}

export const genreWarnings = ({ genres }: Contest): string[] =>
  genres.flatMap((genre) =>
    [standInWarning(genre) ?? []].flat().map((warning) => `The genre file of ${genre.name}: ${warning}`),
  );

export function windowWarnings({ opens, closes, minutes }: Contest, now: number): string[] {
  return [
    ...(closes <= now ? [`The window closed at ${utcText(closes)}.`] : []),
    ...(closes - opens < 60_000 * minutes ? [`The window is shorter than ${counted(minutes, "minute")}.`] : []),
  ];
}

export const proseWarnings = ({ hasStrayMarkdown }: Contest): string[] =>
  hasStrayMarkdown
    ? [
        'Some of its text looks like Markdown, and is shown as typed. Write "format: 2" in the contest file to format it.',
      ]
    : [];
