import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLOSES, MINUTE, OPENS } from "../support/contest.ts";
import { ADDRESSES, BOOKLET_PASSWORD, running, statuses } from "../support/contest-server.ts";

const allSeenBy = async (who) =>
  (await Promise.all(ADDRESSES.map((url) => who.get(url)))).map(({ text }) => text).join();

describe("what may be seen", () => {
  test("grows with Start, with the end of one's time, and with the window's", async () => {
    const { clock, someone, keys, contest } = await running();
    const [stranger, ada] = [someone(), someone()];
    await ada.register("Ada");
    expect((await ada.post("start")).json.code).toBe("not-open");
    clock.now = OPENS;
    expect(await statuses(stranger)).toEqual([200, 403, 403, 403, 401, 403]);
    expect(await statuses(ada)).toEqual([200, 403, 403, 403, 200, 403]);
    expect(await allSeenBy(ada)).not.toMatch(/booklet-secret|grid|rectangles/);
    expect((await ada.enter(1, keys[0])).code).toBe("not-started");

    expect((await ada.post("start")).json).toEqual({
      started: OPENS,
      ends: OPENS + 60 * MINUTE,
      password: BOOKLET_PASSWORD,
    });
    expect(await statuses(ada)).toEqual([200, 200, 403, 403, 200, 403]);
    clock.now += 60 * MINUTE;
    expect(await statuses(ada)).toEqual([200, 200, 200, 200, 200, 403]);
    expect(await statuses(stranger)).toEqual([200, 403, 403, 403, 401, 403]);
    const { puzzles } = (await ada.get("puzzles")).json;
    expect(
      puzzles.map(({ file }) =>
        Object.keys(file ?? {})
          .sort()
          .join(),
      ),
    ).toEqual(["format,genre,grid,key", "format,genre,grid,key,symmetry", "example,format,genre,grid,key", ""]);
    const secrets = [...keys.map((key) => JSON.stringify(key)), contest.puzzles[2].restriction, '"variant"', '"meta"'];
    const seen = await allSeenBy(ada);
    expect(secrets.filter((secret) => seen.includes(secret))).toEqual([]);

    clock.now = CLOSES;
    expect(await statuses(stranger)).toEqual([200, 200, 200, 200, 200, 200]);
    expect((await stranger.get("puzzles")).json.puzzles.map((puzzle) => puzzle.keys[0])).toEqual(keys);
    expect((await stranger.register("Late")).json.code).toBe("closed");
  });

  test("stays hidden while granted time runs past the window", async () => {
    const server = await running();
    const organiser = await server.organiser();
    server.clock.now = CLOSES - MINUTE;
    const ada = await server.starter("Ada");
    await organiser.post("organiser/grant", { entrants: "running", seconds: 300 });
    server.clock.now = CLOSES + MINUTE;
    expect(await statuses(server.someone())).toEqual([200, 403, 403, 403, 401, 403]);
    expect((await ada.enter(1, server.keys[0])).verdict).toBe("right");
    server.clock.now = CLOSES + 5 * MINUTE;
    expect((await server.someone().get("ranking")).json.final).toBe(true);
  });

  test("of notices depends on Start, if the organiser says so", async () => {
    const server = await running();
    const [organiser, ada] = [await server.organiser(), await server.starter("Ada")];
    await organiser.post("organiser/notice", { text: "Welcome" });
    await organiser.post("organiser/notice", { text: "r1c1 is a 4", startedOnly: true });
    const notices = async (who) => (await who.get("contest")).json.notices.map(({ text }) => text);
    expect([await notices(server.someone()), await notices(ada)]).toEqual([["Welcome"], ["Welcome", "r1c1 is a 4"]]);
  });
});

