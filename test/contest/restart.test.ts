import { once } from "node:events";
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import Libsql from "libsql";
import { expect, test } from "vitest";
import {
  contestFile,
  ORGANISER_PASSWORD,
  openNow,
  overHttp,
  samplePuzzle,
  serveContest,
  visitor,
} from "../support/contest.ts";

const edit = (path, from, to) => writeFileSync(path, readFileSync(path, "utf8").replace(from, to));
const beside = (path, ending) => path.replace(/yaml$/, ending);

test("after kill -9 in mid-contest, every acknowledged entry is there and the timers are right", async () => {
  const path = contestFile(openNow());
  let server = await serveContest(["serve", path]);
  const people = [1, 2, 3, 4, 5, 6].map(() => visitor(overHttp(() => server.address)));
  await Promise.all(people.map((person, i) => person.register(`Entrant ${i}`)));
  const starts = await Promise.all(people.map(async (person) => (await person.post("start")).json));
  const acknowledged = people.map(() => []);
  for (const round of [1, 2, 3]) {
    let heard = 0;
    const burst = async (person, i) => {
      for (let n = 0; n < 50; n++) {
        const key = `${1000 * round + n}`;
        const { verdict } = await person.enter(4, key);
        if (verdict) acknowledged[i].push(key);
        if (++heard === 20 * round) void server.stop("SIGKILL");
      }
    };
    const outcomes = await Promise.allSettled(people.map(burst));
    expect(outcomes.map(({ status }) => status)).toContain("rejected");
    await server.stop("SIGKILL");
    server = await serveContest(["serve", path]);
  }
  expect(acknowledged.flat().length).toBeGreaterThanOrEqual(120);
  for (const [i, person] of people.entries()) {
    const { you, password } = (await person.get("contest")).json;
    expect({ started: you.started, ends: you.ends, password }).toEqual(starts[i]);
    expect(you.results[3].wrong).toEqual(expect.arrayContaining(acknowledged[i]));
  }
});

test("a database is refused for other puzzles, and for other terms unless asked", async () => {
  const nurikabe = readFileSync(samplePuzzle("no-touch-nurikabe-1"), "utf8");
  const puzzles = [{ file: "one.yaml", points: 100 }];
  const path = contestFile({ ...openNow(), puzzles }, { "one.yaml": nurikabe });
  const one = path.replace("contest.yaml", "one.yaml");
  let server = await serveContest(["serve", path]);
  const ada = visitor(overHttp(() => server.address));
  await ada.register("Ada");
  const { started, password } = (await ada.post("start")).json;
  await expect(serveContest(["serve", path])).rejects.toThrow(/status 2: .*being served already/);
  expect(await server.stop("SIGTERM")).toEqual([0, null]);

  cpSync(samplePuzzle("no-touch-nurikabe-2"), one);
  await expect(serveContest(["serve", path])).rejects.toThrow(/status 2: .*Puzzle 1 \(.*one.yaml:1\) is not the one/);
  writeFileSync(one, nurikabe.replace(/^key: .*/m, "key: [r3, c3]"));
  await expect(serveContest(["serve", path])).rejects.toThrow(/key lines differ/);
  writeFileSync(one, `# Reworded\ntitle: New title\n${nurikabe}`);
  writeFileSync(beside(path, "password"), "another");
  await expect(serveContest(["serve", path])).rejects.toThrow(/holds another password/);
  rmSync(beside(path, "password"));
  edit(path, "minutes: 60", "minutes: 90");
  await expect(serveContest(["serve", path])).rejects.toThrow(/changes minutes from 60 to 90.*--regrade/);

  server = await serveContest(["serve", path, "--regrade"]);
  expect((await ada.get("contest")).json).toMatchObject({ password, you: { ends: started + 90 * 60_000 } });
});

