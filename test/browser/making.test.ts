import { expect, test } from "vitest";
import { payloadOf, textOfPayload } from "../../src/formats/link.ts";
import { generate, parse } from "../../src/index.ts";
import { describeInBrowser, follow, linkTo, press, sees } from "../support/browser.ts";

const POOLS = { genre: "nurikabe", without: ["no-2x2"], grid: "1 . .\n. . .\n. . .\n" };

/** Runs in the page. It has four cores and notes each search, which never reaches its worker while `stalls` is above 0. */
function watchSearches() {
  Object.defineProperties(navigator, { hardwareConcurrency: { value: 4 }, deviceMemory: { value: 8 } });
  Object.assign(globalThis, { searches: [], stalls: 0 });
  globalThis.Worker = class extends Worker {
    postMessage(message, transfer) {
      const [first, request] = message.argumentList.map(({ value }) => value);
      if (message.path[0] === "hold") this.holds = [...(this.holds ?? []), first];
      if (message.path[0] === "generate") {
        this.search = { seed: request.seed, worker: this };
        globalThis.searches.push(this.search);
        if (globalThis.stalls-- > 0) return;
      }
      super.postMessage(message, transfer);
    }
    terminate() {
      if (this.search) this.search.isEnded = true;
      super.terminate();
    }
  };
}

const searchesIn = (page) =>
  page.evaluate(() =>
    globalThis.searches.map(({ seed, isEnded = false, worker }) => ({ seed, isEnded, holds: worker.holds })),
  );
const stall = (page, stalls) => page.evaluate((count) => Object.assign(globalThis, { stalls: count }) && 0, stalls);
const until = (read) => expect.poll(read, { timeout: 60_000 });
const runningIn = async (page) => (await searchesIn(page)).filter(({ isEnded }) => !isEnded).length;

async function made(page) {
  await press(page, "Make one");
  await sees(page, "Replay the solution");
  const payload = page.url().split("/").at(-1);
  const [puzzle] = parse(textOfPayload(payload));
  return { payload, puzzle, seed: puzzle.attached.id.split("-").at(-2) };
}

async function chooseSmall(page) {
  await page.getByLabel("Size").selectOption("5");
  await page.getByLabel("Difficulty").selectOption("easy");
}

describeInBrowser("making a puzzle", (open) => {
  async function watched(fragment) {
    const page = await open(fragment);
    await page.addInitScript(watchSearches);
    await page.reload();
    return page;
  }

  test("the next is made ahead, once, from its seed, and for no other rules", async () => {
    const page = await watched("#/genre/nurikabe");
    await chooseSmall(page);
    const first = await made(page);
    const { seed } = (await searchesIn(page)).at(-1);
    await follow(page, "Nurikabe");
    await stall(page, 100);
    const second = await made(page);
    expect([second.seed, first.seed === seed]).toEqual([seed, false]);
    const again = await generate("nurikabe", { width: 5, height: 5, difficulty: "easy", seed });
    expect(payloadOf(again.attach({ title: "Easy 5×5" }))).toBe(second.payload);

    // The one that is now being made ahead has stalled, and stands still for a hint.
    const holds = async () => (await searchesIn(page)).at(-1).holds;
    await until(async () => (await holds()).at(-1)).toBe(false);
    const before = (await holds()).length;
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
    await until(async () => (await holds()).slice(before)).toEqual([true, false]);

    await follow(page, "Nurikabe");
    await stall(page, 0);
    expect((await made(page)).seed).not.toBe(seed);
    const ofTheBase = (await searchesIn(page)).map((search) => search.seed);
    await page.goto(new URL(linkTo(POOLS), page.url()).href);
    await sees(page, "3×3");
    await follow(page, "Nurikabe");
    await chooseSmall(page);
    const twist = await made(page);
    expect(ofTheBase).not.toContain(twist.seed);
    expect(twist.puzzle.genre.rules.map(({ id }) => id)).not.toContain("no-2x2");
  });

  test("Stop, other settings and leaving end every racer, and one that dies ends no other", async () => {
    const page = await watched("#/genre/kurotto");
    await stall(page, 100);
    for (const end of [() => press(page, "Stop"), () => chooseSmall(page), () => follow(page, /^Play$/)]) {
      await press(page, "Make one");
      await until(() => runningIn(page)).toBe(3);
      await end();
      await until(() => runningIn(page)).toBe(0);
    }
    expect(new Set((await searchesIn(page)).map(({ seed }) => seed)).size).toBe(9);

    await page.goBack();
    await stall(page, 2);
    await page.evaluate(() => {
      globalThis.searches.push = function (search) {
        if (this.length === 9) setTimeout(() => search.worker.dispatchEvent(new Event("error")));
        return Array.prototype.push.call(this, search);
      };
    });
    const { seed } = await made(page);
    const [died, lost, won] = (await searchesIn(page)).slice(9);
    expect([died.isEnded, lost.isEnded, won.seed]).toEqual([true, true, seed]);
  });
});
