import { describe, expect, test } from "vitest";
import { CLOSES, MINUTE, OPENS } from "../support/contest.ts";
import { running } from "../support/contest-server.ts";

async function withTwo() {
  const server = await running();
  const [organiser, ada, bo] = [await server.organiser(), await server.starter("Ada"), await server.starter("Bo")];
  return { ...server, organiser, ada, bo };
}

describe("a grant", () => {
  test.each(["a negative one", "undoing"])("gives a stopped entrant just that, until %s takes it back", async (way) => {
    const { organiser, ada, clock } = await withTwo();
    await ada.post("stop");
    const stopped = await ada.own();
    clock.now += 5 * MINUTE;
    const { number, effect } = await organiser.rule("grant", { entrants: [1], seconds: 60 });
    expect(effect.remarks).toEqual(["Ada goes back to solving, and may have seen the ranking."]);
    await ada.solveAll();
    expect(await ada.own()).toMatchObject({ ends: clock.now + MINUTE, total: 265, bonus: 10 });
    await (way === "undoing"
      ? organiser.rule("undo", { event: number })
      : organiser.rule("grant", { entrants: [1], seconds: -60 }));
    expect(await ada.own()).toEqual(stopped);
  });

  test("to everyone adds no bonus for the finished, and is not taken from those who started later", async () => {
    const { organiser, ada, bo, clock, starter } = await withTwo();
    await ada.solveAll();
    const { effect } = await organiser.rule("grant", { entrants: "running", seconds: 600 });
    expect(effect.remarks).toEqual(["Ada has finished every puzzle, so this adds no bonus."]);
    clock.now += 15 * MINUTE;
    await bo.solveAll();
    expect([await ada.own(), await bo.own()]).toMatchObject([{ bonus: 600 }, { bonus: 550 }]);
    const cy = await starter("Cy");
    await organiser.rule("grant", { entrants: "running", seconds: -900 });
    expect([await ada.own(), await bo.own(), await cy.own()]).toMatchObject([
      { bonus: 600, ends: OPENS + 60 * MINUTE },
      { bonus: 450, ends: OPENS + 60 * MINUTE },
      { ends: OPENS + 75 * MINUTE },
    ]);
    expect((await organiser.rule("grant", { entrants: "running", seconds: -60 })).code).toBe("nobody");
  });

  test("to everyone adds no bonus for someone whom a later ruling shows to have finished", async () => {
    const { organiser, ada, keys } = await withTwo();
    for (const i of [0, 1, 2]) await ada.enter(i + 1, keys[i]);
    await organiser.rule("grant", { entrants: "running", seconds: 600 });
    await organiser.rule("void", { puzzle: 4 });
    expect((await ada.own()).bonus).toBe(600);
  });

  test("is previewed without a trace, and one that costs right keys must be confirmed", async () => {
    const { organiser, ada, bo, clock, keys } = await withTwo();
    await bo.enter(2, keys[1]);
    clock.now += 30 * MINUTE;
    await ada.enter(1, keys[0]);
    const cut = { entrants: [1], seconds: -7200 };
    const { effect, revision } = await organiser.rule("grant", { ...cut, preview: true });
    expect(effect).toMatchObject({
      changes: [{ name: "Ada", before: { total: 100, rank: 1 }, after: { total: 0, rank: 2, secondsLeft: 0 } }],
      remarks: ["First place goes from Ada to Bo.", "Ada is out of time at once."],
      dangers: [{ code: "loses-keys" }],
    });
    expect((await organiser.rule("grant", cut)).code).toBe("confirm");
    expect((await ada.own()).total).toBe(100);
    const confirmed = { ...cut, confirm: ["loses-keys"], revision };
    expect((await organiser.rule("grant", confirmed)).effect).toEqual(effect);
    expect((await organiser.rule("grant", confirmed)).code).toBe("stale");
  });

  test("that is taken back after the window's end publishes nothing", async () => {
    const { organiser, clock, starter, someone } = await withTwo();
    clock.now = CLOSES - MINUTE;
    const cy = await starter("Cy");
    const { number } = await organiser.rule("grant", { entrants: [3], seconds: 600 });
    clock.now = CLOSES + MINUTE;
    await organiser.rule("undo", { event: number });
    expect((await someone().get("puzzles")).status).toBe(403);
    await organiser.rule("undo", { event: number, undone: false });
    expect((await cy.own()).ends).toBe(CLOSES + 10 * MINUTE);
    expect((await organiser.rule("publish", {})).code).toBe("running");
    clock.now = CLOSES + 10 * MINUTE;
    expect((await someone().get("puzzles")).status).toBe(200);
  });
});

test("a ruling is undone singly, but not so that a puzzle has no key", async () => {
  const { organiser, ada, keys } = await withTwo();
  const first = await organiser.rule("status", { entrant: 1, status: "unofficial" });
  const second = await organiser.rule("status", { entrant: 1, status: "disqualified", reason: " Two accounts " });
  await organiser.rule("undo", { event: first.number });
  expect(await ada.own()).toMatchObject({ status: "disqualified", reason: "Two accounts" });
  await organiser.rule("undo", { event: second.number });
  expect((await ada.own()).status).toBe("official");
  const { number } = await organiser.rule("accept", { puzzle: 4, key: "7" });
  await organiser.rule("accept", { puzzle: 4, key: keys[3], accepted: false });
  expect((await organiser.rule("undo", { event: number })).code).toBe("last-key");
  expect((await organiser.rule("undo", { event: 1 })).code).toBe("not-found");
  const { events } = (await organiser.get("organiser/log?only=rulings")).json;
  expect(events.map(({ kind, takenBack }) => `${kind}${takenBack ? " taken back" : ""}`)).toEqual([
    ...["accept", "accept", "undo", "undo", "status taken back", "status taken back"],
  ]);
});

test("a notice can be withdrawn or kept for the end, and one with a key needs its audience", async () => {
  const { organiser, ada, someone, clock, keys } = await withTwo();
  const seenBy = async (who) => (await who.get("contest")).json.notices.map(({ text }) => text);
  for (const text of ["we also accept 11, 212", `It is ${keys[3]}.`, `Send ${keys[0].replace(", ", "；")}`])
    expect((await organiser.rule("notice", { text })).code).toBe("confirm");
  const { number } = await organiser.rule("notice", { text: "Puzzles 1, 2 and 4 close in 10 minutes" });
  await organiser.rule("notice", { text: "we also accept 11, 212", afterEnd: true });
  expect(await seenBy(ada)).toHaveLength(1);
  await organiser.rule("undo", { event: number });
  expect([await seenBy(ada), (await organiser.overview()).notices]).toMatchObject([[], [{ afterEnd: true }]]);
  clock.now = CLOSES;
  expect(await seenBy(someone())).toEqual(["we also accept 11, 212"]);
});
