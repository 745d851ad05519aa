import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance } from "fastify";
import { InputError } from "../base/errors.ts";
import { messageOf } from "../base/words.ts";
import { decodeText } from "../formats/text.ts";

/** Serves one of the built sites, with the genres of some plug-ins. */
export async function addSite(
  app: FastifyInstance,
  site: "web" | "contest",
  pluginPaths: readonly string[],
): Promise<void> {
  if (pluginPaths.length > 0) {
    const first = await bundlePlugins(pluginPaths);
    // For the web app they are built anew each time, so that a reload shows a programmer's latest edit.
    app.get("/plugins.js", async (_, reply) =>
      reply
        .type("text/javascript")
        .header("cache-control", "no-cache")
        .send(site === "web" ? await bundlePlugins(pluginPaths) : first),
    );
  }
  await app.register(fastifyStatic, { root: fileURLToPath(new URL(`./${site}`, import.meta.url)) });
}

/** A genre file goes to the browser as text, which never runs. */
async function importOf(path: string, index: number): Promise<string> {
  return /\.(ya?ml|json|txt)$/i.test(path)
    ? `const plugin${index} = ${JSON.stringify(decodeText(await readFile(path)))};`
    : `import plugin${index} from ${JSON.stringify(resolve(path))};`;
}

/** One module that exports all the plug-ins' genres, and takes "gridwright" from the site's own copy. */
export async function bundlePlugins(paths: readonly string[]): Promise<string> {
  const { build } = await import("esbuild");
  try {
    const imports = await Promise.all(paths.map(importOf));
    const { outputFiles } = await build({
      stdin: {
        contents: `${imports.join("\n")}\nexport default [${paths.map((_, i) => `plugin${i}`)}].flat();`,
        resolveDir: process.cwd(),
      },
      bundle: true,
      write: false,
      minifyWhitespace: true,
      format: "esm",
      logLevel: "silent",
      plugins: [
        {
          name: "ours",
          setup: (builder) =>
            builder.onResolve({ filter: /^gridwright$/ }, () => ({ path: "./authoring.js", external: true })),
        },
      ],
    });
    return outputFiles[0].text;
  } catch (error) {
    throw new InputError(`A plug-in cannot run in a browser. ${messageOf(error)}`);
  }
}
