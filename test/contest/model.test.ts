// Random contests, with outages, wrong clocks and rulings, held to what must be true of any log.
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { range } from "../../src/base/lists.ts";
import { Random } from "../../src/base/random.ts";
import { Ledger } from "../../src/contest/ledger.ts";
import { rankingOf } from "../../src/contest/ranking.ts";
import { Database } from "../../src/server/database.ts";
import { carryOut } from "../../src/server/decisions.ts";
import { enter } from "../../src/server/entries.ts";
import { Refusal } from "../../src/server/refusal.ts";
import { accept, grant, makeUp, publish, setStatus, undo } from "../../src/server/rulings.ts";
import { officeOn } from "../../src/server/store.ts";
import { folderWith } from "../support/command.ts";
import { contestFile, MINUTE, OPENS, proven } from "../support/contest.ts";
import { testClock } from "../support/contest-server.ts";

const SEED = process.env.SEED ?? "contest";
const LOGS = 150 * Number(process.env.ROUNDS ?? 1);
const STEPS = 70;
const IDS = [1, 2, 3, 4];
const CLOSES = OPENS + 90 * MINUTE;

let contest = {};
beforeEach(async () => {
  const puzzles = [1, 2].map((n) => ({ points: 50 * n, puzzle: { genre: "short-answer", question: "?", answer: n } }));
  contest = await proven(contestFile({ puzzles, closes: new Date(CLOSES).toISOString(), "bonus-counts": "seconds" }));
});

const stateOf = (ledger) => ({
  ranking: rankingOf(ledger, 0).entrants,
  ends: [...ledger.entrants.values()].map((entrant) => ledger.endOf(entrant)),
  puzzles: ledger.puzzles,
  notices: ledger.standing("notice").map(({ text }) => text),
});

function replayed(events) {
  const ledger = new Ledger(contest);
  for (const event of events) ledger.apply(event);
  return ledger;
}

function randomRuling(random, ledger) {
  const [entrant, puzzle] = [random.pick(IDS), random.int(1, 2)];
  const seconds = 60 * random.pick([1, 1, 5, 30, 120, -1, -5, -120]);
  return random.pick([
    (now) => grant(ledger, { entrants: [entrant], seconds, fromNow: entrant % 2 === puzzle % 2 }, now),
    (now) => grant(ledger, { entrants: "running", seconds }, now),
    (now) => makeUp(ledger, { give: entrant > 1 }, now),
    () => accept(ledger, { puzzle, key: `${entrant}`, accepted: seconds > 0 }),
    () => ({ kind: "void", puzzle, voided: seconds > 0 }),
    () => setStatus(ledger, { entrant, status: ["official", "unofficial", "disqualified"][entrant % 3] }),
    () => ({ kind: "notice", text: "Mind the time", startedOnly: true }),
  ]);
}

