import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { Piscina } from "piscina";
import { messageOf } from "../../base/words.ts";
import { PAPERS } from "../../print/kinds.ts";
import { BOOKLETS, type BookletSource } from "../../server/booklet-routes.ts";
import type { Database } from "../../server/database.ts";
import type { Printed, PrintOrder } from "../booklet/worker.ts";

const WORKER = new URL("./booklet-worker.js", import.meta.url);

/** Changes with all that a booklet is made from. The worker's file names the rest of our code by its content. */
function digestOf({ sources, plugins, fonts, password }: PrintOrder): string {
  const text = JSON.stringify([[...sources.values()], password], (_, part) => (part instanceof Map ? [...part] : part));
  const hash = createHash("sha256").update(text);
  for (const file of [WORKER, ...plugins, ...fonts]) hash.update(readFileSync(file));
  return hash.digest("base64");
}

/** A contest's booklets. Each is printed once, on a thread of its own, and kept in the database. */
export function keptBooklets(database: Database, order: PrintOrder, warn: (text: string) => void): BookletSource {
  const source = digestOf(order);
  const sql = "SELECT name, pdf FROM booklets WHERE source = ?";
  const kept = database.rows<{ name: string; pdf: ArrayBuffer }>(sql, source);
  const booklets = new Map<string, Promise<Buffer>>(
    kept.map(({ name, pdf }) => [name, Promise.resolve(Buffer.from(pdf))]),
  );
  const printer = new Piscina({ filename: WORKER.href, minThreads: 0, maxThreads: 1, idleTimeout: 1000 });
  const said = new Set<string>();
  const print: BookletSource = async (kind, paper) => {
    const { pdf, warnings }: Printed = await printer.run({ order, kind, paper });
    for (const warning of warnings.filter((text) => !said.has(text))) {
      said.add(warning);
      warn(warning);
    }
    database.run("INSERT OR REPLACE INTO booklets VALUES (?, ?, ?)", `${kind} ${paper}`, source, Buffer.from(pdf));
    return Buffer.from(pdf);
  };
  return (kind, paper) => {
    const name = `${kind} ${paper}`;
    const pdf =
      booklets.get(name) ??
      print(kind, paper).catch((error: unknown) => {
        booklets.delete(name);
        throw error;
      });
    booklets.set(name, pdf);
    return pdf;
  };
}

/** One at a time, so that a booklet which someone asks for is next. The solutions are needed last. */
export async function printAhead(booklets: BookletSource, warn: (text: string) => void): Promise<void> {
  for (const kind of BOOKLETS)
    for (const paper of PAPERS)
      await booklets(kind, paper).catch((error: unknown) => warn(`The ${kind} cannot be printed: ${messageOf(error)}`));
}
