import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import {
  describeInBrowser,
  follow,
  handOn,
  placeOf,
  playLink,
  press,
  SHADED,
  sees,
  seriousFindings,
  startServer,
} from "../support/browser.ts";
import { folderWith } from "../support/command.ts";
import { sample } from "../support/samples.ts";
import { masyuAs } from "../support/twists.ts";

describeInBrowser("the site", (open) => {
  test("the first page needs under 200 kB of compressed JavaScript", async () => {
    const page = await open();
    await sees(page, "Bunnyhop");
    const names = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name.split("/").at(-1)),
    );
    const sizes = names
      .filter((name) => name.endsWith(".js"))
      .map((name) => gzipSync(readFileSync(`dist/web/${name}`)).length);
    expect(names).toContain("main.js");
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(200_000);
  });

  test.each([
    ["light", 1200],
    ["dark", 360],
  ])("in %s at %i pixels, no page has a serious axe finding or scrolls sideways", async (colorScheme, width) => {
    const page = await open("", { colorScheme, viewport: { width, height: 800 } });
    const steps = [
      () => sees(page, "Bunnyhop"),
      () => page.getByLabel("Find a genre").fill("signal"),
      () => follow(page, /^Linked Signals/),
      () =>
        follow(page, /Easy/)
          .then(() => press(page, "Hint"))
          .then(() => press(page, "Say why")),
      () => press(page, "Replay the solution").then(() => sees(page, /Step 1 of/)),
      () =>
        press(page, "Back to my own marks")
          .then(() => press(page, "Edit a copy"))
          .then(() => sees(page, /effort/)),
      () => follow(page, /^Set$/),
    ];
    for (const [i, step] of steps.entries()) {
      await step();
      expect(await seriousFindings(page), `page ${i}`).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), `page ${i}`).toBeLessThanOrEqual(width);
    }
  });

  test("a game and a draft that were stored as version 1 still open", async () => {
    const page = await open();
    const payload = "1.q1ZKyy_KTSxRsjLUUUpPzStKVbJSyistysxOTEpV0lEqySzJAQmdWwnkpBdlpgDZhgp6MXl6IEKpFgA";
    const sheet = {
      progress: { shading: { yes: ["r1c2", "r2c1", "r2c2"], no: [] } },
      sizes: {},
      pencil: {},
      reply: "",
    };
    const file = { format: 1, genre: "heyawake", title: "Kept", grid: "1 .\n. .\n", regions: "a a\na a\n" };
    const entries = {
      'gridwright/play/[["genre","nurikabe"],["grid","1 .\\n. .\\n"]]': {
        version: 1,
        genre: "nurikabe",
        payload,
        sheet,
        seconds: 75,
        solved: true,
        savedAt: 1,
      },
      "gridwright/draft/abc": { version: 1, file, loose: ["r1c1 r1c2"], savedAt: 1 },
    };
    await page.evaluate((stored) => {
      for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
    }, entries);
    await follow(page, /^Nurikabe/);
    await follow(page, /Ω/);
    await sees(page, "Solved in 1:15");
    expect(await page.locator('path[fill="var(--shade)"]').count()).toBe(1);
    await follow(page, /^Set$/);
    await follow(page, /Kept/);
    await sees(page, "More than one solution");
  });

  test("the first release's browser saves open", async () => {
    const page = await open("");
    const stored = JSON.parse(readFileSync("test/released/4ce4c61/local-storage.json", "utf8"));
    await page.evaluate((entries) => Object.assign(localStorage, entries) && undefined, stored);
    await follow(page, /^Nurikabe/);
    await follow(page, /Started, 0:02/);
    await sees(page, "Rules");
    expect((await page.locator('path[fill="var(--shade)"]').getAttribute("d")).match(/M/g)).toHaveLength(3);
    await follow(page, /^Set$/);
    await follow(page, /Kept from the first release/);
    await sees(page, "More than one solution");
    expect(await page.getByRole("application").locator("text", { hasText: "3" }).count()).toBe(3);
  });

  test("a game on a puzzle that is no longer shipped stays on its genre's page", async () => {
    const page = await open(playLink(sample("nurikabe", "Easy 2")));
    await (await handOn(page)).tap(placeOf("r4c4"));
    const before = await page.locator(`path${SHADED}`).getAttribute("d");
    await follow(page, /^Nurikabe/);
    const others = page.locator("section", { hasText: "Others that you have made or played" });
    await others.getByRole("link", { name: /Easy 2.*Started/ }).click();
    await sees(page, "Rules");
    expect(await page.getByRole("application").locator(`path${SHADED}`).getAttribute("d")).toBe(before);
  });

  test("a plug-in that takes a built-in id is played in its place", async () => {
    const cwd = folderWith({ "mine.mjs": masyuAs("kurotto") });
    const server = await startServer("--plugin", join(cwd, "mine.mjs"));
    onTestFinished(server.stop);
    const page = await open("#/genre/kurotto", { address: server.address });
    await follow(page, "Play the example");
    await page.getByRole("heading", { name: "Masyu" }).waitFor();
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
  });

  test("a plug-in's genre can be generated, played and set", async () => {
    const server = await startServer("--plugin", "examples/masyu.mjs");
    onTestFinished(server.stop);
    const page = await open("", { address: server.address });
    await follow(page, "Masyu");
    await sees(page, "Its solution");
    await press(page, "Make one");
    await press(page, "Hint");
    await sees(page, "Look at the highlighted places.");
    await press(page, "Edit a copy");
    await sees(page, "Exactly one solution");
    expect(await page.getByRole("button", { name: "White circle" }).count()).toBe(1);
  });
});
