import type { Genre, Rule } from "../puzzle/genre.ts";
import { NO } from "../puzzle/marks.ts";
import { answerOf, question, reply, storedAnswer } from "./koswara/short-answer/question.ts";

const answer: Rule = {
  id: "answer",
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

export const shortAnswer: Genre = {
  id: "short-answer",
  name: "Short Answer",
  inventor: "Ivan Koswara, who ended his test with one",
  grid: [],
  gridless: true,
  keys: [question, storedAnswer],
  answer: [reply],
  rules: [answer],
  caveat: () => "This is the answer that the setter gave. It was not derived from the question.",
  example: `
    question: How many dots are there at the corners of the cells of a 4x4 grid?
    answer: 25`,
};
