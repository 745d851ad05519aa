import { KeyFault } from "../../../base/errors.ts";
import { quoted } from "../../../base/words.ts";
import { asText, type Field, optional, reject, required } from "../../../notation/field.ts";
import { proseAt } from "../../../notation/prose.ts";
import { plainText } from "../../../notation/spelling.ts";
import type { AnswerLayer, ClueKey } from "../../../puzzle/genre.ts";
import { NO, YES } from "../../../puzzle/marks.ts";
import type { Puzzle } from "../../../puzzle/puzzle.ts";
import type { Lit } from "../../../sat/literal.ts";

const MOST_DIGITS = 1000;

/** A decimal number in its shortest form, so that equal numbers are equal texts however many digits they have. */
function readDecimal(field: Field): string {
  const text = plainText(asText(field).text).trim();
  const match = /^([+-]?)(?=[.,]?\d)(\d*)(?:[.,](\d+))?$/.exec(text);
  if (!match) return reject(field, `${quoted(text)} is not a number such as 2525, -4 or 0.5.`);
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) {
    const [large, small] = ["", "."].map((sign) => text.replace(",", sign));
    reject(field, `${quoted(text)} can be read in two ways. Write ${large} or ${small}.`);
  }
  const [, sign, whole, fraction = ""] = match;
  if (text.length > MOST_DIGITS) reject(field, `the limit is ${MOST_DIGITS} digits.`);
  const decimals = fraction.replace(/0+$/, "");
  const size = `${BigInt(whole)}${decimals && `.${decimals}`}`;
  return sign === "-" && size !== "0" ? `-${size}` : size;
}

export const question: ClueKey<string> = {
  keys: ["question"],
  syntax: "text",
  read: (file) => proseAt(file, "question")?.trim() ?? reject(required(file, "question"), "it is empty."),
  editing: { kind: "text", caption: "Question" },
  write: (text) => ({ question: text }),
  figures: (text) => [{ shape: "caption", text }],
};

export const storedAnswer: ClueKey<string | undefined> = {
  keys: ["answer"],
  syntax: "the right number. Without it the question can be shown, but not solved or checked",
  read(file) {
    const field = optional(file, "answer");
    return field && readDecimal(field);
  },
  isAnswer: true,
  editing: { kind: "text", caption: "Answer" },
  write: (answer) => (answer === undefined ? {} : { answer }),
  figures: () => [],
};

export function answerOf(puzzle: Puzzle): string {
  const answer = puzzle.get(storedAnswer);
  if (answer !== undefined) return answer;
  throw new KeyFault(
    'This question comes without its "answer", so it can be neither solved nor checked.',
    "The question has no answer yet.",
  );
}

/** A number given in reply. Its one mark says whether that is the stored one. */
export const reply: AnswerLayer<{ readonly marks: Int8Array; readonly text: string }, Lit> = {
  name: "answer",
  kind: "reply",
  syntax: "a number",
  marks: () => ({
    count: 1,
    name: () => "answer",
    place: () => ({}),
    say: (_, value) => `the stored number is ${value === YES ? "" : "not "}the answer`,
  }),
  view: (puzzle, marks) => ({ marks, text: marks[0] === YES ? answerOf(puzzle) : "" }),
  declare: (_puzzle, _model, [isRight]) => isRight,
  read(puzzle, field) {
    const text = readDecimal(field);
    return { marks: Int8Array.of(text === answerOf(puzzle) ? YES : NO), text };
  },
  write: ({ text }) => text,
  figures: ({ text }) => (text ? [{ shape: "caption", text: `Answer: ${text}` }] : []),
  key: { sentence: "The number, with all its digits.", read: ({ text }) => text },
};