describe("entries", () => {
  test("are graded at once, and count once however often they come", async () => {
    const { starter, keys, store } = await running();
    const ada = await starter("Ada");
    expect((await ada.enter(1, "1")).code).toBe("malformed");
    const clicks = await Promise.all([1, 2, 3].map(() => ada.enter(1, ["1", "1"])));
    expect(clicks.map(({ worth }) => worth)).toEqual([90, 90, 90]);
    expect(await ada.enter(1, "１; 1")).toMatchObject({ verdict: "repeated", worth: 90, total: 0 });
    expect(await ada.enter(1, keys[0])).toMatchObject({ verdict: "right", worth: 90, total: 90 });
    expect(await ada.enter(1, keys[0])).toMatchObject({ verdict: "right", total: 90 });
    expect(await ada.enter(1, "2, 2")).toMatchObject({ verdict: "finished", total: 90 });
    expect(store.journal.before(100, 100).filter(({ kind }) => kind === "entry")).toHaveLength(2);
  });

  test("that come late get no verdict, and count if time is granted", async () => {
    const server = await running();
    const [organiser, ada] = [await server.organiser(), await server.starter("Ada")];
    await ada.enter(2, server.keys[1]);
    server.clock.now += 60 * MINUTE;
    const [right, wrong] = [await ada.enter(1, server.keys[0]), await ada.enter(3, "1,1,1,1")];
    expect([right.code, right]).toEqual(["late", wrong]);
    expect((await ada.enter(2, server.keys[1])).verdict).toBe("right");
    expect((await ada.get("contest")).json.you.total).toBe(50);
    await organiser.post("organiser/grant", { entrants: [1], seconds: 5 });
    expect((await ada.get("contest")).json.you.total).toBe(150);
  });

  test("end when the entrant stops, who keeps the bonus and sees the ranking", async () => {
    const { starter, keys, clock } = await running();
    const [ada, bo] = [await starter("Ada"), await starter("Bo")];
    clock.now += 29.5 * MINUTE;
    for (const [i, key] of keys.entries()) await ada.enter(i + 1, key);
    expect((await ada.post("start")).json.started).toBe(OPENS);
    await Promise.all([ada.post("stop"), bo.post("stop")]);
    expect((await bo.enter(1, keys[0])).code).toBe("late");
    expect((await ada.get("ranking")).json.entrants).toMatchObject([
      { rank: 1, name: "Ada", total: 555, bonus: 300 },
      { rank: 2, name: "Bo", total: 0 },
    ]);
  });

  test("that the disk refuses are not acknowledged, and cost nothing", async () => {
    const { starter, store } = await running();
    const ada = await starter("Ada");
    const complaints = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => complaints.mockRestore());
    store.database.run("PRAGMA query_only = ON");
    expect((await ada.enter(1, "1, 1")).code).toBe("fault");
    store.database.run("PRAGMA query_only = OFF");
    expect((await ada.get("contest")).json.you.results[0].wrong).toEqual([]);
    expect((await ada.enter(1, "1, 1")).verdict).toBe("wrong");
  });

  test("are limited for each entrant, and not for their neighbours", async () => {
    const { starter } = await running();
    const [ada, bo] = [await starter("Ada"), await starter("Bo")];
    const answers = [];
    for (let i = 0; i < 61; i++) answers.push(await ada.enter(4, `${i}`));
    expect(answers.map(({ code }) => code).slice(-2)).toEqual([undefined, "too-many"]);
    expect((await bo.enter(4, "1")).verdict).toBe("wrong");
  });
});

