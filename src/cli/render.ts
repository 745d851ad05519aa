import { extname } from "node:path";
import { fileURLToPath } from "node:url";
import { pictureOf } from "../draw/picture.ts";
import { pictureScene } from "../draw/picture-scene.ts";
import type { Scene } from "../draw/scene.ts";
import { pixelScale, svgOf } from "../draw/svg.ts";
import { readPuzzle } from "../formats/puzzle-file.ts";
import type { Board } from "../puzzle/board.ts";
import { InputError } from "../puzzle/field.ts";
import type { Genre } from "../puzzle/genre.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { printable } from "../puzzle/words.ts";
import { Budget } from "../sat/budget.ts";
import { run } from "../solve/run.ts";
import { solve } from "../solve/solve.ts";
import { type InputOptions, readJobs } from "./input.ts";
import { whereIs } from "./job.ts";
import { writeWhole } from "./output.ts";
import { BAD_INPUT, NOT_SOUND, SUCCESS, TIMED_OUT } from "./status.ts";

export interface RenderOptions extends InputOptions {
  readonly output?: string;
  readonly solution?: boolean;
  readonly timeout: number;
}

const FONTS = ["Inter-Regular.ttf", "Inter-SemiBold.ttf"];

const TROUBLES = {
  multiple: [NOT_SOUND, "The puzzle has more than one solution. One of them is drawn."],
  none: [NOT_SOUND, "The puzzle has no solution to draw."],
  timeout: [TIMED_OUT, "Time ran out before the puzzle was proved unique."],
} as const;

/** Draws each puzzle of a file, and returns the exit status. Several get numbered files. */
export async function render(path: string, options: RenderOptions, genres: readonly Genre[]): Promise<number> {
  const { output, solution, timeout } = options;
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
      const puzzle = readPuzzle(job.document, genres);
      const board = solution ? await answerOf(puzzle, timeout, complain) : undefined;
      if (solution && !board) continue;
      const scene = pictureScene(pictureOf(puzzle, board));
      const svg = svgOf(scene, puzzle.attached.title ?? puzzle.genre.name);
      if (!output || !extension) process.stdout.write(svg);
      else {
        const name = jobs.length > 1 ? `${output.slice(0, -extension.length)}-${i + 1}${extension}` : output;
        await writeWhole(name, extension.toLowerCase() === ".png" ? await pngOf(svg, scene) : svg);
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
  if (puzzle.attached.solution) return puzzle.attached.solution;
  const { verdict, solutions } = await run(solve(puzzle, new Budget(1000 * seconds)));
  if (verdict !== "unique") complain(TROUBLES[verdict][0], TROUBLES[verdict][1]);
  return solutions[0];
}

async function pngOf(svg: string, scene: Scene): Promise<Buffer> {
  const { Resvg } = await import("@resvg/resvg-js");
  const fontFiles = FONTS.map((name) => fileURLToPath(new URL(`./fonts/${name}`, import.meta.url)));
  // Looking through the system's fonts is slow, and only needed for scripts that ours lacks.
  const loadSystemFonts = /[^\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Common}]/u.test(svg);
  return new Resvg(svg, { font: { fontFiles, loadSystemFonts }, fitTo: { mode: "zoom", value: pixelScale(scene) } })
    .render()
    .asPng();
}
