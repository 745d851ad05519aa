// What users stored with a release opens whole in every later one. The browser's saves are opened in browser/site.test.ts.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { textOfPayload } from "../../src/formats/link.ts";
import { folderWith, gridwright } from "../support/command.ts";
import { ORGANISER_PASSWORD, overHttp, serveContest, visitor } from "../support/contest.ts";

function copyOf(release) {
  const folder = folderWith({});
  cpSync(join("test/released", release), folder, { recursive: true });
  return folder;
}

/** Layers may be lined up in another way. */
const unpadded = (file) => JSON.parse(JSON.stringify(file).replace(/ +/g, " ").replaceAll(" \\n", "\\n"));

test.each([
  ["puzzles.yaml", (text) => parseAllDocuments(text).map((document) => document.toJS())],
  ["links.txt", (text) => text.match(/(?<=#\/play\/).+/g).map((payload) => JSON.parse(textOfPayload(payload)))],
])("each puzzle of %s opens whole, and is unique", (name, filesIn) => {
  const cwd = copyOf("4ce4c61");
  const stored = filesIn(readFileSync(join(cwd, name), "utf8"));
  const opened = gridwright(["convert", name, "--to", "json"], { cwd });
  expect([stored.length, opened.stderr]).toEqual([37, ""]);
  expect(opened.json().map(unpadded)).toEqual(stored.map(unpadded));
  const solved = gridwright(["solve", name, "--json"], { cwd }).json();
  expect(solved.map(({ verdict }) => verdict)).toEqual(stored.map(() => "unique"));
});

/** A genre of that id has been built in since. */
const STANDS_IN = /^[\w.-]+: warning: .*built-in genre.*\n$/;

test.each([
  ["masyu", "unique", STANDS_IN],
  ["star-battle", "multiple", STANDS_IN],
  ["lookout-loop", "unique", /^$/],
])("the plug-in %s still works", (id, verdict, warning) => {
  const cwd = copyOf("4ce4c61");
  const run = (args, input) => gridwright([...args, "--plugin", `${id}.mjs`], { cwd, input });
  const example = run(["rules", id, "--example"]).stdout;
  expect(run(["explain", "-", "--json"], example).json()).toMatchObject([{ verdict }]);
  expect(run(["render", "-"], example)).toMatchObject({ status: 0, stderr: expect.stringMatching(warning) });
});

test("the contest's database gives the ranking that it gave, and lets its entrants in", async () => {
  const folder = join(copyOf("4ce4c61"), "contest");
  const server = await serveContest(["serve", join(folder, "contest.yaml")]);
  const [organiser, entrant] = [1, 2].map(() => visitor(overHttp(() => server.address)));
  await organiser.post("organiser/sign-in", { password: ORGANISER_PASSWORD });
  expect((await organiser.get("ranking")).json.entrants).toMatchObject([
    { name: "Team 3", rank: 1, total: 200 },
    { name: "Team 1", rank: 2, total: 189 },
    { name: "Équipe 2", total: 9, status: "unofficial" },
  ]);
  const signIn = async (password) => (await entrant.post("sign-in", { name: "Équipe 2", password })).status;
  expect(await Promise.all(["long enough", "long enough", "too short"].map(signIn))).toEqual([200, 200, 401]);
  expect(await signIn("long enough")).toBe(200);
  expect((await entrant.get("contest")).json.you.total).toBe(9);
  await organiser.post("organiser/undo", { event: 16 });
  expect((await organiser.get("ranking")).json.entrants[1]).toMatchObject({ name: "Team 3", total: 100 });

  await server.stop("SIGTERM");
  const hashes = new Libsql(join(folder, "contest.sqlite")).prepare("SELECT hash FROM accounts WHERE id > 0").all();
  expect(hashes.map(({ hash }) => hash.match(/\w+/)[0])).toEqual(["scrypt", "argon2id", "scrypt"]);
});