test("the organiser's password is made once, and a backup can be served", async () => {
  const path = contestFile(openNow());
  let server = await serveContest(["serve", path], {});
  const [, password] = server.output.match(/Password: +(\S{23}) /);
  const [organiser, ada] = [1, 2].map(() => visitor(overHttp(() => server.address)));
  expect((await organiser.post("organiser/sign-in", { password })).status).toBe(200);
  await ada.register("Ada");
  await ada.post("start");
  await ada.enter(4, "1");
  expect((await ada.get("/booklets/puzzles.pdf?paper=letter")).text).toMatch(/^%PDF.*\/AESV3/s);
  writeFileSync(beside(path, "backup"), (await organiser.get("organiser/backup")).body);
  if (process.platform !== "win32")
    expect(["sqlite", "password"].map((ending) => statSync(beside(path, ending)).mode & 0o077)).toEqual([0, 0]);
  await server.stop();

  server = await serveContest(["serve", path, "--database", beside(path, "backup")], {});
  expect(server.output).not.toContain(password);
  expect((await organiser.get("organiser/overview")).json.entrants).toMatchObject([{ name: "Ada", mistakes: 1 }]);
  await server.stop();

  server = await serveContest(["serve", path]);
  expect((await organiser.get("organiser/overview")).status).toBe(401);
  expect((await organiser.post("organiser/sign-in", { password: ORGANISER_PASSWORD })).status).toBe(200);
});

test("a server that is killed before the window closes publishes nothing when it is back", async () => {
  const path = contestFile({ ...openNow(), puzzles: [{ file: samplePuzzle("short-answer-1"), points: 25 }] });
  let server = await serveContest(["serve", path]);
  const [organiser, ada] = [1, 2].map(() => visitor(overHttp(() => server.address)));
  await organiser.post("organiser/sign-in", { password: ORGANISER_PASSWORD });
  await ada.register("Ada");
  const { started } = (await ada.post("start")).json;
  await server.stop("SIGKILL");
  const closes = Date.now() + 100;
  edit(path, /^closes: .*/m, `closes: ${new Date(closes).toISOString()}`);
  await sleep(100);
  server = await serveContest(["serve", path, "--regrade"]);
  expect((await ada.get("/booklets/solutions.pdf")).status).toBe(403);
  const { owed } = (await organiser.get("organiser/overview")).json;
  expect(owed).toMatchObject([{ name: "Ada", ranOut: true }]);
  expect(owed[0].owedSeconds).toBeLessThanOrEqual(Math.ceil((closes - started) / 1000));
});

test("a silent socket does not outlast SIGTERM, and booklets are printed again only for a change", async () => {
  const path = contestFile(openNow());
  let server = await serveContest(["serve", path]);
  const ada = visitor(overHttp(() => server.address));
  await ada.register("Ada");
  // Each encryption has a salt of its own.
  const booklet = async () => (await ada.get("/booklets/puzzles.pdf")).body;
  const first = await booklet();
  for (const said of ["", "POST /api/start HTTP/1.1\r\nHost: local"]) {
    const socket = connect(Number(new URL(server.address).port), "127.0.0.1").on("error", () => undefined);
    await once(socket, "connect");
    socket.write(said);
  }
  expect(await server.stop("SIGTERM")).toEqual([0, null]);
  server = await serveContest(["serve", path]);
  expect((await booklet()).equals(first)).toBe(true);
  await server.stop();
  edit(path, "Small test", "Smaller test");
  server = await serveContest(["serve", path]);
  expect((await booklet()).equals(first)).toBe(false);
});

test.each([
  ["a later version's", "PRAGMA application_id = 0x47726477; PRAGMA user_version = 99", /A later Gridwright/],
  ["another program's", "CREATE TABLE recipes (name)", /another program's database/],
  ["no database", undefined, /not a database/],
])("a file that is %s is refused and left as it is", async (_, sql, cause) => {
  const path = contestFile(openNow());
  const database = beside(path, "sqlite");
  if (sql) new Libsql(database).exec(sql);
  else writeFileSync(database, "Some notes of mine, long enough to be taken for a header.".repeat(9));
  const before = readFileSync(database);
  await expect(serveContest(["serve", path])).rejects.toThrow(cause);
  expect(readFileSync(database).equals(before)).toBe(true);
});
