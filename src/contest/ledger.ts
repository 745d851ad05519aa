import type { ProvenContest } from "./contest.ts";
import { type Entrant, movedBy, withEntry } from "./entrant.ts";
import { type LogEvent, type Logged, type NewEvent, RULINGS, type Ruling, type Status } from "./log.ts";
import { type Outage, outageOf } from "./outage.ts";
import { type Graded, type Score, scoreOf } from "./scoring.ts";
import { dueOf, type Grant, type Sitting, sittingOf } from "./sitting.ts";

export type Phase = "before" | "open" | "over";
export type Jump = Logged<NewEvent & { kind: "jump" }>;

const isRuling = (event: Logged): event is Logged<Ruling> => RULINGS.includes(event.kind);

/** The state of a contest. It follows from the log alone, so a restart or a ruling regrades everyone alike. */
export class Ledger {
  entrants = new Map<number, Entrant>();
  /** By number, those that were undone too. */
  rulings: ReadonlyMap<number, Logged<Ruling>> = new Map();
  undone: ReadonlySet<number> = new Set();
  puzzles: readonly Graded[];
  /** Since keys were last published. */
  outages: readonly Outage[] = [];
  /** Those that the organiser has not answered. */
  jumps: readonly Jump[] = [];
  /** A decision has ended the contest. */
  isCutShort = false;
  /** When keys were last handed out, or may have been. No later decision makes them secret. */
  exposedAt: number | undefined;
  /** The number of the last event that was not an entrant's own doing. */
  revision = 0;
  /** How many events it has heard of. */
  length = 0;
  private isPublished = false;
  /** Only granted time can run past the window. */
  private favoured = new Set<number>();
  private sittings = new WeakMap<Entrant, Sitting>();
  private scores = new WeakMap<Entrant, Score>();

  constructor(readonly contest: ProvenContest) {
    this.puzzles = this.graded();
  }

  /** Another ledger, in which one more thing has happened. */
  after(event: LogEvent): Ledger {
    const own = { entrants: new Map(this.entrants), favoured: new Set(this.favoured) };
    const copy: Ledger = Object.assign(new Ledger(this.contest), this, own);
    copy.apply(event);
    return copy;
  }

  apply(unnumbered: LogEvent): void {
    const event = { ...unnumbered, number: ++this.length };
    const { at, number } = event;
    switch (event.kind) {
      case "register": {
        const { entrant: id, name, country } = event;
        this.entrants.set(id, { id, name, country, acts: [], statuses: [], entries: this.puzzles.map(() => []) });
        break;
      }
      case "start":
        this.change(event.entrant, ({ started = at }) => ({ started }));
        break;
      case "stop":
        this.change(event.entrant, ({ acts }) => ({ acts: [...acts, { kind: "stop", at, number }] }));
        break;
      case "entry":
        this.change(event.entrant, (entrant) => withEntry(entrant, event.puzzle, event.key, event));
        break;
      case "password":
        this.change(event.entrant, () => ({ hasResetPassword: !event.own }));
        break;
      default:
        this.revision = number;
        if (isRuling(event)) this.rule(event);
        else this.note(event);
        if (!this.isTimeUp(at)) [this.isPublished, this.isCutShort] = [false, false];
    }
  }

  /** The rulings of a kind that stand, oldest first. */
  standing<Kind extends Ruling["kind"]>(kind: Kind): Logged<Ruling & { kind: Kind }>[] {
    return [...this.rulings.values()].filter(
      (ruling): ruling is Logged<Ruling & { kind: Kind }> => ruling.kind === kind && !this.undone.has(ruling.number),
    );
  }

  entrant(id: number): Entrant {
    const entrant = this.entrants.get(id);
    if (!entrant) throw new Error(`the log names entrant ${id} before they registered`);
    return entrant;
  }

  statusOf({ statuses }: Entrant): { readonly status: Status; readonly reason?: string } {
    return statuses.findLast(({ number }) => !this.undone.has(number)) ?? { status: "official" };
  }

  sittingOf(entrant: Entrant): Sitting {
    const known = this.sittings.get(entrant);
    if (known) return known;
    const acts = entrant.acts.filter(({ number }) => !this.undone.has(number));
    const [{ minutes, closes }, { started = Number.POSITIVE_INFINITY, closesMoved = 0 }] = [this.contest, entrant];
    const sitting = sittingOf(started, dueOf({ minutes, closes: closes + closesMoved }, started), acts);
    this.sittings.set(entrant, sitting);
    return sitting;
  }

