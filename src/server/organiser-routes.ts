import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import { type Ruling, STATUSES } from "../contest/log.ts";
import { overviewOf } from "../contest/overview.ts";
import { readTypedKey } from "../contest/typed-key.ts";
import { TYPED_KEY } from "./entrant-routes.ts";
import { integer, object, text } from "./guards.ts";
import type { Office } from "./office.ts";
import { Refusal } from "./refusal.ts";
import { randomCode } from "./secrets.ts";
import type { Sessions } from "./sessions.ts";

const WEEK = 7 * 24 * 3600;
const LOG_PAGE = 100;
const ID = integer(1, Number.MAX_SAFE_INTEGER);
const DIGITS = { type: "string", pattern: "^[0-9]{1,15}$" };
const YES = { type: "boolean", default: true };

/** Mounted under /api/organiser. Nothing here answers without the organiser's cookie. */
export function organiserRoutes(app: FastifyInstance, office: Office, sessions: Sessions, password: string): void {
  const { ledger, journal, accounts, database } = office;
  const puzzle = integer(1, ledger.puzzles.length);
  const known = (entrant: number): number => {
    if (!ledger.entrants.has(entrant)) throw new Refusal(404, "not-found", `There is no entrant ${entrant}.`);
    return entrant;
  };
  const ruling = <Body>(url: string, body: object, rule: (body: Body) => Ruling): void =>
    void app.post(url, { schema: { body } }, async (request) => {
      const deed = rule(request.body as Body);
      await journal.append(deed);
      return deed;
    });

  app.addHook("onRequest", async (request) => {
    if (!sessions.isOrganiser(request)) throw new Refusal(401, "signed-out", "Sign in as the organiser first.");
  });

  app.get("/overview", async () => ({ ...overviewOf(ledger, journal.now()), password }));

  app.get<{ Querystring: { before?: string; entrant?: string } }>(
    "/log",
    { schema: { querystring: object({}, { before: DIGITS, entrant: DIGITS }) } },
    async ({ query: { before, entrant } }) => {
      const below = Number(before ?? Number.MAX_SAFE_INTEGER);
      const events = journal.before(below, LOG_PAGE + 1, entrant ? Number(entrant) : undefined);
      return { events: events.slice(0, LOG_PAGE), more: events.length > LOG_PAGE };
    },
  );

  ruling<{ text: string; startedOnly: boolean }>(
    "/notice",
    object({ text: { ...text(2000, 1), pattern: "\\S" } }, { startedOnly: { ...YES, default: false } }),
    (body) => ({ kind: "notice", text: body.text.trim(), startedOnly: body.startedOnly }),
  );

  ruling<{ puzzle: number; key: string | string[]; accepted: boolean }>(
    "/accept",
    object({ puzzle, key: TYPED_KEY }, { accepted: YES }),
    (body) => {
      const key = readTypedKey(ledger.contest.puzzles[body.puzzle - 1].puzzle, body.key);
      if (!body.accepted && [...ledger.puzzles[body.puzzle - 1].keys].every((other) => other === key))
        throw new Refusal(409, "last-key", "This is the puzzle's only key. Accept another first, or void the puzzle.");
      return { kind: "accept", puzzle: body.puzzle, key, accepted: body.accepted };
    },
  );

  ruling<{ puzzle: number; voided: boolean }>("/void", object({ puzzle }, { voided: YES }), (body) => ({
    kind: "void",
    ...body,
  }));

  ruling<{ entrants: number[] | "running"; seconds: number }>(
    "/grant",
    object({
      entrants: { anyOf: [{ const: "running" }, { type: "array", items: ID, minItems: 1, uniqueItems: true }] },
      seconds: integer(-WEEK, WEEK),
    }),
    ({ entrants, seconds }) => {
      if (entrants !== "running") return { kind: "grant", entrants: entrants.map(known), seconds };
      const running = ledger.runningAt(journal.now());
      if (running.length === 0) throw new Refusal(409, "nobody", "Nobody's time is running.");
      return { kind: "grant", entrants: running.map(({ id }) => id), seconds };
    },
  );

  ruling<Omit<Ruling & { kind: "status" }, "kind">>(
    "/status",
    object({ entrant: ID, status: { enum: STATUSES } }),
    ({ entrant, status }) => ({ kind: "status", entrant: known(entrant), status }),
  );

  app.post<{ Body: { entrant: number } }>(
    "/password",
    { schema: { body: object({ entrant: ID }) } },
    async ({ body }) => {
      const fresh = randomCode(3);
      await accounts.setPassword(known(body.entrant), fresh);
      return { password: fresh };
    },
  );

  app.get("/invitations", async () => ({ invitations: accounts.invitations() }));
  app.post<{ Body: { count: number } }>(
    "/invitations",
    { schema: { body: object({ count: integer(1, 5000) }) } },
    async ({ body }) => ({ codes: accounts.invite(body.count) }),
  );

  app.get("/backup", async (_, reply) => {
    const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
    try {
      database.run("VACUUM INTO ?", join(folder, "backup"));
      reply.type("application/vnd.sqlite3").header("content-disposition", 'attachment; filename="backup.sqlite"');
      return readFileSync(join(folder, "backup"));
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
