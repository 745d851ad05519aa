import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import type { Ledger } from "../contest/ledger.ts";
import type { Logged } from "../contest/log.ts";
import { type LogLine, type OrganiserView, overviewOf } from "../contest/overview.ts";
import { isInTime } from "../contest/sitting.ts";
import { randomCode } from "./codes.ts";
import { DIGITS, ID, integer, object } from "./guards.ts";
import { Refusal } from "./refusal.ts";
import { rulingRoutes } from "./ruling-routes.ts";
import { known } from "./rulings.ts";
import type { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";

const LOG_PAGE = 100;

function lineOf(ledger: Ledger, event: Logged): LogLine {
  if (event.kind !== "entry") return { ...event, takenBack: ledger.undone.has(event.number) || undefined };
  const entrant = ledger.entrant(event.entrant);
  const entry = entrant.entries[event.puzzle - 1].find(({ number }) => number === event.number) ?? event;
  return { ...event, late: !isInTime(ledger.sittingOf(entrant), entry) || undefined };
}

/** Mounted under /api/organiser. Nothing here answers without the organiser's cookie. */
export function organiserRoutes(app: FastifyInstance, store: ContestStore, sessions: Sessions, password: string): void {
  const { ledger, journal, clock, accounts, database } = store;

  app.addHook("onRequest", async (request) => {
    if (!sessions.isOrganiser(request)) throw new Refusal(401, "signed-out", "Sign in as the organiser first.");
  });

  rulingRoutes(app, store);

  app.get("/overview", async (): Promise<OrganiserView> => {
    return { ...overviewOf(ledger, clock.now()), clockAhead: clock.ahead(), password };
  });

  app.get<{ Querystring: { before?: string; entrant?: string; only?: "rulings" } }>(
    "/log",
    { schema: { querystring: object({}, { before: DIGITS, entrant: DIGITS, only: { const: "rulings" } }) } },
    async ({ query: { before, entrant, only } }) => {
      const filter = { entrant: entrant ? Number(entrant) : undefined, rulings: only === "rulings" };
      const events = journal.before(Number(before ?? Number.MAX_SAFE_INTEGER), LOG_PAGE + 1, filter);
      return {
        events: events.slice(0, LOG_PAGE).map((event) => lineOf(ledger, event)),
        more: events.length > LOG_PAGE,
      };
    },
  );

  app.post<{ Body: { entrant: number } }>(
    "/password",
    { schema: { body: object({ entrant: ID }) } },
    async ({ body }) => {
      const fresh = randomCode(3);
      await accounts.setPassword(known(ledger, body.entrant), fresh);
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
