import { pictureOf } from "../draw/picture.ts";
import { publicFile } from "../formats/link.ts";
import type { PuzzleFile } from "../formats/write.ts";
import type { Passage } from "../notation/passage.ts";
import type { Answer } from "../puzzle/board.ts";
import type { ProvenPuzzle, Terms } from "./contest.ts";
import type { Entrant } from "./entrant.ts";
import type { Ledger, Phase } from "./ledger.ts";
import type { Status } from "./log.ts";
import type { Result } from "./scoring.ts";
import { awaitsTime, lastLogged, maySeePuzzles, maySeeRanking } from "./secrecy.ts";
import { grantsOf, lengthOf } from "./sitting.ts";
import { type Box, boxesOf } from "./typed-key.ts";

// What each person may know of a contest. These shapes are public: the server sends them as JSON.

export interface ContestView extends Terms {
  readonly title: string;
  readonly author?: string;
  readonly introduction?: string;
  readonly formattedIntroduction?: Passage;
  readonly registration: "open" | "invitation";
  readonly now: number;
  readonly phase: Phase;
  /** All time is up, and publishing waits for the organiser. The phase stays `open` meanwhile. */
  readonly held: boolean;
  readonly showsRanking: boolean;
  readonly puzzles: readonly Listed[];
  readonly notices: readonly { readonly number: number; readonly at: number; readonly text: string }[];
  /** Of the puzzle booklet. */
  readonly password?: string;
  readonly you?: OwnView;
}

export interface VisitorView extends ContestView {
  /** Tells this run of a contest from any other at the same address. */
  readonly id: string;
  /** The visitor was signed in, until the account got a new password. */
  readonly signedOut: boolean;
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
  /** The organiser's, for the status. */
  readonly reason?: string;
  readonly started?: number;
  readonly ends?: number;
  readonly grantedSeconds: number;
  /** Until then late keys are logged. */
  readonly lateUntil?: number;
  /** Their time ran out while the server was down, and the organiser has yet to decide. */
  readonly awaitsTime: boolean;
  readonly hasResetPassword: boolean;
  readonly total: number;
  readonly bonus: number;
  readonly results: readonly Result[];
}

export interface PuzzleView {
  readonly number: number;
  readonly boxes: readonly Box[];
  /** A puzzle file with nothing secret in it. */
  readonly file?: PuzzleFile;
  /** The sentences of its rules, and then any note. */
  readonly rules?: readonly string[];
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

export const listedPuzzles = ({ contest, puzzles }: Ledger): Listed[] =>
  contest.puzzles.map(({ number, points, puzzle: { genre } }, i) => ({
    number,
    genre: genre.id,
    name: genre.name,
    points,
    voided: puzzles[i].voided,
  }));

export function contestView(ledger: Ledger, password: string, viewer: Entrant | undefined, now: number): ContestView {
  const { title, author, registration, opens, closes, minutes, ladder, bonus, bonusCounts } = ledger.contest;
  const [isInside, phase] = [maySeePuzzles(ledger, viewer, now), ledger.phaseAt(now)];
  const notices = ledger
    .standing("notice")
    .filter(({ startedOnly, afterEnd }) => (afterEnd ? phase === "over" : isInside || !startedOnly));
  return {
    ...{ title, author, registration, opens, closes, minutes, ladder, bonus, bonusCounts, now, phase },
    introduction: ledger.contest.introductionText,
    formattedIntroduction: ledger.contest.introduction,
    held: phase !== "over" && ledger.isTimeUp(now),
    showsRanking: maySeeRanking(ledger, viewer, now),
    puzzles: listedPuzzles(ledger),
    notices: notices.map(({ number, at, text }) => ({ number, at, text })),
    password: isInside ? password : undefined,
    you: viewer && ownView(ledger, viewer, now),
  };
}

export const secondsGranted = (ledger: Ledger, entrant: Entrant): number =>
  lengthOf(grantsOf(ledger.sittingOf(entrant))) / 1000;

function ownView(ledger: Ledger, entrant: Entrant, now: number): OwnView {
  const { id, name, started, hasResetPassword = false } = entrant;
  const [{ status, reason }, { total, bonus, results }] = [ledger.statusOf(entrant), ledger.scoreOf(entrant)];
  return {
    ...{ id, name, status, reason, started, hasResetPassword, total, bonus, results },
    ends: ledger.endOf(entrant),
    grantedSeconds: secondsGranted(ledger, entrant),
    lateUntil: lastLogged(ledger, entrant, now),
    awaitsTime: awaitsTime(ledger, entrant, now),
  };
}

export function puzzleView({ number, puzzle }: ProvenPuzzle): PuzzleView {
  const boxes = boxesOf(puzzle);
  const { rules: own, note } = puzzle.genre;
  const rules = [...new Set(own.map((rule) => rule.sentenceOn?.(puzzle) ?? rule.sentence)), ...(note ? [note] : [])];
  // An id or a source may lead to the solution.
  if (!puzzle.genre.gridless)
    return { number, boxes, rules, file: publicFile(puzzle.attach({ id: undefined, source: undefined })) };
  // Such a puzzle's file holds its answer, so only what its picture says is sent.
  const captions = pictureOf(puzzle).panels[0].figures.flatMap((figure) =>
    figure.shape === "caption" ? figure.text : [],
  );
  return { number, boxes, question: captions.join("\n") };
}

export function answerView(ledger: Ledger, { number, solution, restriction }: ProvenPuzzle): Partial<PuzzleView> {
  return { keys: [...ledger.puzzles[number - 1].keys], solution: solution.write(), restriction };
}
