import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import fastifyStatic from "@fastify/static";
import fastify from "fastify";
import { InputError } from "../puzzle/field.ts";
import { USUAL_PORT } from "../solve/defaults.ts";

const PORTS_TRIED = 20;

/** Serves the static site until the process ends, and returns its address. */
export async function serve(host: string, port: number | undefined, pluginPaths: readonly string[]): Promise<string> {
  const app = fastify();
  if (pluginPaths.length > 0) {
    await bundlePlugins(pluginPaths);
    // Built anew each time, so that a reload shows a programmer's latest edit.
    app.get("/plugins.js", async (_, reply) =>
      reply
        .type("text/javascript")
        .header("cache-control", "no-cache")
        .send(await bundlePlugins(pluginPaths)),
    );
  }
  await app.register(fastifyStatic, { root: fileURLToPath(new URL("./web", import.meta.url)) });
  for (let tried = port ?? USUAL_PORT; ; tried++) {
    try {
      await app.listen({ host, port: tried });
      return `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}/`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && port === undefined && tried < USUAL_PORT + PORTS_TRIED) continue;
      await app.close();
      throw new InputError(
        code === "EADDRINUSE"
          ? `Port ${tried} is in use. Give another with --port.`
          : `The server cannot listen on ${host}:${tried}: ${message}`,
      );
    }
  }
}

/** One module that exports all the plug-ins' genres, and takes "gridwright" from the site's own copy. */
async function bundlePlugins(paths: readonly string[]): Promise<string> {
  const { build } = await import("esbuild");
  const imports = paths.map((path, i) => `import plugin${i} from ${JSON.stringify(resolve(path))};`);
  try {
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
    throw new InputError(`A plug-in cannot run in a browser. ${error instanceof Error ? error.message : error}`);
  }
}
