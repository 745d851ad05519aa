import { signal } from "@preact/signals";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { Budget } from "../../sat/budget.ts";
import { run } from "../../solve/run.ts";
import { candidatesOf } from "../../solve/session.ts";
import { History } from "../history.ts";
import { isReadyToJudge, type Judgement, judge } from "./judge.ts";
import { gameNamed, nameOf, saverOf, sheetFrom } from "./saves.ts";
import { blankSheet, type Sheet } from "./sheet.ts";

const MILLISECONDS_TO_INFER = 60_000;

/** One puzzle being played: its history, its clock and its save. */
export class PlaySession {
  readonly history: History<Sheet>;
  readonly seconds = signal(0);
  readonly solved = signal(false);
  private readonly store: ReturnType<typeof saverOf>;
  /** The puzzle under each rule that may apply. */
  private readonly readings: Promise<Puzzle[]>;
  private touched = false;

  constructor(readonly puzzle: Puzzle) {
    const game = gameNamed(nameOf(puzzle));
    this.store = saverOf(puzzle);
    this.seconds.value = game?.seconds ?? 0;
    this.solved.value = game?.solved ?? false;
    this.history = new History(sheetFrom(puzzle, game?.sheet), (sheet) => this.changed(sheet));
    this.readings = run(candidatesOf(puzzle, new Budget(MILLISECONDS_TO_INFER))).then(
      (found) => found?.map((each) => each.puzzle) ?? [puzzle],
    );
    // A rule that cannot be worked out is reported when the player asks for a check.
    this.readings.catch(() => undefined);
  }

  /** Runs the clock while the page is in view. Returns the way to stop. */
  start(): () => void {
    const timer = setInterval(() => {
      if (!document.hidden && !this.solved.value) this.seconds.value++;
    }, 1000);
    addEventListener("pagehide", this.save);
    document.addEventListener("visibilitychange", this.save);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", this.save);
      document.removeEventListener("visibilitychange", this.save);
      this.save();
    };
  }

  async check(): Promise<Judgement> {
    const readings = await this.readings;
    const judgement = judge(readings, this.history.now);
    this.solved.value = judgement.status === "solved";
    this.save();
    return judgement;
  }

  /** It can be undone, so it needs no asking. */
  readonly clear = (): void => {
    if (this.solved.value) this.seconds.value = 0;
    this.history.commit(blankSheet(this.puzzle));
  };

  private changed(sheet: Sheet): void {
    this.touched = true;
    this.solved.value = false;
    this.save();
    if (isReadyToJudge(this.puzzle, sheet)) this.check().catch(() => undefined);
  }

  /** A tab that has only been looked at must not overwrite what another has saved since. */
  private readonly save = (): void => {
    if (this.touched) this.store(this.history.now, this.seconds.value, this.solved.value);
    this.touched &&= !document.hidden;
  };
}
