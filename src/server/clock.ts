import type { Database } from "./database.ts";

/** In milliseconds. */
export interface Clocks {
  /** Since 1970. It can be set, and can be wrong. */
  machine(): number;
  /** Since any moment. It is never set. */
  monotonic(): number;
}

export const REAL_CLOCKS: Clocks = { machine: () => Date.now(), monotonic: () => performance.now() };

/** A sign of life, as it is stored. */
export interface Pulse {
  readonly at: number;
  /** How far the machine's clock was ahead of the contest's. */
  readonly ahead: number;
}

/** The last moment at which a database is known to have been served. One of version 1 has only its log to go by. */
export function lastPulse(database: Database): (Pulse & { readonly guessed?: true }) | undefined {
  const [logged] = database.rows<{ at: number }>("SELECT at FROM log ORDER BY number DESC LIMIT 1");
  const stored = database.setting("pulse");
  if (stored === undefined) return logged && { at: logged.at, ahead: 0, guessed: true };
  const { at, ahead }: Pulse = JSON.parse(stored);
  return { at: Math.max(at, logged?.at ?? at), ahead };
}

/** The contest's clock. It takes the time from the machine once, and then counts by the monotonic clock. */
export class ContestClock {
  private origin: number;

  constructor(
    private readonly clocks: Clocks,
    last?: Pulse,
  ) {
    const machine = clocks.machine();
    // A wrong clock may or may not have been put right meanwhile. The earlier reading costs nobody time.
    const readings = last ? [machine, machine - last.ahead].filter((reading) => reading >= last.at) : [machine];
    this.origin = (readings.length > 0 ? Math.min(...readings) : (last?.at ?? machine)) - clocks.monotonic();
  }

  now(): number {
    return Math.round(this.origin + this.clocks.monotonic());
  }

  /** How far the machine's clock is ahead of this one. */
  ahead(): number {
    return this.clocks.machine() - this.now();
  }

  move(milliseconds: number): void {
    this.origin += milliseconds;
  }
}
