import type { Ledger } from "../contest/ledger.ts";
import type { Deed, LogEvent } from "../contest/log.ts";
import type { NumberedEvent } from "../contest/overview.ts";
import type { Database } from "./database.ts";

interface LogRow {
  readonly number: number;
  readonly at: number;
  readonly deed: string;
}

/** A write blocks the thread. Written as they come, a crowd's deeds would leave it no time to read requests. */
const MILLISECONDS_TO_GATHER = 10;

const eventOf = ({ number, at, deed }: LogRow): NumberedEvent => ({ number, at, ...JSON.parse(deed) });

/** Writes the log. The ledger hears of a deed only once it is on disk, so nobody is told what a crash could undo. */
export class Journal {
  /** By their JSON, so that a double click waits for one write. */
  private waiting = new Map<string, LogEvent>();
  private written: Promise<void> | undefined;
  private latest = 0;

  constructor(
    private readonly database: Database,
    readonly ledger: Ledger,
    private readonly clock: () => number = Date.now,
  ) {
    for (const row of database.rows<LogRow>("SELECT * FROM log ORDER BY number")) {
      ledger.apply(eventOf(row));
      this.latest = Math.max(this.latest, row.at);
    }
  }

  /** The server's clock. If the machine's is set back, this one waits for it. */
  now(): number {
    this.latest = Math.max(this.latest, this.clock());
    return this.latest;
  }

  /** Deeds that come together share one wait for the disk. */
  append(deed: Deed, at = this.now()): Promise<void> {
    const text = JSON.stringify(deed);
    if (!this.waiting.has(text)) this.waiting.set(text, { ...deed, at });
    this.written ??= new Promise((resume) => setTimeout(resume, MILLISECONDS_TO_GATHER)).then(() => {
      const events = [...this.waiting.values()];
      this.waiting = new Map();
      this.written = undefined;
      this.write(events);
    });
    return this.written;
  }

  /** For a deed that must reach the disk together with changes to other tables, and before anything else happens. */
  appendWith(deed: Deed, changes: () => void): void {
    this.write([{ ...deed, at: this.now() }], changes);
  }

  /** The latest events below a number, newest first, of everyone or of one entrant. */
  before(number: number, limit: number, entrant?: number): NumberedEvent[] {
    const sql = `SELECT * FROM log WHERE number < ?1 AND (?3 IS NULL OR deed ->> 'entrant' = ?3
      OR (deed ->> 'kind' = 'grant' AND ?3 IN (SELECT value FROM json_each(deed, '$.entrants'))))
      ORDER BY number DESC LIMIT ?2`;
    return this.database.rows<LogRow>(sql, number, limit, entrant ?? null).map(eventOf);
  }

  private write(events: readonly LogEvent[], changes?: () => void): void {
    this.database.transaction(() => {
      for (const { at, ...deed } of events)
        this.database.run("INSERT INTO log (at, deed) VALUES (?, ?)", at, JSON.stringify(deed));
      changes?.();
    });
    for (const event of events) this.ledger.apply(event);
  }
}
