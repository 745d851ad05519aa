import { linesAtDots } from "../../../answers/key-parts.ts";
import { StepLines } from "../../../answers/step-lines.ts";
import { groupBy, range } from "../../../base/lists.ts";
import { listed, quoted } from "../../../base/words.ts";
import { COMMA_ADVICE, checkLength, readCorners } from "../../../clues/dot-lists.ts";
import { letter } from "../../../clues/tokens.ts";
import { namePolygon, normalForm, type Polygon } from "../../../grid/plane.ts";
import { compassSteps, type Steps } from "../../../grid/steps.ts";
import type { WordedLayer } from "../../../language/words/layers.ts";
import { markWord } from "../../../language/words/layers.ts";
import { type Lines, linesOn } from "../../../model/loops.ts";
import { type Field, reject } from "../../../notation/field.ts";
import type { Figure } from "../../../puzzle/figure.ts";
import type { AnswerLayer, Remark } from "../../../puzzle/genre.ts";
import { sayLines } from "../../../puzzle/line-words.ts";
import { NO, YES } from "../../../puzzle/marks.ts";
import { kindOf, PLACE, type Puzzle } from "../../../puzzle/puzzle.ts";

/** The lines of one letter, with a mark for each side and diagonal of a cell. */
export class LetterLoop {
  constructor(
    readonly letter: string,
    readonly steps: Steps,
    readonly marks: Int8Array,
  ) {}

  /** YES, NO or OPEN for the step that leaves a dot in one of the eight headings. */
  toward(dot: number, heading: number): number {
    const step = this.steps.toward(dot, heading);
    return step < 0 ? NO : this.marks[step];
  }

  /** The headings in which lines leave a dot. */
  headings(dot: number): number[] {
    const headings: number[] = [];
    for (let heading = 0; heading < 8; heading++) if (this.toward(dot, heading) === YES) headings.push(heading);
    return headings;
  }

  /** The steps that are drawn. */
  get drawn(): number[] {
    return range(this.marks.length).filter((step) => this.marks[step] === YES);
  }

  /** In normal form. Only for lines that are one loop. */
  get polygon(): Polygon {
    const { steps, marks } = this;
    const outline: number[] = [];
    let step = marks.indexOf(YES);
    for (let dot = steps.edges[step]?.[0]; step >= 0 && dot !== outline[0] && outline.length < steps.size; ) {
      outline.push(dot);
      dot = steps.edges[step][0] + steps.edges[step][1] - dot;
      step = steps.edgesAt(dot).find((next) => next !== step && marks[next] === YES) ?? -1;
    }
    return normalForm(steps.dots, outline);
  }
}

export interface LoopMarks {
  readonly steps: Steps;
  readonly marks: Int8Array;
  /** In the order of the alphabet. */
  readonly loops: readonly LetterLoop[];
  /** What a written answer has that marks cannot express, by its letter. */
  readonly faults: ReadonlyMap<string, Remark>;
}

export interface LoopVariables extends Lines {
  readonly letter: string;
  readonly lines: StepLines;
}

const lettersOf = (puzzle: Puzzle): string[] => [...new Set(puzzle.clues(letter).values())].sort();

function viewOf(puzzle: Puzzle, marks: Int8Array, faults: ReadonlyMap<string, Remark> = new Map()): LoopMarks {
  const steps = compassSteps(puzzle.grid);
  const { length } = steps.edges;
  const loops = lettersOf(puzzle).map(
    (name, i) => new LetterLoop(name, steps, marks.subarray(i * length, (i + 1) * length)),
  );
  return { steps, marks, loops, faults };
}

