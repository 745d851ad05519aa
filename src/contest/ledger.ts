import type { ProvenContest } from "./contest.ts";
import type { LogEvent, Status } from "./log.ts";
import { deadlineOf, type Entry, type Score, scoreOf } from "./scoring.ts";

export interface Entrant {
  readonly id: number;
  readonly name: string;
  readonly country: string;
  status: Status;
  started?: number;
  /** When they ended their own time. */
  stopped?: number;
  grantedSeconds: number;
  readonly entries: Entry[][];
}

export type Phase = "before" | "open" | "over";

/** The state of a contest. It follows from the log alone, so a restart or a ruling regrades everyone alike. */
export class Ledger {
  readonly entrants = new Map<number, Entrant>();
  readonly notices: (LogEvent & { kind: "notice" })[] = [];
  readonly puzzles: readonly { readonly points: number; readonly keys: Set<string>; voided: boolean }[];
  private readonly scores = new Map<Entrant, Score>();
  /** Only granted time can run past the window. */
  private readonly favoured = new Set<Entrant>();

  constructor(readonly contest: ProvenContest) {
    this.puzzles = contest.puzzles.map(({ points, keys }) => ({ points, keys: new Set(keys), voided: false }));
  }

  apply(event: LogEvent): void {
    switch (event.kind) {
      case "register": {
        const { entrant: id, name, country } = event;
        const entries = this.puzzles.map((): Entry[] => []);
        this.entrants.set(id, { id, name, country, status: "official", grantedSeconds: 0, entries });
        break;
      }
      case "start":
        this.changing(event.entrant).started ??= event.at;
        break;
      case "stop":
        this.changing(event.entrant).stopped ??= event.at;
        break;
      case "entry":
        this.changing(event.entrant).entries[event.puzzle - 1].push({ key: event.key, at: event.at });
        break;
      case "status":
        this.changing(event.entrant).status = event.status;
        break;
      case "grant":
        for (const entrant of event.entrants.map((id) => this.changing(id))) {
          entrant.grantedSeconds += event.seconds;
          if (event.seconds > 0) entrant.stopped = undefined;
          this.favoured.add(entrant);
        }
        break;
      case "accept":
        this.puzzles[event.puzzle - 1].keys[event.accepted ? "add" : "delete"](event.key);
        this.scores.clear();
        break;
      case "void":
        this.puzzles[event.puzzle - 1].voided = event.voided;
        this.scores.clear();
        break;
      case "notice":
        this.notices.push(event);
        break;
    }
  }

  scoreOf(entrant: Entrant): Score {
    const score =
      this.scores.get(entrant) ?? scoreOf(this.contest, this.puzzles, { ...entrant, started: entrant.started ?? 0 });
    this.scores.set(entrant, score);
    return score;
  }

  /** When an entrant's time ends or ended, if it has begun. */
  endOf(entrant: Entrant): number | undefined {
    const { started, stopped = Number.POSITIVE_INFINITY } = entrant;
    return started === undefined ? undefined : Math.min(stopped, deadlineOf(this.contest, { ...entrant, started }));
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

  /** The contest is over once the window has closed and nobody's time runs. Only then is nothing secret. */
  phaseAt(now: number): Phase {
    if (now < this.contest.opens) return "before";
    const isLive = now < this.contest.closes || [...this.favoured].some((entrant) => this.isRunning(entrant, now));
    return isLive ? "open" : "over";
  }

  private changing(id: number): Entrant {
    const entrant = this.entrants.get(id);
    if (!entrant) throw new Error(`the log names entrant ${id} before they registered`);
    this.scores.delete(entrant);
    return entrant;
  }
}
