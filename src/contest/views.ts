import { pictureOf } from "../draw/picture.ts";
import { publicFile } from "../formats/link.ts";
import type { PuzzleFile } from "../formats/write.ts";
import type { Answer } from "../puzzle/board.ts";
import type { ProvenPuzzle, Terms } from "./contest.ts";
import type { Entrant, Ledger, Phase } from "./ledger.ts";
import type { Status } from "./log.ts";
import type { Result } from "./scoring.ts";
import { type Box, boxesOf } from "./typed-key.ts";

// What each person may know of a contest. These shapes are public: the server sends them as JSON.

export interface ContestView extends Terms {
  readonly title: string;
  readonly author?: string;
  readonly introduction?: string;
  readonly registration: "open" | "invitation";
  readonly now: number;
  readonly phase: Phase;
  readonly puzzles: readonly Listed[];
  readonly notices: readonly { readonly at: number; readonly text: string }[];
  /** Of the puzzle booklet. */
  readonly password?: string;
  readonly you?: OwnView;
}

export interface Listed {
  readonly number: number;
  readonly genre: string;
  readonly name: string;
  readonly points: number;
  readonly voided: boolean;
}

export interface OwnView {
  readonly id: number;
  readonly name: string;
  readonly status: Status;
  readonly started?: number;
  readonly ends?: number;
  readonly total: number;
  readonly bonus: number;
  readonly results: readonly Result[];
}

export interface PuzzleView {
  readonly number: number;
  readonly boxes: readonly Box[];
  /** A puzzle file with nothing secret in it. */
  readonly file?: PuzzleFile;
  /** In place of `file`, for a puzzle without a grid. */
  readonly question?: string;
  readonly keys?: readonly string[];
  readonly solution?: Answer;
  readonly restriction?: string;
}

export interface EntryView extends Result {
  /** `finished` means that it was so before this key came. */
  readonly verdict: "right" | "wrong" | "repeated" | "finished";
  readonly total: number;
}

export const maySeePuzzles = (ledger: Ledger, viewer: Entrant | undefined, now: number): boolean =>
  viewer?.started !== undefined || ledger.phaseAt(now) === "over";

export const maySeeRanking = (ledger: Ledger, viewer: Entrant | undefined, now: number): boolean =>
  (viewer !== undefined && ledger.isDone(viewer, now)) || ledger.phaseAt(now) === "over";

export const listedPuzzles = ({ contest, puzzles }: Ledger): Listed[] =>
  contest.puzzles.map(({ number, points, puzzle: { genre } }, i) => ({
    number,
    genre: genre.id,
    name: genre.name,
    points,
    voided: puzzles[i].voided,
  }));

export function contestView(ledger: Ledger, password: string, viewer: Entrant | undefined, now: number): ContestView {
  const { title, author, introduction, registration, opens, closes, minutes, ladder, bonus, bonusCounts } =
    ledger.contest;
  const isInside = maySeePuzzles(ledger, viewer, now);
  return {
    ...{ title, author, introduction, registration, opens, closes, minutes, ladder, bonus, bonusCounts, now },
    phase: ledger.phaseAt(now),
    puzzles: listedPuzzles(ledger),
    notices: ledger.notices.filter(({ startedOnly }) => isInside || !startedOnly).map(({ at, text }) => ({ at, text })),
    password: isInside ? password : undefined,
    you: viewer && ownView(ledger, viewer),
  };
}

function ownView(ledger: Ledger, entrant: Entrant): OwnView {
  const { id, name, status, started } = entrant;
  const { total, bonus, results } = ledger.scoreOf(entrant);
  return { id, name, status, started, ends: ledger.endOf(entrant), total, bonus, results };
}

export function puzzleView({ number, puzzle }: ProvenPuzzle): PuzzleView {
  const boxes = boxesOf(puzzle);
  // An id or a source may lead to the solution.
  if (!puzzle.genre.gridless)
    return { number, boxes, file: publicFile(puzzle.attach({ id: undefined, source: undefined })) };
  // Such a puzzle's file holds its answer, so only what its picture says is sent.
  const captions = pictureOf(puzzle).panels[0].figures.flatMap((figure) =>
    figure.shape === "caption" ? figure.text : [],
  );
  return { number, boxes, question: captions.join("\n") };
}

export function answerView(ledger: Ledger, { number, solution, restriction }: ProvenPuzzle): Partial<PuzzleView> {
  return { keys: [...ledger.puzzles[number - 1].keys], solution: solution.write(), restriction };
}