describe("accounts", () => {
  test("keep no password or token, and set a cookie that scripts and other sites cannot use", async () => {
    const { someone, database } = await running({}, { publicUrl: new URL("https://example.org/test/") });
    const cookie = (await someone().register("Ada")).headers["set-cookie"];
    for (const part of ["HttpOnly", "SameSite=Strict", "Secure", "Path=/test/"]) expect(cookie).toContain(part);
    const stored = readFileSync(database, "latin1");
    expect(stored).toContain("$argon2id$v=19$m=19456,t=2,p=1$");
    for (const secret of ["a long password", cookie.match(/=([^;]+)/)[1]]) expect(stored).not.toContain(secret);
  });

  test("have names that differ by more than case, width or what cannot be seen", async () => {
    const { someone } = await running();
    const race = await Promise.all(["Zoë", "zoe\u0308"].map((name) => someone().register(name)));
    expect(race.map(({ status }) => status).sort()).toEqual([200, 409]);
    const codes = [];
    for (const name of [" ＺOË ", "Z\u200Boë\u202E", "\u200B", "\u3164", "x".repeat(41)])
      codes.push((await someone().register(name)).json.code);
    expect(codes).toEqual(["taken", "taken", "name", "name", "name"]);
    expect((await someone().register("Bo", { password: "short" })).json.code).toBe("password");
  });

  test("need an unused invitation, if the organiser says so", async () => {
    const server = await running({ registration: "invitation" });
    const { codes } = (await (await server.organiser()).post("organiser/invitations", { count: 2 })).json;
    const tried = async (name, invitation) => (await server.someone().register(name, { invitation })).status;
    expect([await tried("Ada", undefined), await tried("Ada", "guess")]).toEqual([403, 403]);
    expect((await Promise.all(["Ada", "Bo"].map((name) => tried(name, codes[0])))).sort()).toEqual([200, 403]);
    expect(await tried("Cy", ` ${codes[1].toUpperCase().replaceAll("-", " ")}`)).toBe(200);
  });

  test("stop a guesser, but neither the room nor the owner elsewhere", async () => {
    const { someone } = await running();
    for (const name of ["Ada", "Bo"]) await someone().register(name);
    const signIn = async (address, name, password) =>
      (await someone(address).post("sign-in", { name, password })).status;
    const guesses = await Promise.all(
      Array.from({ length: 11 }, (_, i) => signIn("10.0.0.1", i % 2 ? "ADA" : "Ada", `${i}`)),
    );
    expect(guesses.sort()).toEqual([...Array(10).fill(401), 429]);
    expect(await signIn("10.0.0.1", "Bo", "a long password")).toBe(200);
    expect(await signIn("10.0.0.2", "Ada", "a long password")).toBe(200);
  });

  test("count a whole IPv6 network as one guesser", async () => {
    const { someone } = await running();
    await someone().register("Ada");
    for (const [url, body] of [
      ["sign-in", { name: "Ada", password: "a guess" }],
      ["organiser/sign-in", { password: "a guess" }],
    ]) {
      const from = async (address) => (await someone(address).post(url, body)).status;
      for (let i = 0; i < 10; i++) await from(`2001:db8:0:1::${i}`);
      expect([await from("2001:DB8:0:1:ffff::"), await from("2001:db8:0:2::1")]).toEqual([429, 401]);
    }
  });

  test("let their owner change the password, which signs out the other devices", async () => {
    const { starter, someone } = await running();
    const [ada, phone] = [await starter("Ada"), someone()];
    await phone.post("sign-in", { name: "Ada", password: "a long password" });
    const change = async (password, newPassword) => (await ada.post("password", { password, newPassword })).json.code;
    expect([await change("a guess", "a longer password"), await change("a long password", "short")]).toEqual([
      "credentials",
      "password",
    ]);
    await change("a long password", "a longer password");
    expect((await ada.own()).name).toBe("Ada");
    expect((await phone.get("contest")).json.signedOut).toBe(true);
    expect((await phone.post("sign-in", { name: "Ada", password: "a longer password" })).status).toBe(200);
  });

  test("are signed out by a reset, and by themselves", async () => {
    const server = await running();
    const [organiser, ada] = [await server.organiser(), await server.starter("Ada")];
    const { password } = (await organiser.post("organiser/password", { entrant: 1 })).json;
    expect((await ada.get("contest")).json.you).toBeUndefined();
    expect((await ada.post("sign-in", { name: "Ada", password: "a long password" })).status).toBe(401);
    const cookie = (await ada.post("sign-in", { name: "Ada", password })).headers["set-cookie"].split(";")[0];
    expect((await ada.get("contest")).json.you.started).toBe(OPENS);
    await ada.post("sign-out");
    expect((await ada.get("contest", { cookie })).json.you).toBeUndefined();
  });
});