/** The organiser confirms nothing, except to put back what was there a moment before. */
async function playOut(seed, seen) {
  const [random, { clock, clocks }] = [new Random(seed), testClock()];
  const database = Database.open(join(folderWith({}), "contest.sqlite"));
  database.run("PRAGMA synchronous = OFF");
  const open = () => officeOn(database, contest, { clocks, longestSilence: Infinity });
  clock.now = OPENS;
  let store = open();
  for (const id of IDS) store.accounts.enrol({ name: `E${id}` }, "");
  // Kept apart from the ledger: someone's time ran out in an outage, and the organiser has done nothing since.
  let [isOwing, keysWereShown] = [false, false];
  const isSolving = (entrant) =>
    store.ledger.isRunning(entrant, store.clock.now()) && !store.ledger.scoreOf(entrant).lastKey;
  const note = (kind, entrant) => store.journal.write([{ kind, entrant, at: store.clock.now() }]);
  const decide = (decision, manner) => {
    const outcome = carryOut(store, decision, manner);
    isOwing &&= Boolean(manner?.preview);
    const wasOver = store.ledger.phaseAt(store.clock.now()) === "over";
    store.watch.beforeRequest();
    expect(store.ledger.phaseAt(store.clock.now()) === "over", "only publishing publishes").toBe(wasOver);
    return outcome;
  };
  const takeBack = (event, undone, manner) => decide((now) => undo(store.ledger, { event, undone }, now), manner);

  const steps = {
    pass() {
      clock.now += random.pick([1, 1000, MINUTE, 7 * MINUTE, 25 * MINUTE]);
    },
    start(id) {
      if (store.ledger.entrant(id).started === undefined && store.clock.now() < CLOSES) note("start", id);
    },
    stop(id) {
      if (store.ledger.isRunning(store.ledger.entrant(id), store.clock.now())) note("stop", id);
    },
    async enter(id) {
      const puzzle = random.int(1, 2);
      const sent = enter(store, id, puzzle, `${random.pick([puzzle, puzzle, 3, 4])}`);
      store.journal.flush();
      await sent;
    },
    outage() {
      const [before, solving] = [stateOf(store.ledger), [...store.ledger.entrants.values()].filter(isSolving)];
      store.watch.look();
      clock.now += random.pick([2000, 10 * MINUTE, 70 * MINUTE]);
      store = open();
      expect(stateOf(store.ledger)).toEqual(before);
      isOwing ||= solving.some(({ id }) => !isSolving(store.ledger.entrant(id)));
    },
    jump() {
      const before = store.clock.now();
      clock.wrongBy = random.pick([0, 180, -180]) * MINUTE;
      store.watch.beforeRequest();
      expect(store.clock.now()).toBe(before);
    },
    followClock: () => decide(() => ({ kind: "clock", by: store.clock.ahead() })),
    rule() {
      const [ruling, before] = [randomRuling(random, store.ledger), stateOf(store.ledger)];
      const preview = decide(ruling, { preview: true });
      expect(stateOf(store.ledger)).toEqual(before);
      const { number, effect } = decide(ruling);
      const after = stateOf(store.ledger);
      expect(effect).toEqual(preview.effect);
      for (const { id, after: shown } of effect.changes)
        expect([shown.ends, shown.total]).toEqual([
          after.ends[id - 1],
          store.ledger.scoreOf(store.ledger.entrant(id)).total,
        ]);
      takeBack(number, true, { confirm: ["keys-public"] });
      expect(stateOf(store.ledger)).toEqual(before);
      takeBack(number, false, { confirm: ["keys-public"] });
      expect(stateOf(store.ledger)).toEqual(after);
    },
    undoOlder() {
      const numbers = [...store.ledger.rulings.keys()];
      if (numbers.length > 0) takeBack(random.pick(numbers), random.int(0, 3) > 0);
    },
    publish: () => decide((now) => publish(store.ledger, now)),
  };
  const weighted = [...Object.keys(steps), ..."pass pass pass start start enter enter enter rule rule rule".split(" ")];

  for (const _ of range(STEPS)) {
    const name = random.pick(weighted);
    const countEntries = () => [...store.ledger.entrants.values()].flatMap(({ entries }) => entries.flat()).length;
    const entries = countEntries();
    try {
      await steps[name](random.pick(IDS));
      seen.add(name);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      seen.add(error.details?.effect?.dangers[0].code ?? error.code);
    }
    if (keysWereShown) expect(countEntries()).toBe(entries);
    store.watch.beforeRequest();
    const { ledger } = store;
    keysWereShown ||= ledger.phaseAt(store.clock.now()) === "over";
    if (keysWereShown)
      expect([isOwing, ledger.runningAt(store.clock.now()), store.clock.now() < CLOSES]).toEqual([false, [], false]);
    if (isOwing && ledger.isTimeUp(store.clock.now())) seen.add("held");
  }

  const { undone } = store.ledger;
  const log = store.journal.before(Infinity, -1).toReversed();
  // An empty grant holds the place, or a key sent in the granted time would pass for one that raced with a stop.
  const emptied = ({ entrants = [], at }) => ({ kind: "grant", entrants, seconds: 0, mode: "added", at });
  const without = log.flatMap((event) =>
    event.kind === "undo" ? [] : undone.has(event.number) ? emptied(event) : event,
  );
  // Who is moved with the clock depends on the rulings that stood then.
  if (!log.some(({ kind, by }) => kind === "clock" && by < 0))
    expect(stateOf(replayed(without)), "an undone ruling is as if never made").toEqual(stateOf(store.ledger));
  database.close();
}

test("in any log, undoing a ruling restores every score and deadline, and nobody who can score has seen a key", async () => {
  const seen = new Set();
  for (const i of range(LOGS))
    await playOut(`${SEED} ${i}`, seen).catch((error) => {
      throw Object.assign(error, { message: `Log ${i}: ${error.message}` });
    });
  const wanted = ["rule", "undoOlder", "publish", "held", "late", "keys-public", "loses-keys", "still-owed"];
  expect([...seen]).toEqual(expect.arrayContaining(wanted));
});

test("a log of version 1, whose grants have no mode, scores as it did", () => {
  for (const i of range(LOGS)) {
    const random = new Random(`${SEED} old ${i}`);
    const started = OPENS + random.int(0, 80) * MINUTE;
    const events = [
      { kind: "register", entrant: 1, name: "E", country: "", at: 0 },
      { kind: "start", entrant: 1, at: started },
    ];
    let [at, deadline, stopped] = [started, Math.min(started + 60 * MINUTE, CLOSES), Infinity];
    const solved = [Infinity, Infinity];
    for (const _ of range(12)) {
      at += random.int(0, 9) * MINUTE;
      const [kind, puzzle] = [random.pick(["entry", "stop", "grant"]), random.int(1, 2)];
      // A key may follow a stop that was still on its way to the disk.
      const isRace = events.at(-1).kind === "stop" && at === stopped;
      if (kind === "grant") {
        const seconds = random.pick([60, 600, -60, -1200]);
        events.push({ kind, entrants: [1], seconds, at });
        [deadline, stopped] = [deadline + 1000 * seconds, seconds > 0 ? Infinity : stopped];
      } else if (kind === "stop" && at < Math.min(deadline, stopped)) {
        events.push({ kind, entrant: 1, at });
        stopped = at;
      } else if (kind === "entry" && (stopped === Infinity || isRace)) {
        events.push({ kind, entrant: 1, puzzle, key: `${puzzle}`, at });
        solved[puzzle - 1] = Math.min(solved[puzzle - 1], at);
      }
    }
    const bonus = Math.max(0, (10 * (deadline - Math.max(...solved))) / MINUTE);
    const total = (solved[0] < deadline ? 50 : 0) + (solved[1] < deadline ? 100 : 0) + bonus;
    expect(stateOf(replayed(events))).toMatchObject({ ranking: [{ total }], ends: [Math.min(deadline, stopped)] });
  }
});
