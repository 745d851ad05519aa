import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { loadContest, provenContest } from "../src/cli/contest-files.ts";
import type { ProvenContest } from "../src/contest/contest.ts";
import type { ContestView } from "../src/contest/views.ts";
import { GENRES } from "../src/genres/index.ts";
import { range } from "../src/grid/lists.ts";
import { Random } from "../src/grid/random.ts";
import { ORGANISER } from "../src/server/accounts.ts";
import { openOffice } from "../src/server/office.ts";
import { hashOf } from "../src/server/secrets.ts";
import { quantile, table } from "./figures.ts";

const ENTRANTS = 2000;
const ENTRIES_A_SECOND = 500;
const SECONDS = 40;
/** As the pages do. */
const [ENTRANT_LOOKS_EVERY, ORGANISER_LOOKS_EVERY] = [15, 5];

/** Reads each request and says `{}`: what the machine and the client cost by themselves. */
const IDLE_SERVER = `const server = require("node:http").createServer({ keepAliveTimeout: 72000 }, (request, response) =>
  request.resume().on("end", () => response.end("{}"))).listen(0, "127.0.0.1", () => console.log("http://127.0.0.1:" + server.address().port + "/"));`;

interface Client {
  readonly cookie: string;
  /** Each has connections of its own, as a browser does. */
  readonly agent: Agent;
}

interface Sent {
  readonly entrant: number;
  readonly puzzle: number;
  readonly key: string;
  readonly isRight: boolean;
}

function ask(address: string, { cookie, agent }: Client, path: string, body?: object): Promise<string> {
  return new Promise((resolve, reject) => {
    const headers = { cookie, ...(body && { "content-type": "application/json" }) };
    const sent = request(`${address}api/${path}`, { agent, headers, method: body ? "POST" : "GET" }, (response) => {
      const chunks: Buffer[] = [];
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("end", () =>
        response.statusCode === 200
          ? resolve(`${Buffer.concat(chunks)}`)
          : reject(new Error(`${Buffer.concat(chunks)}`)),
      );
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

async function withServer<Result>(
  args: readonly string[],
  work: (address: string) => Promise<Result>,
): Promise<Result> {
  const child: ChildProcess = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  try {
    const [output] = await Promise.race([once(child.stdout ?? child, "data"), ended]);
    const address = /http:\S+/.exec(`${output}`)?.[0];
    if (!address) throw new Error("The server did not start.");
    return await work(address);
  } finally {
    child.kill("SIGKILL");
    await ended;
  }
}

/** Writes a database in which everyone is signed in, since hashing all their passwords would take minutes. */
async function enrol(contest: ProvenContest, database: string): Promise<{ organiser: Client; entrants: Client[] }> {
  const { accounts, id, database: draft } = openOffice(`${database}.draft`, contest);
  const hash = await hashOf("the same for all");
  const client = (role: string, account: number): Client => ({
    cookie: `${role}-${id}=${accounts.openSession(account)}`,
    agent: new Agent({ keepAlive: true }),
  });
  await accounts.setPassword(ORGANISER, "the organiser's");
  const entrants = range(ENTRANTS).map((i) => client("entrant", accounts.enrol({ name: `Entrant ${i}` }, hash)));
  const organiser = client("organiser", ORGANISER);
  draft.run("VACUUM INTO ?", database);
  draft.close();
  return { organiser, entrants };
}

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

/** Starts each piece of work at its moment, whether or not earlier ones have ended, and times it from that moment. */
async function paced(count: number, work: (i: number) => Promise<unknown>): Promise<number[]> {
  const start = performance.now();
  const timings: Promise<number>[] = [];
  for (let i = 0; i < count; i++) {
    const due = start + (1000 * SECONDS * i) / count;
    while (performance.now() < due) await sleep(due - performance.now());
    timings.push(
      work(i).then(
        () => performance.now() - due,
        () => Number.NaN,
      ),
    );
  }
  return Promise.all(timings);
}

export async function measureContest(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-load-"));
  try {
    execFileSync(process.execPath, ["dist/cli.js", "contest", "init", folder]);
    const path = join(folder, "contest.yaml");
    const contest = await provenContest(loadContest(path, GENRES), 60);
    const { organiser, entrants } = await enrol(contest, join(folder, "contest.sqlite"));
    const entries = entriesFor(contest);
    const inTurns = async <Result>(work: (client: Client) => Promise<Result>): Promise<Result[]> => {
      const results: Result[] = [];
      for (let i = 0; i < ENTRANTS; i += 100)
        results.push(...(await Promise.all(entrants.slice(i, i + 100).map(work))));
      return results;
    };
    const load = async (address: string): Promise<number[]> => {
      await inTurns((client) => ask(address, client, "start", {}));
      const [timings] = await Promise.all([
        paced(entries.length, (i) =>
          ask(address, entrants[entries[i].entrant], "entries", { puzzle: entries[i].puzzle, key: entries[i].key }),
        ),
        paced(Math.round((SECONDS * ENTRANTS) / ENTRANT_LOOKS_EVERY), (i) =>
          ask(address, entrants[i % ENTRANTS], "contest"),
        ),
        paced(SECONDS / ORGANISER_LOOKS_EVERY, () => ask(address, organiser, "organiser/overview")),
      ]);
      return timings;
    };
    const serve = ["dist/cli.js", "contest", "serve", path, "--port", "0", "--host", "127.0.0.1"];
    const floor = await withServer(["-e", IDLE_SERVER], load);
    const ours = await withServer(serve, load);
    const views = await withServer(serve, (address) =>
      inTurns(async (client): Promise<ContestView> => JSON.parse(await ask(address, client, "contest"))),
    );
    const lost = entries.filter(({ entrant, puzzle, key, isRight }, i) => {
      const result = views[entrant].you?.results[puzzle - 1];
      return !Number.isNaN(ours[i]) && (isRight ? result?.finished === undefined : !result?.wrong.includes(key));
    });

    const title = `Contest: ${ENTRANTS} entrants, ${ENTRIES_A_SECOND} entries a second for ${SECONDS} s`;
    const row = table(title, [
      "server",
      "answered",
      "failed",
      "lost after kill -9",
      "median, ms",
      "p99, ms",
      "most, ms",
      "p99 over idle",
    ]);
    for (const timings of [floor, ours]) {
      const answered = timings.filter((ms) => !Number.isNaN(ms));
      const counts = [answered.length, timings.length - answered.length, timings === ours ? lost.length : "-"].map(
        String,
      );
      const figures = [0.5, 0.99, 1].map((share) => quantile(answered, share));
      row([
        timings === ours ? "Gridwright" : "one that does nothing",
        ...counts,
        ...figures,
        figures[1] / quantile(floor, 0.99),
      ]);
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
