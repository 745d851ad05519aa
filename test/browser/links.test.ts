import { expect, test } from "vitest";
import { describeInBrowser, press, sees } from "../support/browser.ts";
import { penpaSheet, read } from "../support/links.ts";

const LINK = "https://puzz.link/p?nurikabe/2/2/1i";

describeInBrowser("links", (open) => {
  async function pasted(text) {
    const page = await open("#/set");
    await page.getByLabel(/paste its text/).fill(text);
    await press(page, "Open");
    return page;
  }
  async function exported(page, button, start) {
    await press(page, button);
    await expect.poll(() => page.getByLabel(/^Link/).inputValue(), { timeout: 20_000 }).toContain(start);
    return page.getByLabel(/^Link/).inputValue();
  }

  test("a pasted link opens, and leaves again as either kind of link", async () => {
    const page = await pasted(LINK);
    await sees(page, "Exactly one solution");
    expect(await exported(page, "puzz.link", "puzz.link")).toBe(LINK);
    const plain = await exported(page, "Penpa+", "penpa-edit");
    expect(plain).not.toContain("&a=");
    expect(read(plain)).toEqual(read(LINK));
    await page.getByLabel(/checks the answer/).check();
    await page.getByLabel(/^Link/).waitFor({ state: "detached" });
    expect(await exported(page, "Penpa+", "penpa-edit")).toContain("&a=");
  });

  test.each(["Penpa+", "puzz.link"])("a link of %s says that it lacks the key lines", async (site) => {
    const page = await pasted("genre: nurikabe\ngrid: |\n  1 .\n  . .\nkey: [r1]");
    await press(page, site);
    await sees(page, "has no place for it: the lines marked for the answer key.");
  });

  test("the user supplies what a link lacks, and sees what was left out", async () => {
    const { link, cell } = penpaSheet(1, 3);
    const page = await pasted(link({ number: { [cell(0, 1)]: ["<b>", 1, "1"] } }));
    await sees(page, 'Choose one under "Read it as"');
    await page.getByLabel("Read it as").selectOption("greener-grasses");
    await press(page, "Open");
    await sees(page, 'does not give "region-size"');
    await page.getByLabel("What a link lacks").fill("region-size=3");
    await press(page, "Open");
    await sees(page, 'the text "<b>" at r1c2');
    await page.getByRole("link", { name: "Go to the draft" }).click();
    await sees(page, "Exactly one solution");
    await press(page, "puzz.link");
    await sees(page, "cannot hold a puzzle of Greener Grasses");
  });
});
