import { range } from "../src/base/lists.ts";
import { Random } from "../src/base/random.ts";
import type { LogEvent } from "../src/contest/log.ts";
import type { ContestStore } from "../src/server/store.ts";
import { quantile, table } from "./figures.ts";
import { ask, timeOf, withServer } from "./http.ts";
import { withContest } from "./served-contest.ts";

const ENTRANTS = 20_000;
const REQUESTS = 15;

/** Everyone solves half of the puzzles, and then ends their time. */
function play({ ledger, journal, clock }: ContestStore): void {
  const [random, now] = [new Random("ranking"), clock.now()];
  const events = [...ledger.entrants.keys()].flatMap((entrant): LogEvent[] => {
    const solved = ledger.contest.puzzles.filter(() => random.chance(0.5));
    return [
      { kind: "start", entrant, at: now - 3_600_000 },
      ...solved.map(({ number, keys }): LogEvent => {
        return { kind: "entry", entrant, puzzle: number, key: keys[0], at: now - random.int(1, 3_500_000) };
      }),
      { kind: "stop", entrant, at: now },
    ];
  });
  journal.write(events);
}

export const measureRanking = (): Promise<void> =>
  withContest(
    ENTRANTS,
    ({ entrants: [client], serve }) =>
      withServer(serve, async (address) => {
        const row = table(`The ranking of ${ENTRANTS} entrants`, [
          "request",
          "kB",
          "whole, in bytes, over it",
          "median, ms",
        ]);
        const [whole, page] = [`${address}api/ranking`, `${address}api/ranking?count=100`];
        const packed = { "accept-encoding": "br, gzip" };
        const { body: plain } = await ask(whole, client);
        const known = { ...packed, "if-none-match": (await ask(page, client)).headers.etag };
        for (const [name, url, headers] of [
          ["whole", whole, {}],
          ["whole, compressed", whole, packed],
          ["as the page asks", page, packed],
          ["the same, unchanged", page, known],
        ] as const) {
          const times: number[] = [];
          for (const _ of range(REQUESTS)) times.push(await timeOf(ask(url, client, undefined, headers)));
          const { length } = (await ask(url, client, undefined, headers)).body;
          row([name, length / 1000, length > 0 ? plain.length / length : "-", quantile(times, 0.5)]);
        }
      }),
    play,
  );
