import { createHash, randomBytes } from "node:crypto";
import type { Invitation } from "../contest/overview.ts";
import type { ContestClock } from "./clock.ts";
import { randomCode } from "./codes.ts";
import type { Database } from "./database.ts";
import type { Journal } from "./journal.ts";
import { hashOf, isOutdated, matches } from "./passwords.ts";
import { Refusal } from "./refusal.ts";

/** The organiser's account. Its name is empty, which no entrant's can be. */
export const ORGANISER = 0;
export const SESSION_SECONDS = 30 * 24 * 3600;
const LONGEST_NAME = 40;
const MOST_ENTRANTS = 50_000;

export interface Applicant {
  readonly name: string;
  readonly country?: string;
  readonly invitation?: string;
}

interface Session {
  readonly account: number;
  readonly expires: number;
}

/** Without what could hide in a name, or turn the text around it. Joiners stay, since some scripts need them. */
const tidied = (text: string): string =>
  text
    .normalize("NFC")
    .replace(/\s+/g, " ")
    .replace(/(?![\u200C\u200D])[\p{Cc}\p{Cf}\p{Cs}]/gu, "")
    .trim();

/** Names that only look different by case, width or what cannot be seen are the same name. */
const comparable = (name: string): string =>
  tidied(name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "")).toLowerCase();

const digestOf = (token: string): string => createHash("sha256").update(token).digest("base64");
const plainCode = (code: string): string =>
  (
    code
      .normalize("NFKC")
      .toLowerCase()
      .match(/[a-z\d]/g) ?? []
  )
    .join("")
    .replace(/.{5}(?=.)/g, "$&-");

/** Who may sign in, and who is signed in. Only digests of passwords and of session tokens are kept. */
export class Accounts {
  /** The table, by digest. Every request asks, and each query leaves the collector a native object to free. */
  private readonly sessions: Map<string, Session>;
  /** By account: how often its password has been set since the start. */
  private readonly changes = new Map<number, number>();

  constructor(
    private readonly database: Database,
    private readonly journal: Journal,
    private readonly clock: ContestClock,
  ) {
    const rows = database.rows<Session & { digest: string }>("SELECT * FROM sessions");
    this.sessions = new Map(rows.map(({ digest, ...session }) => [digest, session]));
  }

  named(name: string): number | undefined {
    const sql = "SELECT id FROM accounts WHERE name = ? AND id != ?";
    return this.database.rows<{ id: number }>(sql, comparable(name), ORGANISER)[0]?.id;
  }

  /** Throws if an applicant cannot register. */
  vet({ name, country = "", invitation = "" }: Applicant): void {
    const { contest, entrants } = this.journal.ledger;
    if (this.clock.now() >= contest.closes) throw new Refusal(403, "closed", "The contest has closed.");
    if (entrants.size >= MOST_ENTRANTS) throw new Refusal(403, "closed", "The contest is full.");
    const sql = "SELECT code FROM invitations WHERE code = ? AND entrant IS NULL";
    if (contest.registration === "invitation" && this.database.rows(sql, plainCode(invitation)).length === 0)
      throw new Refusal(403, "invitation", "This invitation code is wrong, or has been used.");
    if (!comparable(name) || [name, country].some((text) => [...tidied(text)].length > LONGEST_NAME))
      throw new Refusal(400, "name", `Give a name. It and the country have at most ${LONGEST_NAME} characters each.`);
    if (this.named(name) !== undefined)
      throw new Refusal(409, "taken", "This name is taken. If it is yours, sign in. If not, choose another.");
  }

  /** Returns the new entrant's id. */
  enrol(applicant: Applicant, hash: string): number {
    this.vet(applicant);
    const { name, country = "", invitation = "" } = applicant;
    const entrant = this.journal.ledger.entrants.size + 1;
    const at = this.clock.now();
    this.journal.write([{ kind: "register", entrant, name: tidied(name), country: tidied(country), at }], () => {
      this.database.run("INSERT INTO accounts VALUES (?, ?, ?)", entrant, comparable(name), hash);
      const sql = "UPDATE invitations SET entrant = ? WHERE code = ? AND entrant IS NULL";
      this.database.run(sql, entrant, plainCode(invitation));
    });
    return entrant;
  }

  hasPassword(account: number): boolean {
    return this.hashFor(account) !== undefined;
  }

  /** A right password is hashed again if its hash is of an older kind. */
  async accepts(account: number, password: string): Promise<boolean> {
    const [hash, changes] = [this.hashFor(account), this.changes.get(account)];
    if (hash === undefined || !(await matches(password, hash))) return false;
    const fresh = isOutdated(hash) ? await hashOf(password) : undefined;
    // The password may be reset while it is being tried.
    if (changes !== this.changes.get(account)) return false;
    if (fresh) this.database.run("UPDATE accounts SET hash = ? WHERE id = ?", fresh, account);
    return true;
  }

  /** Signs the account out everywhere, too. A password that is not an entrant's `own` choice was reset for them. */
  async setPassword(account: number, password: string, own?: true): Promise<void> {
    const hash = await hashOf(password);
    const change = (): void => {
      this.database.run("INSERT OR IGNORE INTO accounts SELECT ?1, '', ?2 WHERE ?1 = ?3", account, hash, ORGANISER);
      this.database.run("UPDATE accounts SET hash = ? WHERE id = ?", hash, account);
      this.database.run("DELETE FROM sessions WHERE account = ?", account);
    };
    if (account === ORGANISER) this.database.transaction(change);
    else this.journal.write([{ kind: "password", entrant: account, own, at: this.clock.now() }], change);
    this.changes.set(account, (this.changes.get(account) ?? 0) + 1);
    for (const [digest, session] of this.sessions) if (session.account === account) this.sessions.delete(digest);
  }

  /** Returns the token for the cookie. */
  openSession(account: number): string {
    const token = randomBytes(32).toString("base64url");
    const expires = this.clock.now() + 1000 * SESSION_SECONDS;
    this.database.run("INSERT INTO sessions VALUES (?, ?, ?)", digestOf(token), account, expires);
    this.sessions.set(digestOf(token), { account, expires });
    return token;
  }

  holderOf(token: string | undefined): number | undefined {
    const session = token ? this.sessions.get(digestOf(token)) : undefined;
    return session && session.expires > this.clock.now() ? session.account : undefined;
  }

  closeSession(token: string | undefined): void {
    if (!token) return;
    this.database.run("DELETE FROM sessions WHERE digest = ?", digestOf(token));
    this.sessions.delete(digestOf(token));
  }

  invite(count: number): string[] {
    const codes = Array.from({ length: count }, () => randomCode(3));
    this.database.transaction(() => {
      for (const code of codes) this.database.run("INSERT INTO invitations (code) VALUES (?)", code);
    });
    return codes;
  }

  invitations(): Invitation[] {
    return this.database
      .rows<{ code: string; entrant: number | null }>("SELECT code, entrant FROM invitations ORDER BY rowid")
      .map(({ code, entrant }) => ({ code, entrant: entrant ?? undefined }));
  }

  private hashFor(account: number): string | undefined {
    return this.database.rows<{ hash: string }>("SELECT hash FROM accounts WHERE id = ?", account)[0]?.hash;
  }
}
