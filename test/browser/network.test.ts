import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { expect, onTestFinished, test } from "vitest";
import { describeInBrowser, follow, press, sees, startServer } from "../support/browser.ts";
import { folderWith } from "../support/command.ts";
import { masyuAs } from "../support/twists.ts";

/** A plain server with a copy of the site under a sub-path. Once it `stalls`, it answers nothing more. */
async function hosted() {
  const site = { root: folderWith({}), stalls: false };
  cpSync("dist/web", site.root, { recursive: true });
  const host = fastify({ forceCloseConnections: true })
    .addHook("onRequest", (_request, _reply, done) => void (site.stalls || done()))
    .register(fastifyStatic, { root: site.root, prefix: "/some/where/" });
  const address = `${await host.listen({ host: "127.0.0.1", port: 0 })}/some/where/`;
  onTestFinished(() => host.close());
  return Object.assign(site, { address, close: () => host.close() });
}

/** Makes the site another version, as a build would: its shared scripts get new names, and the old ones go. */
function release(root) {
  for (const name of readdirSync(root).filter((each) => each.endsWith(".js"))) {
    const renamed = (text) => text.replace(/\bchunk-(?=[A-Z0-9]{8})/g, "chunk-new-");
    const text = readFileSync(join(root, name), "utf8");
    rmSync(join(root, name));
    const revised = name === "offline.js" ? text.replaceAll('revision:"', 'revision:"new') : text;
    writeFileSync(join(root, renamed(name)), renamed(revised).replace("that explain themselves", "of a new version"));
  }
}

async function askForHint(page) {
  await follow(page, /^Kurotto/);
  await follow(page, /Easy/);
  await press(page, "Hint");
  await sees(page, "Look at the highlighted places.");
}

describeInBrowser("the network", (open) => {
  async function installed({ address }) {
    const page = await open("", { address, serviceWorkers: "allow" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }

  test.each([
    ["is gone", (site) => site.close()],
    ["stalls", (site) => Object.assign(site, { stalls: true })],
  ])("is not needed after the first visit, if it %s", async (_, fail) => {
    const site = await hosted();
    const page = await installed(site);
    await fail(site);
    await page.reload({ waitUntil: "commit" });
    await askForHint(page);
    expect(page.url()).toContain("/some/where/#/play/");
  });

  test("may bring the plug-ins late", async () => {
    const cwd = folderWith({ "mine.mjs": masyuAs("pearls") });
    const server = await startServer("--plugin", join(cwd, "mine.mjs"));
    onTestFinished(server.stop);
    const page = await open("#/genre/pearls", { address: server.address });
    const held = [];
    await page.route("**/plugins.js", (route) => held.push(route), { times: 1 });
    await page.reload({ waitUntil: "commit" });
    await sees(page, "a plug-in which this page has not loaded");
    await held[0].continue();
    await sees(page, "Its solution");
    expect(await page.locator("h1").textContent()).toBe("Masyu");
  });

  test("may bring a new version, which waits until the open tab is done with the old", async () => {
    const site = await hosted();
    const page = await installed(site);
    release(site.root);
    await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    await expect
      .poll(() => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)), {
        timeout: 30_000,
      })
      .toBe(true);
    await askForHint(page);
    await press(page, "Edit a copy");
    await sees(page, "Exactly one solution");
    await expect
      .poll(
        async () => {
          await page.goto("about:blank");
          await page.waitForTimeout(500);
          await page.goto(site.address);
          return page.locator("h1").textContent();
        },
        { timeout: 30_000 },
      )
      .toContain("of a new version");
    await follow(page, /^Set$/);
    await follow(page, /Easy/);
    await sees(page, "Exactly one solution");
  });

  test("may bring a new version under a tab that has no service worker", async () => {
    const site = await hosted();
    const { address } = site;
    const [idle, page] = [await open("", { address }), await open("#/genre/kurotto", { address })];
    await Promise.all([idle, page].map((each) => each.waitForLoadState("networkidle")));
    release(site.root);
    await follow(page, /^Play$/);
    await askForHint(page);
    await press(page, "Edit a copy");
    await sees(page, "Exactly one solution");
    await follow(idle, /^Set$/);
    await sees(idle, "Reload the page to try again");
    await idle.reload();
    await sees(idle, "Start afresh");
    expect(await idle.locator("h1").textContent()).toBe("Set a puzzle");
  });
});
