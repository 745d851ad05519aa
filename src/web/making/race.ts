// How long a search takes depends much on its seed, so the first of several is far sooner than one alone.

/** One search, under way or over. */
export interface Runner<Result> {
  readonly result: Promise<Result>;
  /** Does nothing once it is over. */
  stop(): void;
}

export interface Field<Result> {
  /** Starts a search with a seed of its own. */
  readonly start: () => Runner<Result>;
  /** How many may run. */
  readonly size: number;
  /** One that has begun already. */
  readonly first?: Runner<Result>;
  /** False for a result that another seed may better. */
  readonly wins?: (result: Result) => boolean;
}

/** A worker could not start, or died. That says nothing about its search. */
export class WorkerFault extends Error {}

/** Most puzzles take less than this, and then cost no second worker. */
const MILLISECONDS_OF_HEAD_START = 250;

/** The first result that wins. If none does, the first lesser one, or else the most telling error. No runner outlives it. */
export async function race<Result>(signal: AbortSignal, field: Field<Result>): Promise<Result> {
  const { start, size, first, wins = () => true } = field;
  const runners: Runner<Result>[] = [];
  const [lesser, errors]: [Result[], unknown[]] = [[], []];
  const over = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    return await new Promise<Result>((resolve, reject) => {
      const lose = (): void => {
        if (lesser.length + errors.length < size) fill();
        else if (lesser.length > 0) resolve(lesser[0]);
        else reject(errors.find((error) => !(error instanceof WorkerFault)) ?? errors[0]);
      };
      const enter = (runner: Runner<Result>): void => {
        runners.push(runner);
        runner.result.then(
          (result) => (wins(result) ? resolve(result) : lesser.push(result) && lose()),
          (error: unknown) => errors.push(error) && lose(),
        );
      };
      const fill = (): void => {
        while (runners.length < size && !over.signal.aborted) enter(start());
      };
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: over.signal });
      enter(first ?? start());
      timer = setTimeout(fill, MILLISECONDS_OF_HEAD_START);
    });
  } finally {
    over.abort();
    clearTimeout(timer);
    for (const runner of new Set([first, ...runners])) runner?.stop();
  }
}
