import { setTimeout as sleep } from "node:timers/promises";
import fastifyCookie from "@fastify/cookie";
import fastifyRateLimit from "@fastify/rate-limit";
import fastify, { type FastifyInstance } from "fastify";
import helmet from "helmet";
import { accountRoutes } from "./account-routes.ts";
import { type BookletSource, bookletRoutes } from "./booklet-routes.ts";
import { entrantRoutes } from "./entrant-routes.ts";
import { answerFailures, isLoopback, ownOriginOnly, tooMany } from "./guards.ts";
import { organiserRoutes } from "./organiser-routes.ts";
import { rankingRoutes } from "./ranking-routes.ts";
import { Sessions } from "./sessions.ts";
import type { ContestStore } from "./store.ts";
import { MILLISECONDS_BETWEEN_LOOKS } from "./watch.ts";

export interface ServerOptions {
  /** The address that it will listen on. */
  readonly host: string;
  /** Where entrants reach it, if that is through a proxy. */
  readonly publicUrl?: URL;
  /** The proxies whose X-Forwarded-For is believed. */
  readonly proxies?: readonly string[];
  readonly bookletPassword: string;
  readonly booklets: BookletSource;
}

const LARGEST_BODY = 16 * 1024;
const MILLISECONDS_FOR_A_REQUEST = 30_000;
const MILLISECONDS_TO_ANSWER_BEFORE_CLOSING = 100;

/** With a full disk, pages can still be read. Nothing is published, and the time counts as an outage once it is mended. */
function despiteDisk(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!`${(error as NodeJS.ErrnoException).code}`.startsWith("SQLITE_")) throw error;
  }
}

function keepWatch(app: FastifyInstance, { watch }: ContestStore): void {
  const timer = setInterval(() => despiteDisk(() => watch.look()), MILLISECONDS_BETWEEN_LOOKS / 2).unref();
  app.addHook("preClose", async () => {
    clearInterval(timer);
    await sleep(MILLISECONDS_TO_ANSWER_BEFORE_CLOSING);
  });
}

/** A contest's API and booklets, not yet listening. */
export async function contestServer(store: ContestStore, options: ServerOptions): Promise<FastifyInstance> {
  const { host, publicUrl, proxies = [], bookletPassword, booklets } = options;
  const app = fastify({
    bodyLimit: LARGEST_BODY,
    requestTimeout: MILLISECONDS_FOR_A_REQUEST,
    // A client that connects and says nothing would otherwise keep the process alive.
    forceCloseConnections: true,
    trustProxy: proxies.length > 0 ? [...proxies] : publicUrl ? "loopback" : false,
    // A key must arrive as text: as a number it would lose its leading zeros.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false } },
  });
  app.removeContentTypeParser("text/plain");
  answerFailures(app);
  // Fastify's plug-in for Helmet would build these headers anew for every request.
  const setHeaders = helmet({
    // TLS is the proxy's business, and a contest in one room may have none.
    strictTransportSecurity: false,
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: null, fontSrc: ["'self'"], styleSrc: ["'self'"] } },
    referrerPolicy: { policy: "same-origin" },
  });
  app.addHook("onRequest", (request, reply, done) => setHeaders(request.raw, reply.raw, () => done()));
  await app.register(fastifyCookie);
  await app.register(fastifyRateLimit, { global: false, errorResponseBuilder: tooMany });
  app.addHook("onRequest", ownOriginOnly(publicUrl, isLoopback(host)));

  keepWatch(app, store);

  const sessions = new Sessions(store, publicUrl);
  await app.register(async (api) => {
    api.addHook("onRequest", async (_, reply) => {
      reply.header("cache-control", "no-store");
      despiteDisk(() => store.watch.beforeRequest());
    });
    accountRoutes(api, store, sessions);
    entrantRoutes(api, store, sessions, bookletPassword);
    bookletRoutes(api, store, sessions, booklets);
    await api.register((ranking) => rankingRoutes(ranking, store, sessions));
    await api.register(async (desk) => organiserRoutes(desk, store, sessions, bookletPassword), {
      prefix: "/api/organiser",
    });
  });
  return app;
}
