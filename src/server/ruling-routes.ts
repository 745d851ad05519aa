import type { FastifyInstance } from "fastify";
import { DANGERS } from "../contest/effect.ts";
import { type Decision, STATUSES } from "../contest/log.ts";
import { carryOut, type Manner } from "./decisions.ts";
import { TYPED_KEY } from "./entrant-routes.ts";
import { ID, integer, object, type Schema, text } from "./guards.ts";
import {
  type AcceptRequest,
  accept,
  type GrantRequest,
  grant,
  makeUp,
  publish,
  type StatusRequest,
  setStatus,
  undo,
} from "./rulings.ts";
import type { ContestStore } from "./store.ts";

const WEEK = 7 * 24 * 3600;
const FLAG = { type: "boolean" };
const YES = { ...FLAG, default: true };
const MANNER = {
  preview: FLAG,
  confirm: { type: "array", items: { enum: DANGERS } },
  revision: integer(0, Number.MAX_SAFE_INTEGER),
};

interface NoticeRequest {
  readonly text: string;
  readonly startedOnly?: boolean;
  readonly afterEnd?: boolean;
}

/** The organiser's decisions. Each can be previewed. */
export function rulingRoutes(app: FastifyInstance, store: ContestStore): void {
  const { ledger, clock } = store;
  const puzzle = integer(1, ledger.puzzles.length);
  const route = <Body>(
    url: string,
    [required, optional]: readonly [Schema, Schema?],
    decide: (body: Body, now: number) => Decision,
    mannerOf = (body: Body & Manner): Manner => body,
  ): void =>
    void app.post(url, { schema: { body: object(required, { ...optional, ...MANNER }) } }, async (request) => {
      const body = request.body as Body & Manner;
      return carryOut(store, (now) => decide(body, now), mannerOf(body));
    });

  route<NoticeRequest>(
    "/notice",
    [{ text: { ...text(2000, 1), pattern: "\\S" } }, { startedOnly: FLAG, afterEnd: FLAG }],
    (body) => ({
      kind: "notice",
      text: body.text.trim(),
      startedOnly: body.startedOnly ?? false,
      afterEnd: body.afterEnd,
    }),
    // Whoever names the audience has said who may read a key.
    (body) => (body.startedOnly === undefined ? body : { ...body, confirm: ["shows-key"] }),
  );
  route<AcceptRequest>("/accept", [{ puzzle, key: TYPED_KEY }, { accepted: YES }], (body) => accept(ledger, body));
  route<{ puzzle: number; voided: boolean }>("/void", [{ puzzle }, { voided: YES }], (body) => ({
    kind: "void",
    puzzle: body.puzzle,
    voided: body.voided,
  }));
  const entrants = { anyOf: [{ const: "running" }, { type: "array", items: ID, minItems: 1, uniqueItems: true }] };
  route<GrantRequest>("/grant", [{ entrants, seconds: integer(-WEEK, WEEK) }, { fromNow: FLAG }], (body, now) =>
    grant(ledger, body, now),
  );
  route<StatusRequest>("/status", [{ entrant: ID, status: { enum: STATUSES } }, { reason: text(500) }], (body) =>
    setStatus(ledger, body),
  );
  route<{ event: number; undone: boolean }>("/undo", [{ event: ID }, { undone: YES }], (body, now) =>
    undo(ledger, body, now),
  );
  route<{ give: boolean }>("/make-up", [{}, { give: YES }], (body, now) => makeUp(ledger, body, now));
  route<{ follow: boolean }>("/clock", [{ follow: FLAG }], ({ follow }) => ({
    kind: "clock",
    by: follow ? clock.ahead() : 0,
  }));
  route("/publish", [{}], (_, now) => publish(ledger, now));
}
