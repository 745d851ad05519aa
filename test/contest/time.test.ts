import { describe, expect, onTestFinished, test, vi } from "vitest";
import { CLOSES, MINUTE, OPENS } from "../support/contest.ts";
import { running, statuses } from "../support/contest-server.ts";

const HOUR = 60 * MINUTE;
const SECRET = [200, 403, 403, 403, 401, 403];
const PUBLIC = [200, 200, 200, 200, 200, 200];

/** Ada has 10 minutes left and Bo 20 when the server dies. Cy has finished, and it is back after the window's end. */
async function downAcrossTheEnd() {
  const server = await running();
  const organiser = await server.organiser();
  server.clock.now = CLOSES - 70 * MINUTE;
  const [ada, cy] = [await server.starter("Ada"), await server.starter("Cy")];
  await cy.solveAll();
  server.clock.now = CLOSES - 20 * MINUTE;
  const bo = await server.starter("Bo");
  await server.downFor(3 * HOUR);
  return { server, organiser, ada, bo, cy };
}

describe("an outage across the window's end", () => {
  test("publishes nothing, and the organiser can give back just what each lost", async () => {
    const { server, organiser, ada, bo, cy } = await downAcrossTheEnd();
    expect(await statuses(server.someone())).toEqual(SECRET);
    expect(await statuses(cy)).toEqual([200, 200, 403, 403, 200, 403]);
    expect((await ada.get("puzzles")).text).not.toContain('"keys"');
    expect((await ada.get("contest")).json).toMatchObject({ phase: "open", held: true, you: { awaitsTime: true } });
    expect((await organiser.overview()).owed).toMatchObject([
      { name: "Ada", owedSeconds: 600, ranOut: true },
      { name: "Bo", owedSeconds: 1200, ranOut: true },
    ]);
    expect(await ada.enter(2, server.keys[1])).toMatchObject({ code: "late", logged: true });

    await server.downFor(HOUR);
    expect(await statuses(server.someone())).toEqual(SECRET);
    await organiser.rule("make-up", {});
    const { now } = server.clock;
    expect([await ada.own(), await bo.own(), await cy.own()]).toMatchObject([
      { ends: now + 10 * MINUTE, total: 50 },
      { ends: now + 20 * MINUTE },
      { ends: CLOSES - 10 * MINUTE },
    ]);
    server.clock.now += 19 * MINUTE;
    expect(await bo.enter(1, server.keys[0])).toMatchObject({ verdict: "right", finished: 39 * MINUTE });
    expect(await statuses(server.someone())).toEqual(SECRET);
    server.clock.now += MINUTE;
    expect(await statuses(server.someone())).toEqual(PUBLIC);
  });

  test("is not settled by a grant that is of no use, and is by one that covers it", async () => {
    const { server, organiser } = await downAcrossTheEnd();
    const { effect } = await organiser.rule("grant", { entrants: [1, 3], seconds: 1800 });
    expect(effect.remarks.join()).toMatch(/Ada and Bo stay out of time/);
    expect(await statuses(server.someone())).toEqual(SECRET);
    await organiser.rule("grant", { entrants: [1, 3], seconds: 900, fromNow: true });
    expect((await organiser.overview()).owed).toMatchObject([{ name: "Bo", lostSeconds: 1200, owedSeconds: 300 }]);
    await organiser.rule("grant", { entrants: [3], seconds: 300 });
    server.clock.now += 20 * MINUTE;
    expect(await statuses(server.someone())).toEqual(PUBLIC);
  });

  test("can be published over, knowingly, and then time needs a confirmation", async () => {
    const { server, organiser, ada } = await downAcrossTheEnd();
    expect((await organiser.rule("publish", {})).error).toMatch(/2 entrants lost time/);
    await organiser.rule("publish", { confirm: ["still-owed"] });
    expect(await statuses(server.someone())).toEqual(PUBLIC);
    expect(await ada.enter(1, server.keys[0])).toMatchObject({ code: "late", logged: false });
    const grant = { entrants: [1], seconds: 60, fromNow: true };
    expect((await organiser.rule("grant", grant)).error).toMatch(/keys and solutions have been public.*keys-public/);
    expect((await ada.own()).ends).toBe(CLOSES - 10 * MINUTE);
    await organiser.rule("grant", { ...grant, confirm: ["keys-public"] });
    expect(await ada.own()).toMatchObject({ ends: server.clock.now + MINUTE, total: 0 });
    expect((await organiser.rule("grant", grant)).code).toBe("confirm");
  });

  test("holds nothing up if it cost nobody anything, but does if it shut someone out", async () => {
    for (const [isWaiting, seen] of [
      [false, PUBLIC],
      [true, SECRET],
    ]) {
      const server = await running();
      await (await server.starter("Ada")).post("stop");
      if (isWaiting) await server.someone().register("Bo");
      await server.downFor(CLOSES - OPENS + HOUR);
      expect(await statuses(server.someone())).toEqual(seen);
    }
  });
});

