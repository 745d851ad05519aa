import { stringify } from "csv-stringify/sync";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { type Ranking, rankingOf } from "../contest/ranking.ts";
import { maySeeRanking } from "../contest/views.ts";
import type { Office } from "./office.ts";
import { Refusal } from "./refusal.ts";
import type { Sessions } from "./sessions.ts";

/** A large ranking takes long to write, and a crowd asks for it at once when the window closes. */
const REST_FOR_EACH_MILLISECOND_OF_WORK = 50;
const MOST_ALWAYS_FRESH = 100;

function csvOf({ puzzles, entrants }: Ranking): string {
  const head = ["rank", "name", "country", "status", "total", "bonus", "seconds to last right answer"];
  const parts = puzzles.flatMap(({ number, name }) => [`${number} ${name}`, `${number} mistakes`]);
  const rows = entrants.map(({ rank, name, country, status, total, bonus, lastRight, results }) => [
    ...[rank, name, country, status, total, bonus, lastRight && lastRight / 1000],
    ...results.flatMap(({ points, mistakes, finished }) => [finished === undefined ? "" : points, mistakes]),
  ]);
  // Every text is quoted, since some spreadsheets part cells at semicolons too.
  const safe = { escape_formulas: true, quoted_string: true, bom: true, record_delimiter: "windows" } as const;
  return stringify([[...head, ...parts], ...rows], safe);
}

const FORMATS = [
  {
    url: "/api/ranking",
    type: "application/json; charset=utf-8",
    write: (ranking: Ranking) => JSON.stringify(ranking),
  },
  { url: "/api/ranking.csv", type: "text/csv; charset=utf-8", write: csvOf },
];

export function rankingRoutes(app: FastifyInstance, { ledger, journal }: Office, sessions: Sessions): void {
  for (const { url, type, write } of FORMATS) {
    let kept = { body: Buffer.alloc(0), until: 0 };
    const bodyFor = (request: FastifyRequest): Buffer => {
      const now = journal.now();
      if (sessions.isOrganiser(request)) return Buffer.from(write(rankingOf(ledger, now)));
      if (!maySeeRanking(ledger, sessions.entrant(request), now))
        throw new Refusal(403, "hidden", "The ranking is shown once your own time is over, or the contest is.");
      const start = performance.now();
      if (start < kept.until) return kept.body;
      const ranking = rankingOf(ledger, now);
      const entrants = ranking.entrants.filter(({ status }) => status !== "disqualified");
      const body = Buffer.from(write({ ...ranking, entrants }));
      const rest =
        entrants.length > MOST_ALWAYS_FRESH ? REST_FOR_EACH_MILLISECOND_OF_WORK * (performance.now() - start) : 0;
      kept = { body, until: start + rest };
      return body;
    };
    app.get(url, async (request, reply) => {
      const body = bodyFor(request);
      return reply.type(type).send(body);
    });
  }
}
