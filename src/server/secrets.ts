import { randomBytes, randomInt, scrypt, timingSafeEqual } from "node:crypto";
import { Refusal } from "./refusal.ts";

export const SHORTEST_PASSWORD = 8;

/** One of OWASP's settings for scrypt. Each hash names its own, so these can be raised. */
const COST = { N: 2 ** 14, r: 8, p: 5 };
const HASH_BYTES = 32;
const MOST_WAITING = 500;

/** No letter here is easily taken for another. Each is worth nearly 5 bits. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/** Random groups of five letters, for people to copy. */
export function randomCode(groups: number): string {
  const group = (): string => Array.from({ length: 5 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}

// Two hashes at a time leave threads of Node's pool free to serve files while a crowd signs in.
const lanes: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()];
let [turns, waiting] = [0, 0];

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  if (waiting >= MOST_WAITING) throw new Refusal(503, "busy", "Many people are signing in. Try again in a minute.");
  const lane = turns++ % lanes.length;
  const work = (): Promise<Buffer> =>
    new Promise((resolve, reject) =>
      scrypt(password.normalize("NFKC"), salt, HASH_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, hash) =>
        error ? reject(error) : resolve(hash),
      ),
    );
  waiting++;
  const hash = lanes[lane].then(work, work).finally(() => waiting--);
  lanes[lane] = hash;
  return hash;
}

export async function hashOf(password: string): Promise<string> {
  const salt = randomBytes(16);
  const hash = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64"), hash.toString("base64")].join("$");
}

export async function matches(password: string, stored: string): Promise<boolean> {
  const [, N, r, p, salt, hash] = stored.split("$");
  const tried = await derive(password, Buffer.from(salt, "base64"), { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(tried, Buffer.from(hash, "base64"));
}
