import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { describeInBrowser, follow, press, secondTab, sees, seriousFindings } from "../support/browser.ts";
import { contestFile, openNow, overHttp, serveContest, visitor } from "../support/contest.ts";
import { agreeing, confirmDecision, rowsOf, signInAsOrganiser } from "../support/contest-pages.ts";

describeInBrowser("the organiser", (openPage) => {
  const openDesk = async (address, tab) => {
    const page = await agreeing(openPage)(`#/organiser/${tab}`, { address });
    await signInAsOrganiser(page);
    return page;
  };
  const starter = async (address, name) => {
    const entrant = visitor(overHttp(address));
    await entrant.register(name);
    await entrant.post("start");
    return { ...entrant, view: async () => (await entrant.get("contest")).json };
  };

  test("keeps the recipient of a grant, sees its effect first, and takes it back from the log", async () => {
    const { address } = await serveContest(["serve", contestFile(openNow())]);
    const [ada, bo] = [await starter(() => address, "Ada"), await starter(() => address, "Bo")];
    await ada.post("stop");
    const page = await openDesk(address, "entrants");
    await page.getByLabel(/^To/).selectOption("Ada");
    await page.getByLabel("Find a name").fill("bo");
    await page.getByLabel("Minutes").fill("1");
    await press(page, "Grant");
    await sees(page, "Ada goes back to solving");
    expect(await rowsOf(page, "What changes").allInnerTexts()).toEqual([expect.stringMatching(/^Ada.*→\s1:00 left/s)]);
    await press(page, "Cancel");
    expect((await ada.view()).you.grantedSeconds).toBe(0);

    const other = await secondTab(page);
    await other.getByLabel("Status of Bo").selectOption("disqualified");
    await other.keyboard.press("Escape");
    await expect.poll(() => other.getByLabel("Status of Bo").inputValue()).toBe("official");
    await other.getByLabel("Status of Bo").selectOption("disqualified");
    await other.getByLabel("The reason").fill("Two accounts");
    await press(page, "Grant");
    await page.getByRole("button", { name: "Confirm" }).dblclick();
    await sees(page, "Granted 1 minute to Ada");
    await press(other, "Confirm");
    await sees(other, "has changed since this was shown");
    expect([(await ada.view()).you.grantedSeconds, (await bo.view()).you.status]).toEqual([60, "official"]);

    await follow(page, "Log");
    await page.getByLabel("Only rulings").check();
    for (const [button, seconds] of [
      ["Take back", 0],
      ["Restore", 60],
    ]) {
      await press(page, button);
      await confirmDecision(page);
      expect((await ada.view()).you.grantedSeconds).toBe(seconds);
    }
  });

  test("must choose who sees a notice, is warned of a key in it, and can withdraw it", async () => {
    const { address } = await serveContest(["serve", contestFile(openNow())]);
    const [ada, page] = [await starter(() => address, "Ada"), await openDesk(address, "general")];
    await page.getByLabel("Text").fill("we also accept 11, 212");
    await press(page, "Post");
    await page.getByLabel("Those who have started").check();
    await press(page, "Post");
    await press(page, "Confirm");
    expect((await ada.view()).notices).toEqual([]);
    await page.getByLabel("seems to hold a key").check();
    await confirmDecision(page);
    expect((await ada.view()).notices).toHaveLength(1);
    await press(page, "Withdraw");
    await confirmDecision(page);
    expect((await ada.view()).notices).toEqual([]);
  });

  test("is shown who lost time in an outage, and decides when the keys go out", async () => {
    const path = contestFile(openNow());
    let server = await serveContest(["serve", path]);
    const ada = await starter(() => server.address, "Ada");
    await server.stop("SIGKILL");
    const closes = `closes: ${new Date(Date.now() + 100).toISOString()}`;
    writeFileSync(path, readFileSync(path, "utf8").replace(/^closes: .*/m, closes));
    await sleep(100);
    server = await serveContest(["serve", path, "--regrade"]);
    const page = await openDesk(server.address, "entrants");
    expect(await rowsOf(page, "Who lost time").allInnerTexts()).toEqual([
      expect.stringMatching(/^Ada.*second.*out of time/s),
    ]);
    expect(await seriousFindings(page)).toEqual([]);
    await press(page, "Give back just that");
    await sees(page, /→\s0:\d\d left/);
    await press(page, "Cancel");
    await press(page, "Publish");
    await page.getByLabel("1 entrant lost time").check();
    expect((await ada.view()).phase).toBe("open");
    await confirmDecision(page);
    expect((await ada.view()).phase).toBe("over");

    await page.getByLabel(/^To/).selectOption("Ada");
    await page.getByLabel("Minutes").fill("5");
    await press(page, "Grant");
    await page.getByLabel("keys and solutions have been public").check();
    await confirmDecision(page);
    expect((await ada.view()).phase).toBe("open");
  });
});
