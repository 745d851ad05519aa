import type { FastifyInstance } from "fastify";
import { maySeePuzzles } from "../contest/secrecy.ts";
import { answerView, contestView, puzzleView, type VisitorView } from "../contest/views.ts";
import { enter } from "./entries.ts";
import { integer, limited, object, text } from "./guards.ts";
import { Refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";

/** Enough to send every key of a contest twice in its last minute. */
const entriesAMinute = (puzzles: number): number => Math.max(60, 2 * puzzles);

/** A key as one text, or a text for each box. */
export const TYPED_KEY = { anyOf: [text(2000), { type: "array", items: text(400), maxItems: 300 }] };

export function entrantRoutes(app: FastifyInstance, store: ContestStore, sessions: Sessions, password: string): void {
  const { ledger, journal, clock } = store;
  const { contest } = ledger;
  const shown = contest.puzzles.map(puzzleView);

  app.get("/api/contest", async (request): Promise<VisitorView> => {
    const view = contestView(ledger, password, sessions.entrant(request), clock.now());
    return { id: store.id, ...view, signedOut: sessions.wasSignedOut(request) };
  });

  app.post("/api/start", async (request) => {
    const [entrant, now] = [sessions.signedIn(request), clock.now()];
    if (entrant.started === undefined) {
      if (now < contest.opens) throw new Refusal(403, "not-open", "The contest has not opened yet.");
      if (now >= contest.closes) throw new Refusal(403, "closed", "The contest has closed.");
      await journal.append({ kind: "start", entrant: entrant.id }, now);
    }
    const running = ledger.entrant(entrant.id);
    return { started: running.started, ends: ledger.endOf(running), password };
  });

  app.post("/api/stop", async (request) => {
    const entrant = sessions.signedIn(request);
    if (entrant.started === undefined) throw new Refusal(403, "not-started", "Press Start first.");
    if (ledger.isRunning(entrant, clock.now())) await journal.append({ kind: "stop", entrant: entrant.id });
    return { ends: ledger.endOf(ledger.entrant(entrant.id)) };
  });

  app.get("/api/puzzles", async (request) => {
    const now = clock.now();
    if (!maySeePuzzles(ledger, sessions.entrant(request), now))
      throw new Refusal(403, "not-started", "The puzzles are shown once you have pressed Start.");
    if (ledger.phaseAt(now) !== "over") return { puzzles: shown };
    return { puzzles: shown.map((view, i) => ({ ...view, ...answerView(ledger, contest.puzzles[i]) })) };
  });

  app.post<{ Body: { puzzle: number; key: string | string[] } }>(
    "/api/entries",
    {
      schema: { body: object({ puzzle: integer(1, shown.length), key: TYPED_KEY }) },
      onRequest: async (request) => void sessions.signedIn(request),
      config: limited(store, entriesAMinute(shown.length), (request) => `${sessions.signedIn(request).id}`),
    },
    (request) => enter(store, sessions.signedIn(request).id, request.body.puzzle, request.body.key),
  );
}
