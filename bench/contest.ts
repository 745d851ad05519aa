import { range } from "../src/base/lists.ts";
import { Random } from "../src/base/random.ts";
import type { ProvenContest } from "../src/contest/contest.ts";
import type { ContestView } from "../src/contest/views.ts";
import { quantile, table } from "./figures.ts";
import { ask, type Client, newClient, paced, timeOf, withServer } from "./http.ts";
import { type ServedContest, withContest } from "./served-contest.ts";

const ENTRANTS = 2000;
const ENTRIES_A_SECOND = 500;
const ARRIVALS = 300;
const SECONDS = 60;
/** As the pages do. */
const [ENTRANT_LOOKS_EVERY, ORGANISER_LOOKS_EVERY] = [15, 5];

/** Reads each request and says `{}`: what the machine and the client cost by themselves. */
const IDLE_SERVER = `const server = require("node:http").createServer({ keepAliveTimeout: 72000 }, (request, response) =>
  request.resume().on("end", () => response.end("{}"))).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port + "/"));`;

interface Sent {
  readonly entrant: number;
  readonly puzzle: number;
  readonly key: string;
  readonly isRight: boolean;
}

const STEPS = ["register", "sign-in", "puzzle booklet", "Start"] as const;

/** Milliseconds for each request of a kind, and NaN for one that failed. */
type Timings = Readonly<Record<string, readonly number[]>>;

/** Every entry is new, so that each needs a write. A third are wrong. */
function entriesFor({ puzzles }: ProvenContest): Sent[] {
  const random = new Random("load");
  const order = random.shuffled(range(ENTRANTS));
  return range(SECONDS * ENTRIES_A_SECOND).map((i) => {
    const entrant = order[i % ENTRANTS];
    const { number, keys } = puzzles[(entrant + Math.floor(i / ENTRANTS)) % puzzles.length];
    const isRight = i % 3 > 0;
    return { entrant, puzzle: number, isRight, key: isRight ? keys[0] : keys[0].replace(/\d/g, "9") };
  });
}

async function inTurns<Result>(
  clients: readonly Client[],
  work: (client: Client) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let i = 0; i < clients.length; i += 100)
    results.push(...(await Promise.all(clients.slice(i, i + 100).map(work))));
  return results;
}

/** A newcomer takes the `STEPS`, one after another. */
async function arrive(address: string, i: number, due: number): Promise<number[]> {
  const [client, account] = [newClient(), { name: `Newcomer ${i}`, password: `password ${i}` }];
  return [
    await timeOf(ask(`${address}api/register`, client, account), due),
    await timeOf(ask(`${address}api/sign-in`, client, account)),
    await timeOf(ask(`${address}booklets/puzzles.pdf?paper=${i % 2 ? "letter" : "a4"}`, client)),
    await timeOf(ask(`${address}api/start`, client, {})),
  ];
}

async function load(address: string, { entrants, organiser }: ServedContest, entries: Sent[]): Promise<Timings> {
  const api = `${address}api`;
  await inTurns(entrants, (client) => ask(`${api}/start`, client, {}));
  const [entry, arrivals] = await Promise.all([
    paced(entries.length, SECONDS, (i, due) => {
      const { entrant, puzzle, key } = entries[i];
      return timeOf(ask(`${api}/entries`, entrants[entrant], { puzzle, key }), due);
    }),
    paced(ARRIVALS, SECONDS, (i, due) => arrive(address, i, due)),
    paced(Math.round((SECONDS * ENTRANTS) / ENTRANT_LOOKS_EVERY), SECONDS, (i) =>
      timeOf(ask(`${api}/contest`, entrants[i % ENTRANTS])),
    ),
    paced(SECONDS / ORGANISER_LOOKS_EVERY, SECONDS, () => timeOf(ask(`${api}/organiser/overview`, organiser))),
  ]);
  return { entry, ...Object.fromEntries(STEPS.map((step, i) => [step, arrivals.map((times) => times[i])])) };
}

export const measureContest = (): Promise<void> =>
  withContest(ENTRANTS, async (served) => {
    const { contest, entrants, serve } = served;
    const entries = entriesFor(contest);
    const floor = await withServer(["-e", IDLE_SERVER], (address) => load(address, served, entries));
    const ours = await withServer(serve, (address) => load(address, served, entries));
    const views = await withServer(serve, (address) =>
      inTurns(
        entrants,
        async (one): Promise<ContestView> => JSON.parse(`${(await ask(`${address}api/contest`, one)).body}`),
      ),
    );
    const lost = entries.filter(({ entrant, puzzle, key, isRight }, i) => {
      const result = views[entrant].you?.results[puzzle - 1];
      return !Number.isNaN(ours.entry[i]) && (isRight ? result?.finished === undefined : !result?.wrong.includes(key));
    });

    const title = `Contest: for ${SECONDS} s, ${ENTRANTS} entrants send ${ENTRIES_A_SECOND} entries a second, and ${ARRIVALS} more arrive`;
    const row = table(title, ["request", "answered", "failed", "median, ms", "p99, ms", "most, ms", "p99 over idle"]);
    const answered = (timings: readonly number[]): number[] => timings.filter((ms) => !Number.isNaN(ms));
    for (const [name, all] of Object.entries(ours)) {
      const times = answered(all);
      const figures = [0.5, 0.99, 1].map((share) => quantile(times, share));
      const ratio = figures[1] / quantile(answered(floor[name]), 0.99);
      row([name, `${times.length}`, `${all.length - times.length}`, ...figures, ratio]);
    }
    console.log(`\nAcknowledged entries that were lost after kill -9: ${lost.length}`);
  });
