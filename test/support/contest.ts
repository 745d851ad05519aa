import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { parse, stringify } from "yaml";
import { loadContest, provenContest } from "../../src/cli/contest/files.ts";
import { GENRES } from "../../src/genres/index.ts";
import { BIN, folderWith } from "./command.ts";

export const ORGANISER_PASSWORD = "the organiser's own";
export const MINUTE = 60_000;
export const OPENS = Date.parse("2030-01-01T00:00Z");
export const CLOSES = Date.parse("2030-01-03T00:00Z");

export const samplePuzzle = (name) => join(process.cwd(), "sample-contest", "puzzles", `${name}.yaml`);

/** The sample's, as a contest file lists them. */
export const samplePuzzles = () =>
  parse(readFileSync("sample-contest/contest.yaml", "utf8")).puzzles.map(({ file, points }) => ({
    file: `${process.cwd()}/sample-contest/${file}`,
    points,
  }));

/** A contest of four of the sample's puzzles, as a file in a folder of its own. */
export function contestFile(changes = {}, files = {}) {
  const contest = {
    title: "Small test",
    opens: new Date(OPENS).toISOString(),
    closes: new Date(CLOSES).toISOString(),
    minutes: 60,
    bonus: 10,
    puzzles: [
      { file: samplePuzzle("no-touch-nurikabe-1"), points: 100 },
      { file: samplePuzzle("almost-unique-heteromino-1"), points: 50 },
      { file: samplePuzzle("mysterious-fillomino-1"), points: 80 },
      { file: samplePuzzle("short-answer-1"), points: 25 },
    ],
    ...changes,
  };
  return join(folderWith({ "contest.yaml": stringify(contest), ...files }), "contest.yaml");
}

export const openNow = () => ({
  opens: new Date(Date.now() - 60 * MINUTE).toISOString(),
  closes: new Date(Date.now() + 600 * MINUTE).toISOString(),
});

export const proven = (path) => provenContest(loadContest(path, GENRES), 60);

/** Runs `gridwright contest ...` on a free port until the test ends. */
export async function serveContest(args, env = { GRIDWRIGHT_ORGANISER_PASSWORD: ORGANISER_PASSWORD }) {
  const child = spawn(process.execPath, [BIN, "contest", ...args, "--port", "0", "--host", "127.0.0.1"], {
    env: { ...process.env, ...env },
  });
  const ended = once(child, "close");
  const stop = async (signal = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop().then(() => undefined));
  let complaints = "";
  child.stderr.on("data", (chunk) => {
    complaints += chunk;
  });
  const [first] = await Promise.race([once(child.stdout, "data"), ended]);
  if (!Buffer.isBuffer(first)) throw new Error(`status ${first}: ${complaints}`);
  return { output: `${first}`, address: `${first}`.match(/http:[^\s)]+/)[0], stop };
}

/** Someone with cookies of their own. `send` takes a request and gives `{status, headers, body}`. */
export function visitor(send) {
  const cookies = new Map();
  const ask = async (method, url, body, headers = {}) => {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const json = body === undefined ? {} : { "content-type": "application/json" };
    const answer = await send({ method, url, headers: { cookie, ...json, ...headers }, body: JSON.stringify(body) });
    const [, name, value] = /^([^=]+)=([^;]*)/.exec(answer.headers["set-cookie"] ?? "") ?? [];
    if (name) cookies.set(name, value);
    const text = answer.body.toString();
    const isJson = /json/.test(answer.headers["content-type"]) && /^\{/.test(text);
    return { ...answer, text, json: isJson ? JSON.parse(text) : undefined };
  };
  const post = (url, body = {}, headers = {}) => ask("POST", `/api/${url}`, body, headers);
  return {
    get: (url, headers = {}) => ask("GET", url.startsWith("/") ? url : `/api/${url}`, undefined, headers),
    post,
    register: (name, more = {}) => post("register", { name, password: "a long password", ...more }),
    enter: async (puzzle, key) => (await post("entries", { puzzle, key })).json,
  };
}

/** `address` is asked each time, so that a visitor can outlive a server. */
export const overHttp =
  (address) =>
  async ({ url, ...request }) => {
    const response = await fetch(new URL(url, address()), request);
    const body = Buffer.from(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  };
