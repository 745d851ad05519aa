// Servers in processes of their own, and clients that load them.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, type IncomingHttpHeaders, type OutgoingHttpHeaders, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface Client {
  cookie: string;
  /** Each has connections of its own, as a browser does. */
  readonly agent: Agent;
}

export const newClient = (cookie = ""): Client => ({ cookie, agent: new Agent({ keepAlive: true }) });

interface Answer {
  readonly body: Buffer;
  readonly headers: IncomingHttpHeaders;
}

/** With a body, as a POST. */
export function ask(url: string, client: Client, body?: object, more: OutgoingHttpHeaders = {}): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const headers = { cookie: client.cookie, ...(body && { "content-type": "application/json" }), ...more };
    const sent = request(url, { agent: client.agent, headers, method: body ? "POST" : "GET" }, (response) => {
      const chunks: Buffer[] = [];
      client.cookie = response.headers["set-cookie"]?.[0].split(";")[0] ?? client.cookie;
      response.on("data", (chunk: Buffer) => chunks.push(chunk));
      response.on("end", () =>
        (response.statusCode ?? 500) < 400
          ? resolve({ body: Buffer.concat(chunks), headers: response.headers })
          : reject(new Error(`${Buffer.concat(chunks)}`)),
      );
    });
    sent.on("error", reject).end(JSON.stringify(body));
  });
}

export async function withServer<Result>(
  args: readonly string[],
  work: (address: string) => Promise<Result>,
): Promise<Result> {
  const child: ChildProcess = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "close");
  try {
    const [output] = await Promise.race([once(child.stdout ?? child, "data"), ended]);
    const address = /http:\S+/.exec(`${output}`)?.[0];
    if (!address) throw new Error("The server did not start.");
    return await work(address);
  } finally {
    child.kill("SIGKILL");
    await ended;
  }
}

/** In milliseconds, or NaN if it fails. */
export const timeOf = (work: Promise<unknown>, start = performance.now()): Promise<number> =>
  work.then(
    () => performance.now() - start,
    () => Number.NaN,
  );

/** Starts each piece of work at its moment, whether or not earlier ones have ended. */
export async function paced<Result>(
  count: number,
  seconds: number,
  work: (i: number, due: number) => Promise<Result>,
): Promise<Result[]> {
  const start = performance.now();
  const results: Promise<Result>[] = [];
  for (let i = 0; i < count; i++) {
    const due = start + (1000 * seconds * i) / count;
    while (performance.now() < due) await sleep(due - performance.now());
    results.push(work(i, due));
  }
  return Promise.all(results);
}
