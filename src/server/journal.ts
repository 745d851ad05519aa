import type { Ledger } from "../contest/ledger.ts";
import { type LogEvent, type Logged, type NewEvent, RULINGS } from "../contest/log.ts";
import type { ContestClock } from "./clock.ts";
import type { Database } from "./database.ts";

interface LogRow {
  readonly number: number;
  readonly at: number;
  /** The column's name in stored databases. It holds the event as JSON. */
  readonly deed: string;
}

export interface LogFilter {
  readonly entrant?: number;
  /** Only rulings, and their undoing. */
  readonly rulings?: boolean;
}

interface Batch {
  /** By their JSON, so that a double click waits for one write. */
  readonly events: Map<string, LogEvent>;
  readonly written: Promise<void>;
  write(): void;
}

/** A write blocks the thread. Written as they come, a crowd's events would leave it no time to read requests. */
const MILLISECONDS_TO_GATHER = 10;

const eventOf = ({ number, at, deed }: LogRow): Logged => ({ number, at, ...JSON.parse(deed) });

/** Writes the log. The ledger hears of an event only once it is on disk, so nobody is told what a crash could undo. */
export class Journal {
  private batch: Batch | undefined;

  constructor(
    private readonly database: Database,
    readonly ledger: Ledger,
    private readonly clock: ContestClock,
  ) {
    for (const row of database.rows<LogRow>("SELECT * FROM log ORDER BY number")) ledger.apply(eventOf(row));
  }

  /** Deeds that come together share one wait for the disk. */
  append(event: NewEvent, at = this.clock.now()): Promise<void> {
    this.batch ??= this.newBatch();
    const text = JSON.stringify(event);
    if (!this.batch.events.has(text)) this.batch.events.set(text, { ...event, at });
    return this.batch.written;
  }

  /** Writes the events that are waiting. A failure goes to those who wait for them. */
  flush(): void {
    this.batch?.write();
  }

  /** For events that must reach the disk before anything else happens, together with changes to other tables. */
  write(events: readonly LogEvent[], changes?: () => void): void {
    this.flush();
    this.database.transaction(() => {
      for (const { at, ...event } of events)
        this.database.run("INSERT INTO log (at, deed) VALUES (?, ?)", at, JSON.stringify(event));
      changes?.();
    });
    for (const event of events) this.ledger.apply(event);
  }

  /** The latest events below a number, newest first. */
  before(number: number, limit: number, { entrant, rulings }: LogFilter = {}): Logged[] {
    const sql = `SELECT * FROM log WHERE number < ?1
      AND (?3 IS NULL OR deed ->> 'entrant' = ?3
        OR (deed -> 'entrants' IS NOT NULL AND ?3 IN (SELECT value FROM json_each(deed, '$.entrants'))))
      AND (?4 IS NULL OR deed ->> 'kind' IN (SELECT value FROM json_each(?4)))
      ORDER BY number DESC LIMIT ?2`;
    const kinds = rulings ? JSON.stringify([...RULINGS, "undo"]) : null;
    return this.database.rows<LogRow>(sql, number, limit, entrant ?? null, kinds).map(eventOf);
  }

  private newBatch(): Batch {
    const events = new Map<string, LogEvent>();
    let write = (): void => undefined;
    const written = new Promise<void>((resolve, reject) => {
      write = (): void => {
        clearTimeout(timer);
        this.batch = undefined;
        try {
          resolve(this.write([...events.values()]));
        } catch (error) {
          reject(error);
        }
      };
    });
    const timer = setTimeout(write, MILLISECONDS_TO_GATHER);
    return { events, written, write };
  }
}