test("time lost in mid-sitting is added on, or given as bonus to someone who has finished since", async () => {
  const server = await running();
  const organiser = await server.organiser();
  const [ada, bo, cy] = [await server.starter("Ada"), await server.starter("Bo"), await server.starter("Cy")];
  await server.downFor(5 * MINUTE);
  await bo.solveAll();
  for (const entrant of [bo, cy]) await entrant.post("stop");
  expect((await bo.get("ranking")).status).toBe(200);
  const { number } = await organiser.rule("make-up", {});
  expect([await ada.own(), await bo.own(), await cy.own()]).toMatchObject([
    { ends: OPENS + 65 * MINUTE },
    { ends: OPENS + 5 * MINUTE, bonus: 600 },
    { ends: OPENS + 5 * MINUTE, grantedSeconds: 0 },
  ]);
  expect((await organiser.rule("make-up", {})).code).toBe("nobody");
  await organiser.rule("undo", { event: number });
  server.clock.now = CLOSES;
  expect(await statuses(server.someone())).toEqual(SECRET);
});

test("a quick restart is offered back, and holds nothing up", async () => {
  const server = await running();
  const organiser = await server.organiser();
  await server.starter("Ada");
  await server.downFor(8000);
  expect(await organiser.overview()).toMatchObject({ holds: [], owed: [{ owedSeconds: 8 }] });
  server.clock.now = CLOSES;
  expect(await statuses(server.someone())).toEqual(PUBLIC);
});

test.each(["frozen", "without a disk"])("a process that was %s across the end was down", async (trouble) => {
  const server = await running({ opens: new Date(CLOSES - 2 * MINUTE).toISOString() }, { longestSilence: 5000 });
  const organiser = await server.organiser();
  server.clock.now = CLOSES - MINUTE;
  await server.starter("Ada");
  if (trouble === "without a disk") {
    server.store.database.run("PRAGMA query_only = ON");
    for (; server.clock.now < CLOSES + 4000; server.clock.now += 4000)
      expect((await server.someone().get("puzzles")).status).toBe(403);
    server.store.database.run("PRAGMA query_only = OFF");
  }
  server.clock.now = CLOSES + MINUTE;
  expect(await statuses(server.someone())).toEqual(SECRET);
  expect((await organiser.overview()).owed).toMatchObject([{ owedSeconds: 60 }]);
});

test("a later end in the file needs --reopen once the keys are out", async () => {
  const server = await running();
  await server.starter("Ada");
  server.clock.now = CLOSES;
  expect(await statuses(server.someone())).toEqual(PUBLIC);
  const terms = { closes: CLOSES + HOUR };
  await expect(server.downFor(0, { terms, regrade: true })).rejects.toThrow(/have been public.*--reopen/);
  await server.downFor(0, { terms, regrade: true, reopen: true });
  expect(await statuses(server.someone())).toEqual(SECRET);
});

test("an end in the file that is mistyped into the past publishes nothing, and can be put right", async () => {
  const server = await running();
  const ada = await server.starter("Ada");
  server.clock.now += 10 * MINUTE;
  await server.downFor(0, { terms: { closes: OPENS + MINUTE }, regrade: true });
  expect(await statuses(server.someone())).toEqual(SECRET);
  await server.downFor(0, { regrade: true });
  expect((await ada.enter(1, server.keys[0])).verdict).toBe("right");
  server.clock.now = CLOSES;
  expect(await statuses(server.someone())).toEqual(PUBLIC);
});

