import type { NewEvent } from "../contest/log.ts";
import { outageOf } from "../contest/outage.ts";
import { isDueToPublish } from "../contest/secrecy.ts";
import type { ContestClock, Pulse } from "./clock.ts";
import type { Database } from "./database.ts";
import type { Journal } from "./journal.ts";

export const MILLISECONDS_BETWEEN_LOOKS = 1000;
const LEAST_JUMP = 2000;
/** A process that was frozen for longer, or could not write, was as good as down. */
const LONGEST_SILENCE = 5000;

/** Logs what happens to a contest's time without anyone's doing: outages, jumps of the clock, and the end. */
export class Watch {
  /** Of the machine's clock, since the start. */
  jumps = 0;
  private seen: Pulse;
  private stored = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly clock: ContestClock,
    last: (Pulse & { readonly guessed?: true }) | undefined,
    private readonly longestSilence = LONGEST_SILENCE,
  ) {
    this.seen = last ?? this.pulse();
    this.note(true, last?.guessed);
  }

  /** To be called often: the time between two calls counts as an outage if it is long. */
  look(): void {
    this.note(false);
  }

  /** Only a request publishes, so a server that nobody has asked since the end has given nothing away. */
  beforeRequest(): void {
    this.look();
    const { at } = this.seen;
    if (!isDueToPublish(this.journal.ledger, at)) return;
    // A Start that came just in time may still be on its way to the disk.
    this.journal.flush();
    if (isDueToPublish(this.journal.ledger, at)) this.journal.write([{ kind: "publish", at }]);
  }

  /** Stores a sign of life, so that the next start knows when the outage began. */
  store(pulse = this.pulse()): void {
    this.database.set("pulse", JSON.stringify(pulse));
  }

  /** Moves the contest's clock, once `write` has stored the new pulse with its own changes. */
  move(by: number, write: (store: () => void) => void): void {
    const moved = { at: this.clock.now() + by, ahead: this.clock.ahead() - by };
    write(() => this.store(moved));
    this.clock.move(by);
    [this.seen, this.stored] = [moved, moved.at];
  }

  private pulse(): Pulse {
    return { at: this.clock.now(), ahead: this.clock.ahead() };
  }

  private note(isStart: boolean, guessed?: true): void {
    const [pulse, { ledger }] = [this.pulse(), this.journal];
    const { at, ahead } = pulse;
    const events: NewEvent[] = [];
    if ((isStart || at - this.seen.at > this.longestSilence) && this.hasCost(at))
      events.push({ kind: "outage", from: this.seen.at, guessed });
    const by = ahead - this.seen.ahead;
    const hasJumped = Math.abs(by) > LEAST_JUMP;
    if (hasJumped) events.push({ kind: "jump", by, ahead });
    const isDue = ledger.phaseAt(at) === "open" && at - this.stored >= MILLISECONDS_BETWEEN_LOOKS;
    if (isStart || isDue || events.length > 0) {
      this.journal.write(
        events.map((event) => ({ ...event, at })),
        () => this.store(pulse),
      );
      this.stored = at;
    }
    if (hasJumped) this.jumps++;
    this.seen = pulse;
  }

  private hasCost(now: number): boolean {
    this.journal.flush();
    const { losses, shutOut } = outageOf(this.journal.ledger, this.seen.at, { at: now, number: 0 });
    return now > this.seen.at && (losses.length > 0 || shutOut > 0);
  }
}
