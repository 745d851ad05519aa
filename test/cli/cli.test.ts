import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { techniquePage } from "../../src/draw/technique-page.ts";
import { genres, stringify } from "../../src/index.ts";
import { addressesOf } from "../../src/server/listen.ts";
import { BIN, folderWith, gridwright, stream } from "../support/command.ts";
import { HARD_PUZZLE } from "../support/hard-puzzle.ts";

const unique = { id: "one", genre: "nurikabe", grid: "1 .\n. ." };
const multiple = { id: "two", genre: "nurikabe", grid: "2 .\n. ." };
const unreadable = { id: "bad", genre: "nurikabe", grid: "z ." };
const ESCAPE = "\x1b";

test("hint and explain name the technique, and list a what-if's links and a clue's ways", () => {
  const told = (command, technique) => {
    const input = stringify(techniquePage(technique).puzzle);
    return gridwright([command, "-"], { input }).stdout;
  };
  expect(told("hint", "what-if")).toMatch(
    /: What if .*\n {2}- Suppose .*\n {2}- But then .*docs\/techniques\.md#what-if/s,
  );
  expect(told("explain", "ways")).toMatch(/1\. \(All ways agree\) .*\n {5}- Way 1 of 2.*\n {5}- Way 2 of 2/s);
});

describe("--json", () => {
  test("gives a line for each puzzle, and goes on after one that cannot be read", () => {
    const { status, json } = gridwright(["solve", "-", "--json"], { input: stream(unique, unreadable, multiple) });
    expect(json()).toEqual([
      { id: "one", verdict: "unique", solution: { shading: ". #\n# #\n" }, ms: expect.any(Number) },
      { id: "bad", error: expect.stringMatching(/^standard input:4: grid: "z" at r1c1/) },
      { id: "two", verdict: "multiple", solution: expect.anything(), other: expect.anything(), ms: expect.any(Number) },
    ]);
    expect(status).toBe(2);
  });

  test("--stream puts partial lines before the result", () => {
    const lines = gridwright(["deduce", "-", "--stream"], { input: stream(multiple) }).json();
    expect([lines[0], lines.at(-1)]).toMatchObject([{ id: "two", partial: true }, { verdict: "multiple" }]);
  });

  test("keeps the input order when threads share the work", () => {
    const files = [HARD_PUZZLE, unique, HARD_PUZZLE, multiple, unreadable, unique].map((file, id) => ({ ...file, id }));
    const { status, json } = gridwright(["solve", "-", "--json", "--jobs", "3", "--timeout", "1.5"], {
      input: stream(...files),
    });
    expect(json().map(({ id, verdict }) => `${id} ${verdict}`)).toEqual([
      "0 timeout",
      "1 unique",
      "2 timeout",
      "3 multiple",
      "4 undefined",
      "5 unique",
    ]);
    expect(status).toBe(3);
  });
});

test.each([
  [["solve", "-"], [unique], 0],
  [["solve", "-"], [unique, multiple], 1],
  [["deduce", "-"], [multiple], 1],
  [["count", "-", "--limit", "1"], [multiple], 0],
  [["count", "-", "--timeout", "0.05"], [HARD_PUZZLE], 3],
  [["check", "-"], [{ ...unique, solution: { shading: ". #\n# #" } }], 0],
  [["check", "-"], [{ ...unique, solution: { shading: ". #\n# ." } }], 1],
  [["check", "-"], [unique], 2],
  [["solve", "-"], [], 2],
  [["solve", "-", "--timeout", "soon"], [unique], 2],
  [["slove", "-"], [unique], 2],
  [["rules", "numberlink"], [], 2],
])("exit status of %j, case %#", (args, files, expected) => {
  const { status, stderr } = gridwright(args, { input: stream(...files) });
  expect(status).toBe(expected);
  expect(stderr === "").toBe(expected !== 2);
  expect(stderr).not.toMatch(/\n\s+at /);
});

