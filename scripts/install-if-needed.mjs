// Lets `npm start` and `npm test` work on a fresh clone, and after a pull that changed the dependencies.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // As a step of `npm pack` or `npm install --global`, it must take over neither their flags nor their output.
  execSync("npm ci --include=dev --ignore-scripts --global=false --dry-run=false", { stdio: ["ignore", 2, 2] });
}
