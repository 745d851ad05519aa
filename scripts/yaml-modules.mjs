// Genre files are bundled as plain data, so that no start has to parse their YAML.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

/** @param {string} text */
const asJson = (text) => JSON.stringify(parse(text));

/** @type {import("esbuild").Plugin} */
export const yamlForEsbuild = {
  name: "yaml",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.yaml$/ }, ({ path }) => ({
      contents: asJson(readFileSync(path, "utf8")),
      loader: "json",
    })),
};

/** @type {import("vite").Plugin} */
export const yamlForVite = {
  name: "yaml",
  transform: (text, path) => (path.endsWith(".yaml") ? `export default ${asJson(text)};` : undefined),
};
