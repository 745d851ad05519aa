import { Lexer } from "yaml";
import { payloadOf } from "../formats/link.ts";
import { writePenpa } from "../formats/links/penpa/write.ts";
import { writePuzzlink } from "../formats/links/puzzlink/write.ts";
import { isForeign } from "../formats/links/recognise.ts";
import { readPuzzle } from "../formats/puzzle-file.ts";
import { fileOf, jsonOf, yamlOf } from "../formats/write.ts";
import { type Board, firstViolation } from "../puzzle/board.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { printable } from "../puzzle/words.ts";
import { Budget } from "../sat/budget.ts";
import { USUAL_PORT } from "../solve/defaults.ts";
import { run } from "../solve/run.ts";
import { solve } from "../solve/solve.ts";
import type { ConvertOptions, Target } from "./convert-command.ts";
import { readJobs, warn } from "./input.ts";
import { whereIs } from "./job.ts";
import { isInput, writeWhole } from "./output.ts";
import { readTextSync } from "./read-text.ts";
import { BAD_INPUT, NOT_SOUND, SUCCESS, TIMED_OUT } from "./status.ts";

const NO_ANSWER = {
  multiple: [NOT_SOUND, "The puzzle has more than one solution, so an answer check would refuse right answers."],
  none: [NOT_SOUND, "The puzzle has no solution for an answer check."],
  timeout: [TIMED_OUT, 'Time ran out before the answer was found. Raise --timeout, or give the file its "solution".'],
} as const;

function textOf(puzzle: Puzzle, target: Target, answer: Board | undefined, say: (warning: string) => void): string {
  if (target === "yaml") return yamlOf(fileOf(puzzle));
  if (target === "json") return `${jsonOf(fileOf(puzzle))}\n`;
  if (target === "link")
    return `http://localhost:${USUAL_PORT}/#/play/${payloadOf(puzzle, { withAnswer: answer !== undefined })}\n`;
  const { link, warnings } = target === "penpa" ? writePenpa(puzzle, answer) : writePuzzlink(puzzle);
  for (const warning of warnings) say(warning);
  return `${link}\n`;
}

/** The one solution, or why there is none to check. The file's own stands in only when time runs out. */
async function answerOf(
  puzzle: Puzzle,
  seconds: number,
  say: (warning: string) => void,
): Promise<Board | keyof typeof NO_ANSWER> {
  const { verdict, solutions } = await run(solve(puzzle, new Budget(1000 * seconds)));
  if (verdict === "unique") return solutions[0];
  const { solution } = puzzle.attached;
  if (verdict !== "timeout" || !solution || firstViolation(puzzle, solution)) return verdict;
  say("Time ran out before the puzzle was proved unique. The check takes the file's solution.");
  return solution;
}

/** Returns the exit status. A file is written only if every puzzle was converted. */
export async function convert(
  inputs: readonly string[],
  options: ConvertOptions,
  genres: readonly Genre[],
): Promise<number> {
  const { output = "-", answerCheck, timeout, to = /\.json$/i.test(output) ? "json" : "yaml" } = options;
  if (answerCheck && to !== "penpa" && to !== "link")
    throw new InputError("--answer-check goes with --to penpa or --to link.");
  const isFile = to === "yaml" || to === "json";
  const texts: string[] = [];
  let status = SUCCESS;
  let keepsAnswers = true;
  // A file is how a link gets mended. Another link would be a game of the wrong puzzle.
  for (const job of await readJobs("solve", inputs, genres, { ...options, skipUnread: options.skipUnread || isFile })) {
    const say = (warning: string): void => warn(job, warning);
    const complain = ([level, message]: readonly [number, string], error?: InputError): void => {
      process.stderr.write(`${printable(`${whereIs(job, error)}: ${message}`)}\n`);
      status = Math.max(status, level);
    };
    try {
      const puzzle = readPuzzle(job.document, genres);
      const { solution } = puzzle.attached;
      keepsAnswers &&= !solution?.layers.some((layer, i) => [...(layer.flaws?.(solution.views[i]) ?? [])].length > 0);
      const answer = answerCheck ? await answerOf(puzzle, timeout, say) : undefined;
      if (typeof answer === "string") complain(NO_ANSWER[answer]);
      else texts.push(textOf(puzzle, to, answer, say));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain([BAD_INPUT, error.message], error);
    }
  }
  const text = texts.join(to === "yaml" ? "---\n" : "");
  if (output === "-") process.stdout.write(text);
  else if (status === SUCCESS)
    await writeWhole(output, text, {
      holdsAll: isFile && keepsAnswers && isInput(output) && holdsOnlyPuzzles(readTextSync(output)),
    });
  return status;
}

/** A link's own form and a file's comments are not written again. */
const holdsOnlyPuzzles = (text: string): boolean =>
  !isForeign(text) && ![...new Lexer().lex(text)].some((lexeme) => lexeme.startsWith("#"));
