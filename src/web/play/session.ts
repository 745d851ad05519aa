import { computed, effect, signal, untracked } from "@preact/signals";
import type { Board } from "../../puzzle/board.ts";
import type { Puzzle } from "../../puzzle/puzzle.ts";
import { bestTime, type Clock, type Game, gameNamed, saveGame } from "../store/saved-games.ts";
import { SavedHistory } from "../store/saved-history.ts";
import { followOtherTabs } from "../store/storage.ts";
import { nameOf, newGame } from "./games.ts";
import { isAnnounced, type Judgement, judge, readingsOf } from "./judge.ts";
import { type SavedSheet, sheetCodec, sheetFrom } from "./saved-sheet.ts";
import { blankSheet, type Sheet } from "./sheet.ts";

const NOT_STARTED: Clock = { seconds: 0, solved: false };

/** One puzzle being played: its history, its clocks and its save. */
export class PlaySession {
  readonly history: SavedHistory<Sheet, SavedSheet>;
  /** By attempt, so that undoing a fresh start brings the earlier time back too. */
  private readonly clocks = signal<ReadonlyMap<number | undefined, Clock>>(new Map());
  private readonly lastSolved = signal<{ sheet: Sheet; board: Board } | undefined>(undefined);
  private readonly name: string;
  private readonly unplayed: Game;
  private readonly readings: Promise<Puzzle[]>;

  readonly clock = computed(() => this.clocks.value.get(this.history.now.attempt) ?? NOT_STARTED);
  readonly record = computed(() => gameNamed(this.name)?.record);
  /** The whole answer, while the sheet is known to be solved. */
  readonly solution = computed(() =>
    this.lastSolved.value?.sheet === this.history.now ? this.lastSolved.value.board : undefined,
  );

  constructor(readonly puzzle: Puzzle) {
    this.name = nameOf(puzzle);
    this.unplayed = newGame(puzzle);
    const game = gameNamed(this.name);
    const saved = [...(game?.earlier ?? []), game?.sheet].map((sheet) => sheetFrom(puzzle, sheet));
    this.history = new SavedHistory(game && !game.sheet ? [this.freshStart()] : saved, {
      ...sheetCodec(puzzle),
      load: () => gameNamed(this.name)?.sheet,
      save: (sheet) => {
        const record = this.record.value;
        saveGame(this.name, { ...this.unplayed, ...this.clock.value, sheet, record, savedAt: Date.now() });
      },
    });
    this.followClock();
    this.readings = readingsOf(puzzle);
    // A rule that cannot be worked out is reported when the player asks for a check.
    this.readings.catch(() => undefined);
  }

  /** Runs the clock while the page is in view, and follows other tabs. Returns the way to stop. */
  start(): () => void {
    const timer = setInterval(() => {
      const { seconds, solved } = this.clock.value;
      if (!document.hidden && !solved) this.setClock({ seconds: seconds + 1, solved });
    }, 1000);
    const stops = [
      followOtherTabs(this.followClock),
      this.history.follow(),
      effect(() => {
        const sheet = this.history.now;
        untracked(() => void this.announce(sheet).catch(() => undefined));
      }),
    ];
    addEventListener("pagehide", this.saveClock);
    document.addEventListener("visibilitychange", this.saveClock);
    return () => {
      clearInterval(timer);
      for (const stop of stops) stop();
      removeEventListener("pagehide", this.saveClock);
      document.removeEventListener("visibilitychange", this.saveClock);
      this.saveClock();
    };
  }

  async check(sheet: Sheet): Promise<Judgement> {
    const judgement = judge(await this.readings, sheet);
    if (judgement.status === "solved") this.finish(sheet, judgement.board);
    return judgement;
  }

  /** It can be undone, so it needs no asking. */
  readonly clear = (): void => {
    const { attempt } = this.history.now;
    this.history.commit(this.clock.value.solved ? this.freshStart() : { ...blankSheet(this.puzzle), attempt });
  };

  private freshStart(): Sheet {
    return { ...blankSheet(this.puzzle), attempt: Date.now() };
  }

  private async announce(sheet: Sheet): Promise<void> {
    const judgement = judge(await this.readings, sheet);
    if (judgement.status === "solved" && (this.clock.value.solved || isAnnounced(this.puzzle, sheet, judgement)))
      this.finish(sheet, judgement.board);
  }

  private finish(sheet: Sheet, board: Board): void {
    if (sheet !== this.history.now) return;
    this.setClock({ ...this.clock.value, solved: true });
    this.lastSolved.value = { sheet, board };
    // A tab in the background may be hearing old news.
    if (!document.hidden) this.saveClock();
  }

  private setClock(clock: Clock, { attempt }: { attempt?: number } = this.history.now): void {
    this.clocks.value = new Map(this.clocks.value).set(attempt, clock);
  }

  private readonly followClock = (): void => {
    const game = gameNamed(this.name);
    if (game?.sheet && (game.solved || isAhead(game, this.clocks.value.get(game.sheet.attempt) ?? NOT_STARTED)))
      this.setClock({ seconds: game.seconds, solved: game.solved }, game.sheet);
  };

  /** It leaves the saved marks alone, since a tab that is only looked at saves its time too. */
  private readonly saveClock = (): void => {
    const [game, clock] = [gameNamed(this.name), this.clock.value];
    if (!game?.sheet || game.sheet.attempt !== this.history.now.attempt || !isAhead(clock, game)) return;
    saveGame(this.name, { ...game, ...clock, record: bestTime(game.record, clock.solved ? clock.seconds : undefined) });
  };
}

const isAhead = (one: Clock, other: Clock): boolean => !other.solved && (one.solved || one.seconds > other.seconds);
