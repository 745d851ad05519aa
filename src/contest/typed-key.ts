import { InputError, KeyFault } from "../base/errors.ts";
import { counted } from "../base/words.ts";
import { fieldOf } from "../notation/data.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { readAnswer } from "../puzzle/read.ts";
import { keyOf, lineLabel } from "./keys.ts";

/** One part of a key, as the form asks for it. */
export interface Box {
  /** The marked line. Absent if the key is read from the whole puzzle. */
  readonly line?: string;
  /** As the puzzle booklet has it. */
  readonly label: string;
  /** How many digits it may have. Absent for a number in reply to a question. */
  readonly digits?: readonly [least: number, most: number];
}

/** What a key looks like. Everyone who sees the puzzle knows this, so it gives nothing away. */
export function boxesOf({ genre, grid, attached: { key: lines = [] } }: Puzzle): Box[] {
  if (genre.gridless) return [{ label: "Answer" }];
  if (lines.length === 0) return [{ label: "Key", digits: [grid.height, grid.height] }];
  return lines.map((line) => ({
    line: line.name,
    label: lineLabel(line),
    digits: [line.layer.kind === "numbers" ? line.points.length : 1, line.points.length],
  }));
}

/** A typed key, as one text or a text for each box, written as keys are. Throws if it cannot be one of this puzzle. */
export function readTypedKey(puzzle: Puzzle, typed: string | readonly string[]): string {
  const plain = (text: string): string => text.normalize("NFKC").replace(/[\s\p{Cf}]/gu, "");
  const boxes = boxesOf(puzzle);
  // In a number, a comma stands before the decimals.
  const separator = puzzle.genre.gridless ? /;/ : /[,;、]/;
  const parts = typeof typed === "string" ? plain(typed).split(separator) : typed.map(plain);
  if (parts.every((part) => part === "")) throw new InputError("The key is empty.");
  if (parts.length !== boxes.length)
    throw new InputError(`This key has ${counted(boxes.length, "part")}, and yours has ${parts.length}.`);
  return boxes.map((box, i) => readPart(puzzle, box, parts[i])).join(", ");
}

/** Whether some prose holds one of a puzzle's keys, or what could be another with several parts. */
export function namesKey(prose: string, puzzle: Puzzle, keys: ReadonlySet<string>): boolean {
  const lists = prose.normalize("NFKC").match(/-?\d+(?:\.\d+)?(?:\s*[,;、]\s*\d+)*/g) ?? [];
  const digitsOf = (text: string): string => text.replace(/\D/g, "");
  const isKey = (list: string): boolean =>
    digitsOf(list).length > 1 && [...keys].map(digitsOf).includes(digitsOf(list));
  const couldBeKey = (list: string): boolean => {
    try {
      return digitsOf(list).length > 3 && readTypedKey(puzzle, list).includes(",");
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  return lists.some((list) => isKey(list) || couldBeKey(list));
}

function readPart(puzzle: Puzzle, { line, label, digits }: Box, part: string): string {
  if (!digits) return readReply(puzzle, part);
  const [what, [least, most]] = [line ? `The part for "${label}"` : "The key", digits];
  if (part === "") throw new InputError(`${what} is empty. A line with nothing to count gives 0.`);
  if (!/^\d+$/.test(part)) throw new InputError(`${what} takes digits only.`);
  if (part.length < least || part.length > most)
    throw new InputError(
      `${what} has ${least < most ? "at most " : ""}${counted(most, "digit")}, and yours has ${part.length}.`,
    );
  return part;
}

function readReply(puzzle: Puzzle, text: string): string {
  try {
    return keyOf(puzzle, readAnswer(puzzle, fieldOf({ [puzzle.genre.answer[0].name]: text })), []);
  } catch (error) {
    throw error instanceof KeyFault ? new InputError(error.plain) : error;
  }
}