describe("for people", () => {
  test("an ambiguous puzzle shows where its solutions differ", () => {
    const { stdout } = gridwright(["solve", "-"], { input: stream(multiple) });
    expect(stdout).toContain("two (Nurikabe): more than one solution");
    expect(stdout).toMatch(/r1 │ 2 {2}\[█\]│/);
    expect(stdout).toContain("They differ at r1c2 and r2c1.");
  });

  test("check names the rule and marks the place", () => {
    const { stdout } = gridwright(["check", "-"], { input: stream({ ...unique, solution: { shading: ". .\n# #" } }) });
    expect(stdout).toContain("size: The island at r1c1 needs 1 cell, but has 2.");
    expect(stdout).toContain("r1 │[1] [ ]│");
  });

  test("colour can be forced, and NO_COLOR wins", () => {
    const coloured = (env) => gridwright(["solve", "-"], { input: stream(unique), env }).stdout.includes(ESCAPE);
    expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(coloured)).toEqual([false, true, false]);
  });

  test("a title cannot drive the terminal", () => {
    const { stdout } = gridwright(["solve", "-"], { input: stream({ ...unique, title: `a${ESCAPE}[2Jb` }) });
    expect(stdout).toMatch(/^a \[2Jb \(Nurikabe\)/);
  });

  test("errors name the file and the line", () => {
    const cwd = folderWith({ "ragged.yaml": "genre: nurikabe\ngrid: |\n  . .\n  . .\n  .\n" });
    const { status, stderr } = gridwright(["solve", "ragged.yaml", "absent.yaml"], { cwd });
    expect(stderr).toBe(
      "ragged.yaml:5: grid: row 3 has 1 token, but 2 are needed.\nabsent.yaml: There is no such file.\n",
    );
    expect(status).toBe(2);
  });

  test("every command has help with an example", () => {
    const commands = gridwright(["--help"]).stdout.match(/(?<=^ {2})[a-z]+(?= \[options\])/gm);
    expect(commands).toEqual(expect.arrayContaining(["solve", "count", "check", "deduce", "genres", "rules"]));
    for (const command of commands)
      expect(gridwright([command, "--help"]).stdout).toMatch(new RegExp(`Examples?:\n {2}gridwright ${command}`));
  });

  test("`genres` groups them all, or searches", () => {
    expect(gridwright(["genres"]).stdout).toMatch(/^Loops and lines\n(.+\n)+ +short-yajilin +Short Yajilin \[Koswara/m);
    expect(gridwright(["genres", "--json"]).json()).toMatchObject(genres);
    expect(gridwright(["genres", "light", "up", "--json"]).json()).toMatchObject([
      { id: "akari", aliases: expect.arrayContaining(["Light Up"]), kind: "objects", collection: "Classics" },
    ]);
    expect(gridwright(["genres", "zzz"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining('"zzz"'),
    });
  });

  test("the example that `rules` prints can be solved", () => {
    const { stdout } = gridwright(["rules", "Short Yajilin", "--example"]);
    expect(gridwright(["rules", "short-yajilin"]).stdout).toContain(stdout);
    expect(gridwright(["solve", "-"], { input: stdout }).status).toBe(0);
  });
});

test("Ctrl-C ends a search", async () => {
  const child = spawn(process.execPath, [BIN, "solve", "-", "--json", "--timeout", "3600"]);
  child.stdin.end(stream(unique, HARD_PUZZLE, HARD_PUZZLE));
  await once(child.stdout, "data");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
});

test("the examples are what their names say", () => {
  const names = readdirSync("examples").filter((name) => name.endsWith(".yaml"));
  const verdicts = gridwright(["solve", "--json", ...names], { cwd: "examples" }).json();
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(
    names.map((name) => (name.startsWith("ambiguous") ? "multiple" : "unique")),
  );
});

test("a model too large for the memory ends as a time-out, and the next puzzle is still solved", () => {
  const huge = { genre: "futoshiki", grid: `${". ".repeat(128)}\n`.repeat(128) };
  const { status, json } = gridwright(["solve", "-", "--json", "--jobs", "1"], {
    input: stream(huge, unique),
    env: { NODE_OPTIONS: "--max-old-space-size=256" },
  });
  expect(json()).toMatchObject([
    { verdict: "timeout", warning: expect.stringMatching(/memory/) },
    { verdict: "unique" },
  ]);
  expect(status).toBe(3);
});

test.skipIf(process.platform !== "linux")("so does one for which the system has no more memory", () => {
  const huge = { genre: "skyscrapers", grid: `${". ".repeat(100)}\n`.repeat(100) };
  const { status, stdout } = spawnSync(
    "sh",
    ["-c", 'ulimit -d 800000; "$0" "$1" solve - --json --jobs 1', process.execPath, BIN],
    {
      input: stream(huge),
      encoding: "utf8",
    },
  );
  expect([status, JSON.parse(stdout)]).toMatchObject([
    3,
    { verdict: "timeout", warning: expect.stringMatching(/memory/) },
  ]);
});

test.each([
  [[multiple], 1],
  [[unique, unique, unique, multiple], 1],
  [[unique, unique], 0],
])("a closed pipe leaves the status as it is, case %#", async (files, expected) => {
  const child = spawn(process.execPath, [BIN, "solve", "-"]);
  child.stdout.destroy();
  child.stdin.end(stream(...files));
  expect(await once(child, "exit")).toEqual([expected, null]);
});

test("wildcards are expanded where the shell has not", () => {
  const cwd = folderWith({ "b.yaml": stream(multiple), "a.yaml": stream(unique), "[a].txt": stream(unique) });
  const ids = (pattern) =>
    gridwright(["count", pattern, "--json"], { cwd })
      .json()
      .map(({ id, error }) => id ?? error);
  expect(["*.yaml", `${cwd}/?.yaml`, "[a].txt", "*.json"].map(ids)).toEqual([
    ["one", "two"],
    ["one", "two"],
    ["one"],
    ["*.json: There is no such file."],
  ]);
});

test("a server on every address names those that a phone can open", () => {
  const interfaces = {
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [
      { address: "192.0.2.7", family: "IPv4", internal: false },
      { address: "fe80::1", family: "IPv6", internal: false },
    ],
  };
  expect(["0.0.0.0", "::", "::1"].map((host) => addressesOf(host, 80, interfaces))).toEqual([
    ["http://192.0.2.7:80/", "http://localhost:80/"],
    ["http://192.0.2.7:80/", "http://localhost:80/"],
    ["http://[::1]:80/"],
  ]);
});
