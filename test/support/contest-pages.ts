import { expect } from "vitest";
import { press, sees } from "./browser.ts";
import { ORGANISER_PASSWORD, overHttp, visitor } from "./contest.ts";

/** Like `openPage`, for someone who answers the browser's questions with yes. The page keeps them in `asked`. */
export const agreeing = (openPage) => async (fragment, options) => {
  const page = Object.assign(await openPage(fragment, options), { asked: [], agrees: true });
  page.on("dialog", (dialog) => {
    expect(dialog.type()).toBe("confirm");
    page.asked.push(dialog.message());
    return page.agrees ? dialog.accept() : dialog.dismiss();
  });
  return page;
};

export async function register(page, name, invitation = "") {
  await page.getByLabel("Name, as").fill(name);
  await page.getByLabel("Password").fill("a long password");
  if (invitation) await page.getByLabel("Invitation code").fill(invitation);
  await press(page, "Register");
}

export async function send(page, puzzle, key) {
  const form = page.getByRole("form", { name: `Key of puzzle ${puzzle}` });
  for (const box of await form.getByRole("textbox").all()) await box.clear();
  await form.getByRole("textbox").first().pressSequentially(key);
  await form.getByRole("button", { name: "Send" }).dblclick();
}

export async function signInAsOrganiser(page) {
  await page.getByLabel("The organiser's password").fill(ORGANISER_PASSWORD);
  await press(page, "Sign in");
  await sees(page, "registered");
}

export const rowsOf = (page, name) => page.getByRole("region", { name }).locator("tbody tr");

/** Agrees to the decision that the organiser's page has previewed. */
export async function confirmDecision(page) {
  await press(page, "Confirm");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** The way to make rulings without a page. */
export async function organiserAt(address) {
  const organiser = visitor(overHttp(() => address));
  await organiser.post("organiser/sign-in", { password: ORGANISER_PASSWORD });
  return async (url, body) => (await organiser.post(`organiser/${url}`, body)).json;
}

/** A page asks for news when its last look seems long ago. */
export const lookForNews = (page) =>
  Promise.all([
    page.waitForResponse(/api\/contest$/),
    page.evaluate(() => {
      const { now } = Date;
      Date.now = () => now() - 20_000;
    }),
  ]);
