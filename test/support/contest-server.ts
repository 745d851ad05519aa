import { onTestFinished } from "vitest";
import { ORGANISER } from "../../src/server/accounts.ts";
import { contestServer } from "../../src/server/contest-server.ts";
import { Database } from "../../src/server/database.ts";
import { officeOn } from "../../src/server/store.ts";
import { contestFile, MINUTE, OPENS, ORGANISER_PASSWORD, proven, visitor } from "./contest.ts";

export const BOOKLET_PASSWORD = "booklet-secret";

/** `now` is the true time, and the machine's clock is `wrongBy` some milliseconds. */
export function testClock() {
  const clock = { now: OPENS - MINUTE, wrongBy: 0 };
  return { clock, clocks: { machine: () => clock.now + clock.wrongBy, monotonic: () => clock.now - OPENS } };
}

/** A server in this process, with a clock that the test sets. Time that passes is no outage unless the test says so. */
export async function running(changes = {}, options = {}) {
  const path = contestFile(changes);
  const contest = await proven(path);
  const { clock, clocks } = testClock();
  const database = Database.open(`${path}.sqlite`);
  let app = null;
  const start = async (terms = {}, flags = {}) => {
    const settings = { clocks, longestSilence: options.longestSilence ?? Infinity, ...flags };
    server.store = officeOn(database, { ...contest, ...terms }, settings);
    const booklets = async (kind) => Buffer.from(kind);
    const defaults = { host: "localhost", bookletPassword: BOOKLET_PASSWORD, booklets };
    app = await contestServer(server.store, { ...defaults, ...options });
  };
  const someone = (remoteAddress = "127.0.0.1") =>
    visitor(async (request) => {
      const { statusCode, headers, rawPayload } = await app.inject({ ...request, remoteAddress });
      return { status: statusCode, headers, body: rawPayload };
    });
  const server = {
    ...{ clock, contest, someone, database: `${path}.sqlite` },
    store: undefined,
    keys: contest.puzzles.map(({ keys }) => keys[0]),
    async starter(name) {
      const entrant = someone();
      await entrant.register(name);
      clock.now = Math.max(clock.now, OPENS);
      await entrant.post("start");
      const solveAll = async () => {
        for (const [i, key] of server.keys.entries()) await entrant.enter(i + 1, key);
      };
      return { ...entrant, solveAll, own: async () => (await entrant.get("contest")).json.you };
    },
    async organiser() {
      await server.store.accounts.setPassword(ORGANISER, ORGANISER_PASSWORD);
      const organiser = someone();
      await organiser.post("organiser/sign-in", { password: ORGANISER_PASSWORD });
      return {
        ...organiser,
        rule: async (url, body) => (await organiser.post(`organiser/${url}`, body)).json,
        overview: async () => (await organiser.get("organiser/overview")).json,
      };
    },
    /** It dies now, and is started again later. */
    async downFor(milliseconds, { terms = {}, wrongBy = clock.wrongBy, ...flags } = {}) {
      server.store.watch.look();
      await app.close();
      Object.assign(clock, { now: clock.now + milliseconds, wrongBy });
      await start(terms, flags);
    },
  };
  await start();
  onTestFinished(() => app.close().then(() => database.close()));
  return server;
}

export const ADDRESSES = [
  ...["contest", "puzzles", "ranking", "ranking.csv"],
  ...["/booklets/puzzles.pdf", "/booklets/solutions.pdf"],
];
export const statuses = (who) => Promise.all(ADDRESSES.map(async (url) => (await who.get(url)).status));
