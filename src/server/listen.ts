import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import type { FastifyInstance } from "fastify";
import { InputError } from "../base/errors.ts";

/** Where a browser reaches a server. One that listens on every address has this machine's, those for phones first. */
export function addressesOf(host: string, port: number, interfaces = networkInterfaces()): string[] {
  const own = Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(({ internal, family }) => !internal && family === "IPv4");
  const hosts = host === "0.0.0.0" || host === "::" ? [...own.map(({ address }) => address), "localhost"] : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

/** Listens on a port, or on one of the `spare` after it, and returns the addresses. */
export async function listen(app: FastifyInstance, host: string, port: number, spare: number): Promise<string[]> {
  for (let tried = port; ; tried++) {
    try {
      await app.listen({ host, port: tried });
      return addressesOf(host, (app.server.address() as AddressInfo).port);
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
