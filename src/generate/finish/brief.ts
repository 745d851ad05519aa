import { InputError } from "../../base/errors.ts";
import type { Areas } from "../../clues/areas.ts";
import { closesCell } from "../../clues/tokens.ts";
import type { Difficulty } from "../../explain/rating.ts";
import { pointImages, SYMMETRIES, type Symmetry, type SymmetryChoice } from "../../grid/symmetry.ts";
import { fieldOf } from "../../notation/data.ts";
import { Board, carried, violations } from "../../puzzle/board.ts";
import { keyClues } from "../../puzzle/clues.ts";
import type { ClueKey, Remark } from "../../puzzle/genre.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { withCluesFor } from "../../puzzle/read.ts";
import type { Clue } from "../../puzzle/recipe.ts";
import { lastingRules, takesKeyClues } from "../../setting/more-clues.ts";
import { hasSameClues } from "../designer.ts";
import { designFor } from "../designs/index.ts";
import { checkRequest } from "../generate.ts";
import type { Draft } from "../setter.ts";
import { isAmong, readValues } from "./values.ts";

/** What a setter may ask beyond the draft. It is plain data, so threads can pass it. */
export interface Wishes {
  readonly seed: string;
  readonly difficulty?: Difficulty;
  readonly symmetry?: SymmetryChoice;
  /** Numbers, or whole clues. */
  readonly values?: readonly (string | number)[];
  readonly candidates?: number;
}

/** What a finished puzzle has to keep of its draft, and what it may add. */
export class Brief {
  readonly symmetry: Symmetry | undefined;
  /** The cells that may get a clue, and those that must. */
  readonly free: ReadonlySet<number>;
  readonly due: ReadonlySet<number>;
  readonly hasPlaces: boolean;
  readonly hasSolution: boolean;
  readonly values: ReadonlySet<string> | undefined;
  /** The names of the draft's clues under keys. */
  readonly keptNames: ReadonlySet<string>;
  /** The keys of areas that the setter has not begun. */
  readonly undrawn: readonly ClueKey[];
  /** The draft as its solution was read: with a token in each place, and any clues that the solution cannot do without. */
  readonly marked: Puzzle;
  private readonly lasting: ReadonlySet<string>;

  /** Throws an InputError for wishes that cannot go with the draft. */
  constructor(
    readonly draft: Puzzle,
    { symmetry, values }: Omit<Wishes, "seed">,
  ) {
    const { genre, grid, attached } = draft;
    const asked = symmetry === "none" ? undefined : symmetry;
    checkRequest(genre, { height: grid.height, width: grid.width, symmetry: asked }, draft);
    const empty = genre.grid.length > 0 ? grid.points.filter((cell) => !draft.hasClue(cell)) : [];
    const places = (attached.places ?? []).filter((cell) => !draft.hasClue(cell));
    this.marked = withCluesFor(draft, attached.solution && fieldOf(attached.solution.write()));
    this.symmetry = symmetryOf(draft, asked);
    this.hasSolution = attached.solution !== undefined;
    this.hasPlaces = places.length > 0;
    this.free = new Set(this.hasPlaces ? places : empty);
    this.due = new Set([...places, ...this.twinsOfClues()]);
    this.values = values && readValues(genre, values);
    this.keptNames = new Set(keyClues(draft).map(({ name }) => name));
    this.lasting = lastingRules(genre);
    this.undrawn = (genre.keys ?? []).filter(
      (key) => key.editing?.kind === "areas" && grid.size > 1 && (draft.get(key) as Areas).all.length === 1,
    );
  }

  allows(token: string): boolean {
    return !this.values || isAmong(this.values, token);
  }

  /** The new clues under keys that the values rule out. */
  strayKeyClues(puzzle: Puzzle): Clue[] {
    const isStray = ({ name, token }: Clue): boolean =>
      token !== undefined && !this.allows(token) && !this.keptNames.has(name);
    return this.values ? keyClues(puzzle).filter(isStray) : [];
  }

  keepsKeyClues(puzzle: Puzzle): boolean {
    const { keptNames } = this;
    return keptNames.size === 0 || keyClues(puzzle).filter(({ name }) => keptNames.has(name)).length >= keptNames.size;
  }

