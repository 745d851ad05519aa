import fastifyStatic from "@fastify/static";
import fastify, { type FastifyInstance } from "fastify";
import { listen } from "../server/listen.ts";
import { addSite } from "../server/site.ts";
import { SPARE_PORTS, USUAL_PORT } from "../solve/defaults.ts";

/** Serves the static site until the process ends, and returns its addresses. */
export async function serve(host: string, port: number | undefined, pluginPaths: readonly string[]): Promise<string[]> {
  const app = fastify();
  await addSite(app, "web", pluginPaths);
  return listening(app, host, port);
}

/** Likewise for any folder, and to this computer alone. */
export async function serveFolder(root: string, port: number | undefined): Promise<string[]> {
  const app = fastify();
  await app.register(fastifyStatic, { root, dotfiles: "ignore" });
  return listening(app, "localhost", port);
}

const listening = (app: FastifyInstance, host: string, port: number | undefined): Promise<string[]> =>
  listen(app, host, port ?? USUAL_PORT, port === undefined ? SPARE_PORTS : 0);
