import type { Rule } from "../../../puzzle/genre.ts";
import { NO } from "../../../puzzle/marks.ts";
import { answerOf, reply } from "./question.ts";

export const settersAnswer: Rule = {
  id: "answer",
  lasts: true,
  sentence: "Answer the question with a number.",
  *check(_, board) {
    if (board.get(reply).marks[0] === NO) yield { at: {}, message: "This is not the setter's answer." };
  },
  encode(puzzle, model) {
    // Throws for a question that comes without its answer, which must not be called unique.
    answerOf(puzzle);
    model.because(() => ({ at: {}, message: "The setter gives the answer." }));
    model.require(model.get(reply));
  },
};
