import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { InputError } from "../../base/errors.ts";
import { counted, listed, printable } from "../../base/words.ts";
import { totalPoints, utcText } from "../../contest/contest.ts";
import { windowWarnings } from "../../contest/review.ts";
import { holdsAt } from "../../contest/secrecy.ts";
import { GENRES } from "../../genres/index.ts";
import { checkPassword } from "../../print/encryption.ts";
import { checkFonts } from "../../print/fonts.ts";
import type { Genre } from "../../puzzle/genre.ts";
import { ORGANISER } from "../../server/accounts.ts";
import { randomCode } from "../../server/codes.ts";
import { contestServer } from "../../server/contest-server.ts";
import { isLoopback } from "../../server/guards.ts";
import { listen } from "../../server/listen.ts";
import { SHORTEST_PASSWORD } from "../../server/passwords.ts";
import { addSite } from "../../server/site.ts";
import { type ContestStore, closeStore, openStore } from "../../server/store.ts";
import { CONTEST_PORT, SPARE_PORTS } from "../../solve/defaults.ts";
import { printLine } from "../options.ts";
import { keptBooklets, printAhead } from "./booklets.ts";
import { besideContest, type ContestSources, keptPassword, loadContest, provenContest } from "./files.ts";
import { copySample } from "./sample.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port?: number;
  readonly timeout: number;
  readonly database?: string;
  readonly url?: URL;
  readonly proxy?: readonly string[];
  readonly font?: readonly string[];
  readonly regrade?: boolean;
  readonly reopen?: boolean;
}

const PASSWORD_VARIABLE = "GRIDWRIGHT_ORGANISER_PASSWORD";

const warn = (text: string): void => void process.stderr.write(`Warning: ${printable(text)}\n`);

/** Serves a contest until the process is told to end. */
export async function serveContest(
  path: string,
  options: ServeOptions,
  genres: readonly Genre[],
  pluginPaths: readonly string[],
  isDemo = false,
): Promise<void> {
  const { host, port, url, font: fonts = [], database = besideContest(path, "sqlite") } = options;
  const chosenPassword = process.env[PASSWORD_VARIABLE];
  if (chosenPassword !== undefined && chosenPassword.length < SHORTEST_PASSWORD)
    throw new InputError(`${PASSWORD_VARIABLE} needs at least ${SHORTEST_PASSWORD} characters.`);
  checkFonts(fonts);
  const sources: ContestSources = new Map();
  const contest = await provenContest(loadContest(path, genres, sources), options.timeout);
  const store = openStore(database, contest, options);
  const bookletPassword = bookletPasswordOf(store, path);
  const answers = contest.puzzles.map(({ solution, keys, restriction }) => {
    return { solution: solution.write(), keys, restriction };
  });
  const order = { path, sources, answers, plugins: pluginPaths, fonts, password: bookletPassword };
  const booklets = keptBooklets(store.database, order, warn);
  const app = await contestServer(store, { host, publicUrl: url, proxies: options.proxy, bookletPassword, booklets });
  await addSite(app, "contest", pluginPaths);
  // A real contest keeps its port, since entrants have been told the address.
  const local = await listen(app, host, port ?? CONTEST_PORT, isDemo && port === undefined ? SPARE_PORTS : 0);
  void printAhead(booklets, warn);
  const madePassword = await settleOrganiser(store, chosenPassword);
  for (const signal of ["SIGINT", "SIGTERM"] as const)
    process.once(signal, async () => {
      await app.close();
      closeStore(store);
      // Printing and hashing may still be under way, for nobody.
      process.exit();
    });

  for (const warning of [...windowWarnings(contest, store.clock.now()), ...timeWarnings(store)]) warn(warning);
  if (!isLoopback(host) && url?.protocol !== "https:")
    warn("Without a TLS proxy, passwords cross the network unencrypted.");
  const address = url?.href ?? local[0];
  const size = `${counted(contest.puzzles.length, "puzzle")}, ${counted(totalPoints(contest.puzzles), "point")}`;
  printLine(
    [
      `${printable(contest.title)}: ${size}, ${utcText(contest.opens)} to ${utcText(contest.closes)}`,
      `Entrants:   ${url ? `${address} (listening at ${listed(local)})` : listed(local, "or")}`,
      `Organiser:  ${address}#/organiser`,
      madePassword
        ? `Password:   ${madePassword} (the organiser's, shown only this once)`
        : `Password:   ${chosenPassword ? "as in" : "as before. To change it, start with"} ${PASSWORD_VARIABLE}`,
      isDemo ? "Ctrl-C ends the demo, and nothing of it is kept." : `Database:   ${database}\nCtrl-C stops it.`,
    ].join("\n"),
  );
}

/** Serves a copy of the sample contest that lasts as long as the process. */
export async function serveDemo(options: ServeOptions): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-demo-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  await serveContest(await copySample(folder), options, GENRES, [], true);
}

/** Booklets that entrants hold must open with the password that Start gives them, so it cannot change. */
function bookletPasswordOf({ database }: ContestStore, contestPath: string): string {
  const earlier = database.setting("booklet-password");
  const { password, path } = keptPassword(contestPath, earlier);
  if (earlier !== undefined && earlier !== password)
    throw new InputError(
      `${path} holds another password than the booklets that this contest has handed out. Delete it to get theirs back.`,
    );
  try {
    checkPassword(password);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
  database.set("booklet-password", password);
  return password;
}

function timeWarnings({ ledger, clock }: ContestStore): string[] {
  const isHeld = holdsAt(ledger, clock.now()).length > 0;
  return [
    ...(isHeld ? ["The keys will not be published until you decide. The organiser's page says why."] : []),
    ...(ledger.jumps.length > 0 ? ["This machine's clock has jumped. See the organiser's page."] : []),
  ];
}

/** Returns the organiser's password if it had to be made up. */
async function settleOrganiser({ accounts }: ContestStore, chosen: string | undefined): Promise<string | undefined> {
  const isSettled = chosen ? await accounts.accepts(ORGANISER, chosen) : accounts.hasPassword(ORGANISER);
  if (isSettled) return undefined;
  const password = chosen ?? randomCode(4);
  await accounts.setPassword(ORGANISER, password);
  return chosen ? undefined : password;
}