  /** The last word on a result, whatever steps led to it. */
  isMetBy({ puzzle, solution }: Draft): boolean {
    const { draft, free, due } = this;
    const suits = (token: string, cell: number): boolean =>
      !free.has(cell) ? token === draft.tokens[cell] : token === "." ? !due.has(cell) : this.allows(token);
    return (
      puzzle.tokens.every(suits) &&
      this.keepsKeyClues(puzzle) &&
      this.strayKeyClues(puzzle).length === 0 &&
      (!this.hasSolution || this.solutionOn(puzzle)?.equals(solution) === true)
    );
  }

  /** The draft's solution under other clues, if it has one and their marks can express it. */
  solutionOn(puzzle: Puzzle): Board | undefined {
    const { solution } = this.draft.attached;
    return solution && carried(solution, this.marked, puzzle);
  }

  /** The puzzle with any clues to come in some cells and under its keys. Undefined if its layers need them all. */
  awaiting(puzzle: Puzzle, cells: readonly number[]): Puzzle | undefined {
    const { genre } = puzzle;
    if ([...genre.answer, ...(genre.hidden ?? [])].some(({ valuesVary }) => valuesVary)) return undefined;
    const pending = { cells: new Set(cells), hasKeys: takesKeyClues(genre), lasting: this.lasting };
    return puzzle.attach({ places: cells.filter((cell) => this.due.has(cell)) }).awaiting(pending);
  }

  /** Throws for a solution that says more than its marks, such as half a line. That would be lost unseen. */
  checkSolution(): void {
    const { marked, free } = this;
    const { solution } = marked.attached;
    if (!solution) return;
    const faultsOf = (board: Board): Remark[] => [
      ...board.layers.flatMap((layer, i) => [...(layer.flaws?.(board.views[i]) ?? [])]),
      ...violations(marked, board),
    ];
    const marks = solution.views.map((view) => view.marks);
    const kept = new Set(faultsOf(Board.of(marked, marks)).map(({ message }) => message));
    // A cell that the solution leaves out is one for a clue to block.
    const mayClose = ({ cells = [] }: Remark["at"]): boolean =>
      marked.genre.grid.some(closesCell) && cells.length === 1 && free.has(cells[0]);
    const lost = faultsOf(solution).find(({ message, at }) => !kept.has(message) && !mayClose(at));
    if (lost) throw new InputError(`The draft's solution cannot be kept: ${lost.message}`);
    const { grid } = marked;
    const stray = grid.points.find((cell) => marked.tokens[cell] !== this.draft.tokens[cell] && !free.has(cell));
    if (stray !== undefined)
      throw new InputError(`The draft's solution needs a clue at ${grid.name(stray)}, which has no *.`);
  }

  private twinsOfClues(): number[] {
    const { draft, symmetry, free, hasPlaces } = this;
    const { grid } = draft;
    const images = symmetry && pointImages(grid, symmetry);
    if (!images) return [];
    const twins: number[] = [];
    for (const cell of grid.points.filter((each) => draft.hasClue(each) || (hasPlaces && free.has(each)))) {
      for (let twin = images[cell]; twin !== cell; twin = images[twin]) {
        if (draft.hasClue(twin)) continue;
        if (!free.has(twin))
          throw new InputError(
            `The draft's places lack ${symmetry} symmetry: to match ${grid.name(cell)}, ${grid.name(twin)} needs a * too.`,
          );
        twins.push(twin);
      }
    }
    return twins;
  }
}

/** Whether the clues stand where the genre has them, as a cage's sum does. */
export const hasFixedPlaces = ({ genre, grid }: Puzzle): boolean =>
  designFor(genre, grid)?.design?.hasFixedPlaces === true;

/** The one that is asked for, or that the draft names in a genre whose puzzles have one. */
function symmetryOf(draft: Puzzle, asked: Symmetry | undefined): Symmetry | undefined {
  const { name, recipe, source } = draft.genre;
  const { withSymmetry } = recipe ?? source?.base?.recipe ?? {};
  const named = withSymmetry && SYMMETRIES.find((each) => hasSameClues(withSymmetry(draft, each), draft));
  if (named && asked && named !== asked)
    throw new InputError(`The draft has ${named} symmetry, so it cannot be given ${asked} symmetry.`);
  if (asked && hasFixedPlaces(draft))
    throw new InputError(`The clues of ${name} stand where its grid has them, so a draft takes no symmetry.`);
  return named ?? asked;
}
