import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const BIN = resolve("dist/cli.js");

/** Runs the built command line. */
export function gridwright(args, { input = "", env = {}, cwd = undefined } = {}) {
  const { FORCE_COLOR, NO_COLOR, ...inherited } = process.env;
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    input,
    cwd,
    env: { ...inherited, ...env },
    encoding: "utf8",
  });
  return {
    status,
    stdout,
    stderr,
    json: () =>
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

export const stream = (...files) => files.map((file) => `---\n${JSON.stringify(file)}\n`).join("");

/** A folder with these files, which lasts until the test ends. */
export function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