describe("guards", () => {
  test("keep the organiser's routes from everyone else, and there is no default password", async () => {
    const { starter, someone } = await running();
    const ada = await starter("Ada");
    const cookie = (await someone().register("Bo")).headers["set-cookie"].split(";")[0].replace("entrant", "organiser");
    for (const headers of [{}, { cookie }]) {
      for (const url of ["overview", "log", "invitations", "backup"])
        expect((await ada.get(`organiser/${url}`, headers)).status).toBe(401);
      for (const url of [
        "notice",
        "accept",
        "void",
        "grant",
        "status",
        "undo",
        "make-up",
        "clock",
        "publish",
        "password",
        "invitations",
      ])
        expect((await ada.post(`organiser/${url}`, {}, headers)).status).toBe(401);
    }
    expect((await ada.post("organiser/sign-in", { password: "" })).status).toBe(401);
  });

  test("refuse other origins, other host names, large bodies and odd ones", async () => {
    const ada = await (await running()).starter("Ada");
    const status = async (body, headers) => (await ada.post("entries", body, headers)).status;
    const entry = { puzzle: 4, key: "1" };
    for (const headers of [
      { origin: "http://localhost:81" },
      { origin: "null" },
      { "sec-fetch-site": "same-site" },
      { host: "example.org" },
    ])
      expect(await status(entry, headers)).toBe(403);
    expect(await status(entry, { "content-type": "text/plain" })).toBe(415);
    expect(await status({ ...entry, key: "1".repeat(20_000) })).toBe(413);
    for (const body of [{ ...entry, key: 1 }, { ...entry, puzzle: 5 }, { ...entry, at: 0 }, null, []])
      expect(await status(body)).toBe(400);
    expect((await ada.post("sign-in", { name: {} })).status).toBe(400);
    expect(await status(entry, { origin: "http://localhost:2600", host: "localhost:2600" })).toBe(200);
    const link = { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" };
    expect((await ada.get("/booklets/instructions.pdf", link)).status).toBe(200);
  });
});

test("the organiser's rulings regrade the ranking, and stand in the log", async () => {
  const server = await running();
  const [organiser, ada, bo] = [await server.organiser(), await server.starter("Ada"), await server.starter("Bo")];
  await ada.enter(1, "1,1");
  await bo.enter(2, server.keys[1]);
  await bo.post("stop");
  const ranking = async () =>
    (await bo.get("ranking")).json.entrants.map(({ rank, name, total }) => `${rank} ${name} ${total}`);
  const after = async (url, body) => {
    expect((await organiser.post(`organiser/${url}`, body)).status).toBe(200);
    return ranking();
  };
  expect(await ranking()).toEqual(["1 Bo 50", "2 Ada 0"]);
  expect((await organiser.get("organiser/overview")).json.puzzles[0].wrongKeys).toEqual([{ key: "1, 1", entrants: 1 }]);
  expect(await after("accept", { puzzle: 1, key: "1 ;1" })).toEqual(["1 Ada 100", "2 Bo 50"]);
  expect(await after("void", { puzzle: 2 })).toEqual(["1 Ada 100", "2 Bo 0"]);
  expect(await after("status", { entrant: 1, status: "unofficial" })).toEqual(["undefined Ada 100", "1 Bo 0"]);
  expect(await after("status", { entrant: 1, status: "disqualified" })).toEqual(["1 Bo 0"]);
  expect((await organiser.post("organiser/accept", { puzzle: 4, key: server.keys[3], accepted: false })).status).toBe(
    409,
  );
  expect((await organiser.post("organiser/grant", { entrants: [9], seconds: 1 })).status).toBe(404);
  await organiser.post("organiser/grant", { entrants: [1], seconds: 1 });
  const kinds = async (query) => (await organiser.get(`organiser/log?${query}`)).json.events.map(({ kind }) => kind);
  expect(await kinds("entrant=1")).toEqual(["grant", "status", "status", "entry", "start", "register"]);
  expect(await kinds("before=3")).toEqual(["start", "register"]);
  expect(() => server.store.database.run("DELETE FROM log")).toThrow(/only grows/);
});

test("the CSV keeps names as text in a spreadsheet", async () => {
  const { starter, clock, someone, keys } = await running();
  await (await starter('=HYPERLINK("x";1),')).enter(1, keys[0]);
  await starter("@Ζωή");
  clock.now = CLOSES;
  const rows = (await someone().get("ranking.csv")).text.split("\r\n");
  expect(rows[0]).toMatch(/^\uFEFF"rank","name",.*"1 No-Touch Nurikabe","1 mistakes"/);
  expect(rows[1]).toMatch(/^1,"'=HYPERLINK\(""x"";1\),",("")?,"official",100,0,0,100,0,/);
  expect(rows[2]).toMatch(/^2,"'@Ζωή"/);
});

test("the CSV marks a voided puzzle", async () => {
  const organiser = await (await running()).organiser();
  await organiser.rule("void", { puzzle: 4 });
  expect((await organiser.get("ranking.csv")).text).toMatch(/"3 Mysterious Fillomino",.*"4 Short Answer \(void\)",/);
});

test("the ranking comes in parts, compressed, and not at all if it is unchanged", async () => {
  const server = await running();
  const [organiser, entrants] = [await server.organiser(), []];
  for (const name of ["Ada", "Bo", "Cy", "Di", "Adam", "Flo"]) entrants.push(await server.starter(name));
  await entrants[4].enter(1, server.keys[0]);
  const flo = entrants[5];
  await flo.post("stop");
  const part = async (query) => {
    const { count, entrants: rows, you } = (await flo.get(`ranking?${query}`)).json;
    return [count, rows.map(({ rank, name }) => `${rank} ${name}`).join(), you.name];
  };
  expect(await part("from=1&count=2")).toEqual([6, "2 Ada,2 Bo", "Flo"]);
  expect(await part("name=ADA&count=1")).toEqual([2, "1 Adam", "Flo"]);

  for (const url of ["ranking", "ranking?count=6"]) {
    const plain = await flo.get(url);
    const packed = await flo.get(url, { "accept-encoding": "gzip" });
    expect(`${gunzipSync(packed.body)}`).toBe(plain.text);
    const known = { "if-none-match": packed.headers.etag, "accept-encoding": "gzip" };
    expect(await flo.get(url, known)).toMatchObject({ status: 304, headers: { "cache-control": "private, no-cache" } });
    expect((await server.someone().get(url, known)).status).toBe(403);
    await organiser.rule("void", { puzzle: url === "ranking" ? 1 : 2 });
    expect((await flo.get(url, known)).status).toBe(200);
  }
});