/** A loop for each letter in the grid, along the sides and diagonals of cells. */
export const letterLoops: AnswerLayer<LoopMarks, readonly LoopVariables[]> = {
  name: "loops",
  kind: "loops",
  syntax: "a mapping from each letter to the corner dots of its loop, such as A: 0,1 0,2 1,3 2,3 3,2 3,1 2,0 1,0",
  key: linesAtDots(),
  marks(puzzle) {
    const [steps, letters] = [compassSteps(puzzle.grid), lettersOf(puzzle)];
    const { length } = steps.edges;
    return {
      count: letters.length * length,
      layout: () => letters.join(),
      name: (mark) => `${steps.name(mark % length)}=${letters[Math.floor(mark / length)]}`,
      place: (mark) => steps.place([mark % length]),
      say(marks, value) {
        const clauses = [...groupBy(marks, (mark) => letters[Math.floor(mark / length)])].map(([name, own]) =>
          sayLines(
            puzzle.grid,
            own.map((mark) => steps.segment(mark % length)),
            value,
            `${name}-line`,
          ),
        );
        return listed(clauses);
      },
    };
  },
  view: viewOf,
  declare(puzzle, model, lits) {
    const steps = compassSteps(puzzle.grid);
    return lettersOf(puzzle).map((name, i) => {
      const drawn = lits.slice(i * steps.edges.length, (i + 1) * steps.edges.length);
      return { ...linesOn(model, steps, drawn), letter: name, lines: new StepLines(steps, drawn) };
    });
  },
  read(puzzle, field) {
    const faults = new Map<string, Remark>();
    const view = viewOf(puzzle, new Int8Array(letterLoops.marks(puzzle).count).fill(NO), faults);
    for (const [name, item] of entriesOf(field)) {
      const corners = readCorners(item, puzzle.grid.dots);
      checkLength(item, puzzle.grid.dots, [corners]);
      const loop = view.loops.find((known) => known.letter === name);
      const fault = loop ? drawLoop(loop, corners) : "belongs to no letter that needs one";
      if (fault)
        faults.set(name, { at: { dots: corners.filter((dot) => dot >= 0) }, message: `The loop of ${name} ${fault}.` });
    }
    return view;
  },
  withStandIns(draft, field) {
    const lacking = [...entriesOf(field)].filter(
      ([name]) => kindOf(draft.genre, name)?.id === letter.id && !lettersOf(draft).includes(name),
    );
    const cells = [PLACE, "."].flatMap((token) => draft.grid.points.filter((cell) => draft.tokens[cell] === token));
    return lacking.slice(0, cells.length).reduce((rest, [name], i) => rest.withToken(cells[i], name), draft);
  },
  write: ({ steps, loops }) =>
    Object.fromEntries(loops.map((loop) => [loop.letter, namePolygon(steps.dots, loop.polygon)])),
  *figures({ steps, loops }): Generator<Figure> {
    for (const step of steps.edges.keys()) {
      const segment = steps.segment(step);
      const isEmpty = loops.every(({ marks }) => marks[step] === NO);
      if (isEmpty) yield { shape: "line", segment, role: "absent" };
      for (const { marks, letter: label } of loops) {
        if (marks[step] === YES) yield { shape: "line", segment, role: "drawn", label };
        else if (marks[step] === NO && !isEmpty) yield { shape: "line", segment, role: "absent", label };
      }
    }
  },
};

function entriesOf(field: Field): ReadonlyMap<string, Field> {
  if (field.kind === "text" && field.text.trim() === "") return new Map();
  if (field.kind !== "mapping")
    reject(field, "a mapping belongs here, from each letter to the corner dots of its loop.");
  const advice = `${COMMA_ADVICE} Give each letter a line of its own, without brackets, or use quotes.`;
  for (const [name, line] of field.keyLines) {
    if (/^\d[\d-]*$/.test(name) && field.entries.size > 1)
      reject(field, `${quoted(name)} is no letter. ${advice}`, line);
    if (!letter.read(name.toUpperCase())) reject(field, `${quoted(name)} is not a letter.`, line);
  }
  for (const item of field.entries.values()) if (item.kind === "list" && item.bracketed) reject(item, advice);
  return new Map([...field.entries].map(([name, item]) => [name.toUpperCase(), item]));
}

/** Marks as much of a written loop as marks can express, and tells what is wrong with the rest. */
function drawLoop({ steps, marks }: LetterLoop, corners: Polygon): string | undefined {
  if (corners.includes(-1)) return "leaves the grid";
  const around = steps.around(corners);
  for (const step of around) if (step >= 0) marks[step] = YES;
  if (around.includes(-1)) return "has a side that is not level, upright or at 45 degrees";
  return new Set(around).size < around.length ? "runs along itself" : undefined;
}

export const letterLoopLayer: WordedLayer = {
  ...letterLoops,
  shapedBy: [["loops", "loops"]],
  words: (layer) => [
    markWord(layer, "cut(cell)", "whether a diagonal crosses the cell", (puzzle, cell: number) => {
      const steps = compassSteps(puzzle.grid);
      return lettersOf(puzzle).flatMap((_, loop) =>
        steps.diagonals(cell).map((step) => loop * steps.edges.length + step),
      );
    }),
  ],
};
