import { extname } from "node:path";
import { Budget } from "../base/budget.ts";
import { InputError } from "../base/errors.ts";
import { printable } from "../base/words.ts";
import { pictureOf } from "../draw/picture.ts";
import { pictureScene } from "../draw/picture-scene.ts";
import { svgOf } from "../draw/svg.ts";
import type { Board } from "../puzzle/board.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { rightAnswer } from "../solve/right-answer.ts";
import { run } from "../solve/run.ts";
import { puzzleOf, whereIs } from "./batch/job.ts";
import { type InputOptions, readJobs, warn } from "./input.ts";
import { writeWhole } from "./output.ts";
import { BAD_INPUT, STATUSES, SUCCESS } from "./status.ts";

export interface RenderOptions extends InputOptions {
  readonly output?: string;
  readonly solution?: boolean;
  readonly font?: readonly string[];
  readonly timeout: number;
}

/** Draws each puzzle of a file, and returns the exit status. Several get numbered files. */
export async function render(path: string, options: RenderOptions, genres: readonly Genre[]): Promise<number> {
  const { output, solution, timeout, font = [] } = options;
  const extension = output && output !== "-" ? extname(output) : undefined;
  if (extension !== undefined && !/^\.(svg|png)$/i.test(extension))
    throw new InputError(`${output}: The name must end in .svg or .png.`);
  const jobs = await readJobs("solve", [path], genres, options);
  if (jobs.length > 1 && !extension)
    throw new InputError(`${jobs[0].file} holds ${jobs.length} puzzles. Give -o, and each gets a numbered file.`);
  let status = SUCCESS;
  for (const [i, job] of jobs.entries()) {
    const complain = (level: number, message: string, error?: unknown): void => {
      process.stderr.write(`${printable(`${whereIs(job, error)}: ${message}`)}\n`);
      status = Math.max(status, level);
    };
    try {
      const puzzle = puzzleOf(job, genres);
      const board = solution ? await answerOf(puzzle, timeout, complain) : undefined;
      if (solution && !board) continue;
      const scene = pictureScene(pictureOf(puzzle, board));
      const svg = svgOf(scene, puzzle.attached.title ?? puzzle.genre.name);
      if (!output || !extension) process.stdout.write(svg);
      else {
        const name = jobs.length > 1 ? `${output.slice(0, -extension.length)}-${i + 1}${extension}` : output;
        const drawn = /png/i.test(extension) ? (await import("./png.ts")).pngOf(svg, scene, font) : undefined;
        for (const warning of drawn?.warnings ?? []) warn(job, warning);
        await writeWhole(name, drawn?.png ?? svg);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(BAD_INPUT, error.message, error);
    }
  }
  return status;
}

async function answerOf(
  puzzle: Puzzle,
  seconds: number,
  complain: (status: number, message: string) => void,
): Promise<Board | undefined> {
  const answer = await run(rightAnswer(puzzle, new Budget(1000 * seconds)));
  const board = answer.solutions.at(0);
  if (answer.verdict !== "unique")
    complain(STATUSES[answer.verdict], `${answer.reason} ${board ? "One solution" : "Nothing"} is drawn.`);
  return board;
}
