// To YAML a # after a space begins a comment, which would quietly drop cells or a whole row.

import { quoted } from "../base/words.ts";
import { type Comment, type Field, reject } from "./field.ts";
import { cellsOf, lastKey, SEPARATORS, wordsOf } from "./rows.ts";
import { charactersOf, type IsToken, meantToken } from "./spelling.ts";

const LONGEST_COMMENT = 10_000;

/** Refuses a layer beside which a comment reads as a row of `width` cells, or as the rest of a row. */
export function rejectSwallowedCells(field: Field, width: number | undefined, isToken: IsToken): void {
  const comments = field.kind === "mapping" ? undefined : field.comments;
  const comment = comments?.find((each) => readsAsCells(each, width, isToken));
  if (!comment) return;
  const advice = `If these are cells, write "${lastKey(field)}: |" and indent every row equally below it. If not, remove the comment.`;
  reject(field, `YAML takes ${quoted(comment.text)} for a comment. ${advice}`, comment.line);
}

function readsAsCells(comment: Comment, width: number | undefined, isToken: IsToken): boolean {
  const text = comment.text.slice(0, LONGEST_COMMENT).replace(/[[\]]/g, "");
  const words = wordsOf(text);
  // A row in a list may end in a comma.
  const readings = [text, text.replace(/,\s?$/, "")].flatMap((row) => [
    wordsOf(row),
    ...SEPARATORS.map((separator) => cellsOf(row, separator)),
    ...(words.length === 1 ? [charactersOf(row.trim())] : []),
  ]);
  return readings.some((cells) => {
    if (!cells.every((cell) => cell === "#" || meantToken(cell, isToken))) return false;
    if (!comment.alone || width === undefined || cells.length === width) return true;
    // A row that is commented out on purpose has the # as one cell more, and in a list its dash too.
    return cells.includes(".") && cells.length < width;
  });
}
