import { Lexer } from "yaml";
import { Budget } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { printable } from "../base/words.ts";
import { isGenreFile } from "../formats/genre-file.ts";
import { payloadOf } from "../formats/link.ts";
import { writePenpa } from "../formats/links/penpa/write.ts";
import { writePuzzlink } from "../formats/links/puzzlink/write.ts";
import { isForeign } from "../formats/links/recognise.ts";
import { writeSudokuLine } from "../formats/links/sudoku-lines.ts";
import { fileOf, jsonOf, yamlOf } from "../formats/write.ts";
import { readDocuments } from "../formats/yaml.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { USUAL_PORT } from "../solve/defaults.ts";
import { rightAnswer } from "../solve/right-answer.ts";
import { run } from "../solve/run.ts";
import { puzzleOf, whereIs } from "./batch/job.ts";
import type { ConvertOptions, Target } from "./convert-command.ts";
import { readJobs, warn } from "./input.ts";
import { isInput, writeWhole } from "./output.ts";
import { readTextSync } from "./read-text.ts";
import { BAD_INPUT, STATUSES, SUCCESS } from "./status.ts";

function textOf(puzzle: Puzzle, target: Target, answer: Board | undefined, say: (warning: string) => void): string {
  if (target === "yaml") return yamlOf(fileOf(puzzle));
  if (target === "json") return `${jsonOf(fileOf(puzzle))}\n`;
  if (target === "link")
    return `http://localhost:${USUAL_PORT}/#/play/${payloadOf(puzzle, { withAnswer: answer !== undefined })}\n`;
  const { link, warnings } =
    target === "penpa"
      ? writePenpa(puzzle, answer)
      : target === "line"
        ? writeSudokuLine(puzzle)
        : writePuzzlink(puzzle);
  for (const warning of warnings) say(warning);
  return `${link}\n`;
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
      const puzzle = puzzleOf(job, genres);
      const { solution } = puzzle.attached;
      keepsAnswers &&= !solution?.layers.some((layer, i) => [...(layer.flaws?.(solution.views[i]) ?? [])].length > 0);
      const answer = answerCheck ? await run(rightAnswer(puzzle, new Budget(1000 * timeout))) : undefined;
      if (answer && answer.verdict !== "unique")
        complain([STATUSES[answer.verdict], `There can be no answer check. ${answer.reason}`]);
      else texts.push(textOf(puzzle, to, answer?.solutions[0], say));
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

/** A link's own form, a genre file and a file's comments are not written again. */
const holdsOnlyPuzzles = (text: string): boolean =>
  !isForeign(text) &&
  !readDocuments(text).some(isGenreFile) &&
  ![...new Lexer().lex(text)].some((lexeme) => lexeme.startsWith("#"));
