import fastify from "fastify";
import { listen } from "../server/listen.ts";
import { addSite } from "../server/site.ts";
import { SPARE_PORTS, USUAL_PORT } from "../solve/defaults.ts";

/** Serves the static site until the process ends, and returns its addresses. */
export async function serve(host: string, port: number | undefined, pluginPaths: readonly string[]): Promise<string[]> {
  const app = fastify();
  await addSite(app, "web", pluginPaths);
  return listen(app, host, port ?? USUAL_PORT, port === undefined ? SPARE_PORTS : 0);
}
