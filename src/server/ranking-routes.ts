import { createHash } from "node:crypto";
import fastifyCompress from "@fastify/compress";
import fastifyEtag from "@fastify/etag";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { inOrder, placingOf, type Ranked, type Ranking, rankingOf } from "../contest/ranking.ts";
import { isRankingHeld, maySeeRanking } from "../contest/secrecy.ts";
import { DIGITS, object, text } from "./guards.ts";
import { csvOf } from "./ranking-csv.ts";
import { Refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";

/** A large ranking takes long to make, and a crowd asks for it at once when the window closes. */
const REST_FOR_EACH_MILLISECOND_OF_WORK = 50;
const MOST_ALWAYS_FRESH = 100;

interface Part {
  readonly from?: string;
  readonly count?: string;
  readonly name?: string;
}

const PART = { ...object({}, { from: DIGITS, count: DIGITS, name: text(200) }), additionalProperties: true };

const FORMATS = [
  {
    url: "/api/ranking",
    type: "application/json; charset=utf-8",
    write: (ranking: Ranking) => JSON.stringify(ranking),
  },
  { url: "/api/ranking.csv", type: "text/csv; charset=utf-8", write: csvOf },
];

/** Keeps what `make` gives: for a while, or for good once the contest is over, but never past a ruling. */
function keeping<Value>({ ledger, clock }: ContestStore, make: () => Value): () => Value {
  let kept: { value: Value; revision: number; until: number } | undefined;
  return () => {
    const start = performance.now();
    if (kept?.revision === ledger.revision && start < kept.until) return kept.value;
    const value = make();
    const work = ledger.entrants.size > MOST_ALWAYS_FRESH ? performance.now() - start : 0;
    const rest = ledger.phaseAt(clock.now()) === "over" ? Infinity : REST_FOR_EACH_MILLISECOND_OF_WORK * work;
    kept = { value, revision: ledger.revision, until: start + rest };
    return value;
  };
}

export async function rankingRoutes(app: FastifyInstance, store: ContestStore, sessions: Sessions): Promise<void> {
  const { ledger, clock } = store;
  await app.register(fastifyEtag, { weak: true });
  await app.register(fastifyCompress, { encodings: ["br", "gzip"], globalDecompression: false });
  const publicRows = keeping(store, () => inOrder(ledger).filter(({ status }) => status !== "disqualified"));

  const guard = (request: FastifyRequest): void => {
    if (maySeeRanking(ledger, sessions.entrant(request), clock.now())) return;
    const isHeld = isRankingHeld(ledger, clock.now()) || ledger.isTimeUp(clock.now());
    const when = isHeld ? "waits for the organiser" : "is shown once your own time is over, or the contest is";
    throw new Refusal(403, "hidden", `The ranking ${when}.`);
  };

  const partOf = (rows: readonly Ranked[], { from = "0", count, name }: Part, viewer?: number): Ranking => {
    const sought = name?.normalize("NFC").trim().toLowerCase();
    const found = sought ? rows.filter(({ entrant }) => entrant.name.toLowerCase().includes(sought)) : rows;
    const part = found.slice(Number(from), count === undefined ? undefined : Number(from) + Number(count));
    const own = viewer === undefined ? undefined : rows.find(({ entrant }) => entrant.id === viewer);
    const you = own && placingOf(ledger, own, clock.now());
    return { ...rankingOf(ledger, clock.now(), part), count: found.length, you };
  };

  for (const { url, type, write } of FORMATS) {
    const whole = keeping(store, () => {
      const body = Buffer.from(write(partOf(publicRows(), {})));
      // The plug-in would hash all of it again for each request.
      return { body, etag: `W/"${createHash("sha1").update(body).digest("base64")}"` };
    });
    app.get<{ Querystring: Part }>(url, { schema: { querystring: PART } }, async (request, reply) => {
      const [isOrganiser, { from, count, name }] = [sessions.isOrganiser(request), request.query];
      if (!isOrganiser) guard(request);
      const isPart = (from ?? count ?? name) !== undefined;
      reply.type(type).header("cache-control", "private, no-cache");
      if (isOrganiser || isPart) {
        const viewer = isPart ? sessions.entrant(request)?.id : undefined;
        return write(partOf(isOrganiser ? inOrder(ledger) : publicRows(), request.query, viewer));
      }
      const { body, etag } = whole();
      return reply.header("etag", etag).send(body);
    });
  }
}
