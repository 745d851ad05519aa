import type { FastifyInstance, FastifyRequest } from "fastify";
import { PAPERS, type Paper } from "../print/kinds.ts";
import { object } from "./guards.ts";
import { Refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";

export const BOOKLETS = ["instructions", "puzzles", "solutions"] as const;

export type ContestBooklet = (typeof BOOKLETS)[number];

export type BookletSource = (kind: ContestBooklet, paper: Paper) => Promise<Buffer>;

export function bookletRoutes(
  app: FastifyInstance,
  { ledger, clock }: ContestStore,
  sessions: Sessions,
  bookletOf: BookletSource,
): void {
  const guard = (kind: ContestBooklet, request: FastifyRequest): void => {
    if (kind === "instructions" || ledger.phaseAt(clock.now()) === "over" || sessions.isOrganiser(request)) return;
    if (kind === "solutions") throw new Refusal(403, "hidden", "The solutions are shown once the contest is over.");
    sessions.signedIn(request);
  };
  for (const kind of BOOKLETS)
    app.get<{ Querystring: { paper?: Paper } }>(
      `/booklets/${kind}.pdf`,
      { schema: { querystring: { ...object({}, { paper: { enum: PAPERS } }), additionalProperties: true } } },
      async (request, reply) => {
        guard(kind, request);
        const pdf = await bookletOf(kind, request.query.paper ?? "a4");
        // The contest may have been opened again while it was being printed.
        guard(kind, request);
        return reply.type("application/pdf").send(pdf);
      },
    );
}
