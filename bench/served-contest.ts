import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../src/base/lists.ts";
import { loadContest, provenContest } from "../src/cli/contest/files.ts";
import type { ProvenContest } from "../src/contest/contest.ts";
import { GENRES } from "../src/genres/index.ts";
import { ORGANISER } from "../src/server/accounts.ts";
import { hashOf } from "../src/server/passwords.ts";
import { type ContestStore, openStore } from "../src/server/store.ts";
import { type Client, newClient } from "./http.ts";

export interface ServedContest {
  readonly contest: ProvenContest;
  readonly organiser: Client;
  readonly entrants: readonly Client[];
  /** Node's arguments for its server. */
  readonly serve: readonly string[];
}

/** The sample contest, with a database in which everyone is signed in and `prepare` has had its say. */
export async function withContest(
  count: number,
  work: (served: ServedContest) => Promise<void>,
  prepare?: (store: ContestStore) => void,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-load-"));
  try {
    execFileSync(process.execPath, ["dist/cli.js", "contest", "init", folder]);
    const path = join(folder, "contest.yaml");
    const contest = await provenContest(loadContest(path, GENRES), 60);
    const store = openStore(join(folder, "draft"), contest);
    const { accounts, id, database } = store;
    database.run("PRAGMA synchronous = OFF");
    const hash = await hashOf("the same for all");
    const client = (role: string, account: number): Client =>
      newClient(`${role}-${id}=${accounts.openSession(account)}`);
    await accounts.setPassword(ORGANISER, "the organiser's");
    const entrants = range(count).map((i) => client("entrant", accounts.enrol({ name: `Entrant ${i}` }, hash)));
    const organiser = client("organiser", ORGANISER);
    prepare?.(store);
    database.run("VACUUM INTO ?", join(folder, "contest.sqlite"));
    database.close();
    const serve = ["dist/cli.js", "contest", "serve", path, "--port", "0", "--host", "127.0.0.1"];
    await work({ contest, organiser, entrants, serve });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
