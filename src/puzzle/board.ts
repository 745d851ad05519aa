import type { AnswerLayer, LayerView, Remark, WrittenLayer } from "./genre.ts";
import { NO, OPEN, YES } from "./marks.ts";
import type { Puzzle } from "./puzzle.ts";
import { blamed } from "./rule-fault.ts";

/** An answer's layers as a file holds them. */
export type Answer = Readonly<Record<string, WrittenLayer>>;

/** An answer, whole or in part: a view of each of the genre's answer layers. */
export class Board {
  constructor(
    readonly layers: readonly AnswerLayer[],
    readonly views: readonly LayerView[],
  ) {}

  /** `marks` has an array for each answer layer. */
  static of(puzzle: Puzzle, marks: readonly Int8Array[]): Board {
    const layers = puzzle.genre.answer;
    return new Board(
      layers,
      layers.map((layer, i) => layer.view(puzzle, marks[i])),
    );
  }

  get<View extends LayerView>(layer: AnswerLayer<View>): View {
    const view = this.views[this.layers.findIndex(({ name }) => name === layer.name)];
    if (!view) throw new Error(`the genre does not list "${layer.name}" in its answer`);
    return view as View;
  }

  /** How many marks are neither made nor ruled out. */
  get open(): number {
    let open = 0;
    for (const { marks } of this.views) for (const mark of marks) if (mark === OPEN) open++;
    return open;
  }

  equals(other: Board): boolean {
    return this.views.every(({ marks }, i) => marks.every((mark, j) => mark === other.views[i].marks[j]));
  }

  /** Only for a full board. */
  write(): Answer {
    return Object.fromEntries(this.layers.map((layer, i) => [layer.name, layer.write(this.views[i])]));
  }
}

/** Marks that are all open but for those that the puzzle settles. */
export function givenMarks(puzzle: Puzzle, layer: AnswerLayer): Int8Array {
  const set = layer.marks(puzzle);
  const marks = new Int8Array(set.count);
  if (set.given) for (let mark = 0; mark < set.count; mark++) marks[mark] = set.given(mark);
  return marks;
}

export const startingMarks = (puzzle: Puzzle): Int8Array[] =>
  puzzle.genre.answer.map((layer) => givenMarks(puzzle, layer));

/** The same full answer on a puzzle with other clues, or undefined if their marks cannot express it. */
export function carried(board: Board, from: Puzzle, to: Puzzle): Board | undefined {
  const marks: Int8Array[] = [];
  for (const [i, layer] of board.layers.entries()) {
    const set = layer.marks(to);
    let own = board.views[i].marks;
    const before = set.layout ? layer.marks(from) : set;
    if (before.layout?.() !== set.layout?.()) {
      const made = new Set([...own.keys()].filter((mark) => own[mark] === YES).map((mark) => before.name(mark)));
      own = Int8Array.from({ length: set.count }, (_, mark) => (made.delete(set.name(mark)) ? YES : NO));
      if (made.size > 0) return undefined;
    }
    if (set.given && own.some((value, mark) => set.given?.(mark) === -value)) return undefined;
    marks.push(own);
  }
  return Board.of(to, marks);
}

export interface Violation extends Remark {
  readonly rule: string;
}

/** What a board breaks, by the checkers alone. A misshapen layer that no rule objects to is at fault under its own name. */
export function* violations(puzzle: Puzzle, board: Board): Generator<Violation, void> {
  const { pending } = puzzle;
  if (pending) {
    // A clue that is still to come could mend any other fault.
    const lasting = puzzle.genre.rules.filter(({ id }) => pending.lasting.has(id));
    for (const fault of violations(puzzle.asItStands.under(lasting), board))
      if (pending.lasting.has(fault.rule)) yield fault;
    return;
  }
  let keepsRules = true;
  for (const rule of puzzle.genre.rules) {
    try {
      for (const remark of rule.check(puzzle, board)) {
        keepsRules = false;
        yield { rule: rule.id, ...remark };
      }
    } catch (error) {
      throw blamed(error, puzzle.genre, rule);
    }
  }
  for (const [i, layer] of keepsRules ? board.layers.entries() : []) {
    for (const remark of layer.flaws?.(board.views[i]) ?? []) yield { rule: layer.name, ...remark };
  }
}

export function firstViolation(puzzle: Puzzle, board: Board): Violation | undefined {
  for (const violation of violations(puzzle, board)) return violation;
  return undefined;
}

/** A solution and those that count as the same. */
export const imagesOf = (puzzle: Puzzle, solution: Board): readonly Board[] =>
  puzzle.genre.images?.(puzzle, solution) ?? [solution];
