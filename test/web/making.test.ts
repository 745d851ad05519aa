import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { racersOn } from "../../src/web/making/device.ts";
import { Holdable } from "../../src/web/making/holdable.ts";
import { race, WorkerFault } from "../../src/web/making/race.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A race whose runners end when the test says so. */
function raceOf(size, options = {}) {
  const runners = [];
  const controller = new AbortController();
  const start = () => {
    const runner = { stop: vi.fn() };
    runner.result = new Promise((resolve, reject) => Object.assign(runner, { resolve, reject }));
    runners.push(runner);
    return runner;
  };
  const outcome = race(controller.signal, { start, size, ...options }).catch((error) => error);
  return { runners, outcome, cancel: () => controller.abort("cancelled") };
}
const stopped = (runners) => runners.map(({ stop }) => stop.mock.calls.length);

describe("a race", () => {
  test("that is won at once starts no second runner", async () => {
    const { runners, outcome } = raceOf(3);
    runners[0].resolve("quick");
    await vi.runAllTimersAsync();
    expect([await outcome, runners.length]).toEqual(["quick", 1]);
  });

  test("goes to the first that succeeds, whoever has failed, and stops the rest", async () => {
    const { runners, outcome } = raceOf(4);
    runners[0].reject(new WorkerFault("died"));
    await vi.advanceTimersByTimeAsync(0);
    runners[1].reject(new Error("gave up"));
    await vi.runAllTimersAsync();
    runners[3].resolve("made");
    expect([await outcome, stopped(runners)]).toEqual(["made", [1, 1, 1, 1]]);
  });

  test("that all lose tells why the search failed, rather than that a worker did", async () => {
    const { runners, outcome } = raceOf(2);
    await vi.runAllTimersAsync();
    runners[0].reject(new WorkerFault("died"));
    runners[1].reject(new Error("gave up"));
    expect((await outcome).message).toBe("gave up");
  });

  test.each([
    ["won", "won"],
    ["another miss", "miss"],
  ])("keeps a lesser result until the last runner has %s", async (last, expected) => {
    const { runners, outcome } = raceOf(2, { wins: (result) => result === "won" });
    runners[0].resolve("miss");
    await vi.runAllTimersAsync();
    runners[1].resolve(last);
    expect(await outcome).toBe(expected);
  });

  test("that is cancelled stops the runner that it was given, and starts no more", async () => {
    const stop = vi.fn();
    const result = new Promise((_, reject) => stop.mockImplementation(reject));
    const { runners, outcome, cancel } = raceOf(3, { first: { result, stop } });
    cancel();
    await vi.runAllTimersAsync();
    expect([await outcome, stop.mock.calls.length, runners]).toEqual(["cancelled", 1, []]);
  });
});

test.each([
  [{ cores: 1 }, 1],
  [{ cores: 2 }, 2],
  [{ cores: 4 }, 3],
  [{ cores: 32 }, 8],
  [{ cores: 8, gigabytes: 4 }, 4],
  [{ cores: 8, isHandheld: true }, 2],
  [{ cores: 8, gigabytes: 0.5, isHandheld: true }, 1],
])("a device with %o races %i", (device, racers) => {
  expect(racersOn(device)).toBe(racers);
});

test("work on hold takes no step and spends no time", async () => {
  const holdable = new Holdable();
  const seen = [];
  const result = holdable.run(1000, function* (budget) {
    holdable.hold(true);
    yield;
    seen.push(budget.spent);
    vi.advanceTimersByTime(999);
    seen.push(budget.spent, budget.isLate);
    vi.advanceTimersByTime(1);
    return budget.spent;
  });
  await vi.advanceTimersByTimeAsync(5000);
  holdable.hold(true);
  await vi.advanceTimersByTimeAsync(5000);
  expect(seen).toEqual([]);
  holdable.hold(false);
  expect([await result, seen]).toEqual([true, [false, false, false]]);
});
