import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { InputError } from "../puzzle/field.ts";

/** Listens on a port, or on one of the `spare` after it, and returns the address. */
export async function listen(app: FastifyInstance, host: string, port: number, spare: number): Promise<string> {
  for (let tried = port; ; tried++) {
    try {
      await app.listen({ host, port: tried });
      return `http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}/`;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === "EADDRINUSE" && tried < port + spare) continue;
      await app.close();
      throw new InputError(
        code === "EADDRINUSE"
          ? `Port ${tried} is in use. Give another with --port.`
          : `The server cannot listen on ${host}:${tried}: ${message}`,
      );
    }
  }
}
