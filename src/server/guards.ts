import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest, RouteShorthandOptions } from "fastify";
import { InputError } from "../base/errors.ts";
import { printable } from "../base/words.ts";
import { Refusal } from "./refusal.ts";
import type { ContestStore } from "./store.ts";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[?::1\]?)$/i;
export const isLoopback = (host: string): boolean => LOOPBACK.test(host);

/** Refuses what another site's page makes a browser send. Programs send no such headers, and are let in. */
export function ownOriginOnly(
  publicUrl: URL | undefined,
  isLocal: boolean,
): (request: FastifyRequest) => Promise<void> {
  return async ({ headers, method, hostname, host }) => {
    // A name that an attacker points at 127.0.0.1 would otherwise be an origin of its own.
    if (!publicUrl && isLocal && !isLoopback(hostname))
      throw new Refusal(403, "origin", "This server answers at localhost. Behind a proxy, start it with --url.");
    const own = publicUrl?.origin ?? `http://${host}`;
    const isLinkFollowed = method === "GET" && headers["sec-fetch-mode"] === "navigate";
    const isForeign = headers.origin
      ? headers.origin !== own
      : !isLinkFollowed && /^(cross|same)-site$/.test(`${headers["sec-fetch-site"]}`);
    if (isForeign)
      throw new Refusal(
        403,
        "origin",
        `Only pages of ${own} may send requests. Behind a proxy, start the server with --url.`,
      );
  };
}

/** One subscriber has a whole /64 of IPv6. */
export const networkOf = ({ ip }: FastifyRequest): string => normalizeIP(ip);

/** A limit on requests in a minute, counted for whatever `who` names. It runs once the body has been read. */
export function limited(
  { watch }: ContestStore,
  max: number,
  who: (request: FastifyRequest) => string,
): RouteShorthandOptions["config"] {
  // The plug-in goes by the machine's clock. Set back, that would make a minute last for hours, so a jump starts afresh.
  const keyGenerator = (request: FastifyRequest): string => `${watch.jumps} ${who(request)}`;
  return { rateLimit: { max, timeWindow: 60_000, hook: "preHandler", keyGenerator, cache: 100_000 } };
}

export const tooMany = (_: FastifyRequest, { ttl }: { ttl: number }): Refusal =>
  new Refusal(429, "too-many", `Too many tries. Wait ${Math.ceil(ttl / 1000)} s. This one was not counted.`);

export type Schema = Readonly<Record<string, unknown>>;

export const text = (most: number, least = 0): Schema => ({ type: "string", minLength: least, maxLength: most });
export const integer = (least: number, most: number): Schema => ({ type: "integer", minimum: least, maximum: most });

export const DIGITS: Schema = { type: "string", pattern: "^[0-9]{1,15}$" };
export const ID = integer(1, Number.MAX_SAFE_INTEGER);

export function object(required: Schema, optional: Schema = {}): Schema {
  const properties = { ...required, ...optional };
  return { type: "object", properties, required: Object.keys(required), additionalProperties: false };
}

/** Every failure is `{code, error}`, and none shows a stack. */
export function answerFailures(app: FastifyInstance): void {
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ code: "not-found", error: "There is no such page." }));
  app.setErrorHandler((error: FastifyError, request: FastifyRequest, reply: FastifyReply) => {
    const send = (status: number, code: string, message: string, details?: object): FastifyReply =>
      reply
        .code(status)
        .type("application/json")
        .send({ code, error: message, ...details });
    if (error instanceof Refusal) return send(error.statusCode, error.code, error.message, error.details);
    if (error instanceof InputError) return send(422, "malformed", error.message);
    if (error.statusCode && error.statusCode < 500) return send(error.statusCode, "bad-request", error.message);
    process.stderr.write(`${printable(`${request.method} ${request.routeOptions.url} failed: ${error.message}`)}\n`);
    return send(500, "fault", "The server could not do this, and nothing was recorded. Try again.");
  });
}
