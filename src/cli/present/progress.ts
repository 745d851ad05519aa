const QUIET_MILLISECONDS = 300;
/** In a log each report is a line of its own, so they are rare. */
const LOG_MILLISECONDS = 5000;

let detail = "";

/** Adds a few words about the puzzle in hand to the next reports on a terminal. */
export function showDetail(text: string): void {
  detail = `; ${text}`;
}

/** Shows on standard error how far a batch has got, once it has run long enough for anyone to wonder. */
export class BatchProgress {
  private readonly start = performance.now();
  private readonly timer: NodeJS.Timeout;
  private done = 0;
  private showing = false;

  constructor(private readonly total: number) {
    const interval = process.stderr.isTTY ? QUIET_MILLISECONDS : LOG_MILLISECONDS;
    this.timer = setInterval(() => this.show(), interval).unref();
  }

  advance(): void {
    this.done++;
    detail = "";
  }

  /** Makes way for other output. */
  clear(): void {
    if (this.showing) process.stderr.write("\r\x1b[K");
    this.showing = false;
  }

  stop(): void {
    clearInterval(this.timer);
    this.clear();
  }

  private show(): void {
    const seconds = `${Math.floor((performance.now() - this.start) / 1000)} s`;
    if (process.stderr.isTTY) {
      process.stderr.write(
        `\r\x1b[K${this.total > 1 ? `${this.done} of ${this.total} puzzles done` : "Working"}, ${seconds}${detail}`,
      );
      this.showing = true;
    } else if (this.total > 1) process.stderr.write(`${this.done} of ${this.total} puzzles done, ${seconds}\n`);
  }
}