  scoreOf(entrant: Entrant): Score {
    const known = this.scores.get(entrant);
    if (known) return known;
    const score = scoreOf(this.contest, this.puzzles, this.sittingOf(entrant), entrant.entries);
    this.scores.set(entrant, score);
    return score;
  }

  /** When an entrant's time ends or ended, if it has begun. */
  endOf(entrant: Entrant): number | undefined {
    return entrant.started === undefined ? undefined : this.sittingOf(entrant).ends;
  }

  isRunning(entrant: Entrant, now: number): boolean {
    return now < (this.endOf(entrant) ?? now);
  }

  runningAt(now: number): Entrant[] {
    return [...this.entrants.values()].filter((entrant) => this.isRunning(entrant, now));
  }

  isDone(entrant: Entrant, now: number): boolean {
    return entrant.started !== undefined && !this.isRunning(entrant, now);
  }

  /** The window has closed, and nobody's time runs. */
  isTimeUp(now: number): boolean {
    return now >= this.contest.closes && ![...this.favoured].some((id) => this.isRunning(this.entrant(id), now));
  }

  /** No reading of a clock ends a contest. It is over once the log says that it was published. */
  phaseAt(now: number): Phase {
    if (this.isPublished) return "over";
    return now < this.contest.opens ? "before" : "open";
  }

  private rule(ruling: Logged<Ruling>): void {
    const { at, number } = ruling;
    const grant = (id: number, mode: Grant["mode"], seconds: number): void => {
      const act: Grant = { kind: "grant", at, number, mode, milliseconds: 1000 * seconds };
      this.change(id, ({ acts }) => ({ acts: [...acts, act] }));
      this.favoured.add(id);
    };
    this.rulings = new Map(this.rulings).set(number, ruling);
    switch (ruling.kind) {
      case "grant":
        for (const id of ruling.entrants) grant(id, ruling.mode ?? "whole", ruling.seconds);
        break;
      case "make-up": {
        const finished = new Set(ruling.finished);
        for (const [i, id] of ruling.entrants.entries())
          grant(id, finished.has(id) ? "credit" : "from-now", ruling.seconds[i]);
        break;
      }
      case "status":
        this.change(ruling.entrant, ({ statuses }) => ({ statuses: [...statuses, ruling] }));
        break;
      case "accept":
      case "void":
        this.regrade();
    }
  }

  private note(event: Logged): void {
    const { at, number } = event;
    switch (event.kind) {
      case "undo": {
        const others = [...this.undone].filter((other) => other !== event.event);
        this.undone = new Set(event.undone ? [...others, event.event] : others);
        this.sittings = new WeakMap();
        this.regrade();
        break;
      }
      case "outage":
        this.outages = [...this.outages, outageOf(this, event.from, { at, number }, event.guessed)];
        if (event.guessed && this.isTimeUp(at)) this.exposedAt = at;
        break;
      case "jump":
        this.jumps = [...this.jumps, event];
        break;
      case "clock":
        this.jumps = [];
        // Time that is skipped is lost, as in an outage.
        if (event.by > 0) this.outages = [...this.outages, outageOf(this, at - event.by, { at, number })];
        if (event.by < 0) this.setBack(at - event.by, at);
        break;
      case "hold":
        this.isCutShort = true;
        break;
      case "publish":
        [this.isPublished, this.exposedAt, this.isCutShort] = [true, at, false];
        this.outages = [];
    }
  }

  /** Nobody gets the repeated time twice. Only those who are still solving gain from a window that closes later. */
  private setBack(from: number, to: number): void {
    for (const entrant of this.runningAt(to)) {
      const isSolving = from < this.contest.closes && this.isRunning(entrant, from) && !this.scoreOf(entrant).lastKey;
      this.entrants.set(entrant.id, movedBy(entrant, to - from, { withWindow: !isSolving }));
    }
  }

  private regrade(): void {
    this.puzzles = this.graded();
    this.scores = new WeakMap();
  }

  private graded(): Graded[] {
    const puzzles = this.contest.puzzles.map(({ points, keys }) => ({ points, keys: new Set(keys), voided: false }));
    for (const { puzzle, key, accepted } of this.standing("accept"))
      puzzles[puzzle - 1].keys[accepted ? "add" : "delete"](key);
    for (const { puzzle, voided } of this.standing("void")) puzzles[puzzle - 1].voided = voided;
    return puzzles;
  }

  private change(id: number, changes: (entrant: Entrant) => Partial<Entrant>): void {
    const entrant = this.entrant(id);
    this.entrants.set(id, { ...entrant, ...changes(entrant) });
  }
}
