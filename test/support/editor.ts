import { press, sees } from "./browser.ts";

export const empty = (side) => `${". ".repeat(side)}\n`.repeat(side);

/** Pastes a puzzle into the page of drafts, and waits for its editor. */
export async function edit(page, file) {
  await page.getByLabel(/paste its text/).fill(typeof file === "string" ? file : JSON.stringify(file));
  await press(page, "Open");
  await sees(page, "Save and share");
  return page;
}

/** The files of the drafts that the browser has stored. */
export const draftsIn = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.includes("/draft/"))
      .map(([, value]) => JSON.parse(value).file),
  );

export const draftIn = async (page) => (await draftsIn(page))[0];
