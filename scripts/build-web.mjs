// Builds the static site and the pages of a contest and of a collection, and copies the fonts that `render` draws with.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { parseAllDocuments } from "yaml";
import { yamlForEsbuild } from "./yaml-modules.mjs";

const outdir = "dist/web";
const fonts = "node_modules/@expo-google-fonts/inter";

cpSync(`${fonts}/400Regular/Inter_400Regular.ttf`, "dist/fonts/Inter-Regular.ttf");
cpSync(`${fonts}/600SemiBold/Inter_600SemiBold.ttf`, "dist/fonts/Inter-SemiBold.ttf");
cpSync(`${fonts}/400Regular_Italic/Inter_400Regular_Italic.ttf`, "dist/fonts/Inter-Italic.ttf");
cpSync(`${fonts}/600SemiBold_Italic/Inter_600SemiBold_Italic.ttf`, "dist/fonts/Inter-SemiBoldItalic.ttf");
cpSync(`${fonts}/LICENSE_FONT`, "dist/fonts/LICENSE");
cpSync("src/web/site", outdir, { recursive: true });

// Only a genre's first puzzle, its worked example, keeps its solution.
const library = readdirSync("puzzles")
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => [
    name.replace(".yaml", ""),
    parseAllDocuments(readFileSync(`puzzles/${name}`, "utf8")).map((document, i) => ({
      ...document.toJS(),
      meta: undefined,
      ...(i > 0 && { solution: undefined }),
    })),
  ]);
const shippedFiles = Object.fromEntries(library);
writeFileSync(`${outdir}/puzzles.json`, JSON.stringify(shippedFiles));

// The first page gets its pictures ready drawn, and so needs no rules.
const drawer = await build({
  entryPoints: ["src/web/gallery/shipped-faces.ts"],
  bundle: true,
  write: false,
  format: "esm",
  plugins: [yamlForEsbuild],
  logLevel: "warning",
});
const { shippedFaces } = await import(`data:text/javascript,${encodeURIComponent(drawer.outputFiles[0].text)}`);

/** @satisfies {import("esbuild").BuildOptions} */
const forBrowsers = {
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  chunkNames: "chunk-[hash]",
  format: "esm",
  target: ["es2022", "chrome123", "firefox120", "safari17.5"],
  plugins: [yamlForEsbuild],
  loader: { ".woff2": "file" },
  logLevel: "warning",
};

const { metafile } = await build({
  ...forBrowsers,
  entryPoints: {
    main: "src/web/main.tsx",
    worker: "src/web/worker.ts",
    authoring: "src/authoring.ts",
    style: "src/web/style.css",
  },
  outdir,
  define: { SHIPPED_FACES: JSON.stringify(shippedFaces(shippedFiles)) },
});

const packages = new Set(
  Object.keys(metafile.inputs).flatMap((path) => path.match(/node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const licences = [...packages, "node_modules/workbox-core"].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => /^licen[cs]e/i.test(name))
    .map((name) => `${folder.replace("node_modules/", "")}\n\n${readFileSync(`${folder}/${name}`, "utf8")}`),
);
writeFileSync(`${outdir}/licences.txt`, [readFileSync("LICENSE", "utf8"), ...licences].join("\n\n-----\n\n"));

// The contest server's pages are a site of their own, so that it hands out no hints, solver or editor.
// So are a collection's, which have hints but neither the editor nor our puzzles.
for (const site of ["contest", "collection"]) {
  const source = `src/web/${site}`;
  await build({
    ...forBrowsers,
    entryPoints: {
      main: `${source}/main.tsx`,
      authoring: "src/authoring.ts",
      style: `${source}/style.css`,
      ...(site === "collection" && { worker: "src/web/worker.ts" }),
    },
    outdir: `dist/${site}`,
  });
  cpSync(`${source}/index.html`, `dist/${site}/index.html`);
  for (const name of ["icon.svg", "plugins.js", "licences.txt"]) cpSync(`${outdir}/${name}`, `dist/${site}/${name}`);
}

// The plug-ins change from one `serve` to the next, so they are never kept for offline use.
const files = readdirSync(outdir)
  .filter((url) => url !== "plugins.js")
  .map((url) => ({
    url,
    revision: createHash("sha256")
      .update(readFileSync(`${outdir}/${url}`))
      .digest("hex")
      .slice(0, 16),
  }));
await build({
  entryPoints: ["src/web/offline.ts"],
  outdir,
  bundle: true,
  minify: true,
  define: { SITE_FILES: JSON.stringify(files), "process.env.NODE_ENV": '"production"' },
  logLevel: "warning",
});
