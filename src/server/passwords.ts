import { scrypt, timingSafeEqual } from "node:crypto";
import { hash, verify } from "@node-rs/argon2";
import { Refusal } from "./refusal.ts";

export const SHORTEST_PASSWORD = 8;

/** OWASP's setting for Argon2id, which is the library's algorithm unless it is told another. */
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 };
const CURRENT = `$argon2id$v=19$m=${COST.memoryCost},t=${COST.timeCost},p=${COST.parallelism}$`;
const MOST_WAITING = 500;

// Two hashes at a time leave threads of Node's pool free to serve files while a crowd signs in.
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
let [turns, waiting] = [0, 0];

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  if (waiting >= MOST_WAITING) throw new Refusal(503, "busy", "Many people are signing in. Try again in a minute.");
  const lane = turns++ % lanes.length;
  waiting++;
  const result = lanes[lane].then(work, work).finally(() => waiting--);
  lanes[lane] = result;
  return result;
}

export const hashOf = (password: string): Promise<string> => inTurn(() => hash(password.normalize("NFKC"), COST));

export function matches(password: string, stored: string): Promise<boolean> {
  const check = stored.startsWith("scrypt$") ? verifyScrypt : verify;
  return inTurn(() => check(stored, password.normalize("NFKC")));
}

export const isOutdated = (stored: string): boolean => !stored.startsWith(CURRENT);

/** A database of version 1 holds these, until their owners sign in. */
function verifyScrypt(stored: string, password: string): Promise<boolean> {
  const [N, r, p] = stored.split("$").slice(1, 4).map(Number);
  const [salt, expected] = stored
    .split("$")
    .slice(4)
    .map((part) => Buffer.from(part, "base64"));
  return new Promise((resolve, reject) =>
    scrypt(password, salt, expected.length, { N, r, p, maxmem: 256 * N * r }, (error, tried) =>
      error ? reject(error) : resolve(timingSafeEqual(tried, expected)),
    ),
  );
}