test("after version 1, which kept no record of when it ran, the keys may be owed or may be out", async () => {
  const server = await running();
  const organiser = await server.organiser();
  await server.starter("Ada");
  server.store.database.run("DELETE FROM settings WHERE name = 'pulse'");
  await server.downFor(CLOSES - OPENS);
  expect(await statuses(server.someone())).toEqual(SECRET);
  expect((await organiser.rule("make-up", {})).error).toMatch(/may have been public/);
});

describe("a jump of the machine's clock", () => {
  const nearTheEnd = async () => {
    const server = await running();
    const organiser = await server.organiser();
    server.clock.now = CLOSES - 2 * HOUR;
    return { server, organiser, ada: await server.starter("Ada") };
  };

  test("forward ends nothing, also across a restart, and is shown", async () => {
    const { server, organiser, ada } = await nearTheEnd();
    server.clock.wrongBy = 3 * HOUR;
    expect(await statuses(server.someone())).toEqual(SECRET);
    await server.downFor(2000);
    expect(await organiser.overview()).toMatchObject({ now: server.clock.now, clockAhead: 3 * HOUR });
    server.clock.wrongBy = 0;
    expect((await ada.enter(1, server.keys[0])).finished).toBe(2000);
    expect((await organiser.overview()).jumps.map(({ by }) => by)).toEqual([3 * HOUR, -3 * HOUR]);
    await organiser.rule("clock", { follow: false });
    expect((await organiser.overview()).jumps).toEqual([]);
  });

  test("back stops no timer and no rate limit, and the end waits for both clocks", async () => {
    const { server, ada } = await nearTheEnd();
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const guess = async () => (await server.someone().post("sign-in", { name: "Nobody", password: "x" })).status;
    for (let i = 0; i < 10; i++) await guess();
    server.clock.wrongBy = -3 * HOUR;
    vi.setSystemTime(Date.now() - 3 * HOUR + 2 * MINUTE);
    expect(await guess()).toBe(401);
    server.clock.now += HOUR;
    expect((await ada.enter(1, server.keys[0])).code).toBe("late");
    await server.downFor(1000);
    server.clock.now = CLOSES;
    expect((await ada.get("contest")).json).toMatchObject({ now: CLOSES, held: true });
    server.clock.now += 3 * HOUR;
    expect(await statuses(server.someone())).toEqual(PUBLIC);
  });

  test("can be followed forward, as after sleep: that is an outage, and publishes nothing", async () => {
    const { server, organiser, ada } = await nearTheEnd();
    server.clock.wrongBy = 8 * HOUR;
    await organiser.rule("clock", { follow: true });
    expect(await organiser.overview()).toMatchObject({ clockAhead: 0, owed: [{ owedSeconds: 3600 }] });
    expect(await statuses(server.someone())).toEqual(SECRET);
    await organiser.rule("make-up", {});
    expect((await ada.own()).ends).toBe(server.clock.now + 9 * HOUR);
  });

  test("can be followed back after a start on a fast clock, and nobody gains or loses by it", async () => {
    const server = await running();
    const organiser = await server.organiser();
    server.clock.now = CLOSES - 30 * MINUTE;
    const [ada, bo] = [await server.starter("Ada"), await server.starter("Bo")];
    await bo.solveAll();
    server.clock.now += 10 * MINUTE;
    await server.downFor(0, { wrongBy: 3 * HOUR });
    expect(await statuses(server.someone())).toEqual(SECRET);
    server.clock.wrongBy = 0;
    await organiser.rule("make-up", {});
    server.clock.now += MINUTE;
    await organiser.rule("clock", { follow: true });
    await server.downFor(0);
    expect((await ada.get("contest")).json).toMatchObject({ now: server.clock.now, held: false });
    expect([await ada.own(), await bo.own()]).toMatchObject([{ ends: CLOSES }, { bonus: 300 }]);
    expect((await server.someone().register("Cy")).status).toBe(200);
  });
});
