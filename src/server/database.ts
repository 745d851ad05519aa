import { closeSync, openSync } from "node:fs";
import Libsql from "libsql";
import { InputError } from "../base/errors.ts";

/** "Grdw", which tells our files from other SQLite files. */
const APPLICATION_ID = 0x47726477;

/** Each takes a database from the version before to its own, which is its place here, from 1. Never edit one. */
const MIGRATIONS = [
  `CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
   CREATE TABLE log (number INTEGER PRIMARY KEY, at INTEGER NOT NULL, deed TEXT NOT NULL) STRICT;
   CREATE TRIGGER log_is_not_edited BEFORE UPDATE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END;
   CREATE TRIGGER log_is_not_cut BEFORE DELETE ON log BEGIN SELECT RAISE(ABORT, 'the log only grows'); END;
   CREATE TABLE accounts (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, hash TEXT NOT NULL) STRICT;
   CREATE TABLE sessions (digest TEXT PRIMARY KEY, account INTEGER NOT NULL, expires INTEGER NOT NULL) STRICT;
   CREATE TABLE invitations (code TEXT PRIMARY KEY, entrant INTEGER) STRICT;`,
  // From here on the log has kinds of event that version 1 would pass over, so that release must refuse the file.
  "CREATE TABLE booklets (name TEXT PRIMARY KEY, source TEXT NOT NULL, pdf BLOB NOT NULL) STRICT;",
];

const CAUSES: Readonly<Record<string, string>> = {
  SQLITE_BUSY: "Another program has it open. Is this contest being served already?",
  SQLITE_NOTADB: "It is not a database.",
  SQLITE_CORRUPT: "It is damaged. Start from a backup.",
  ENOENT: "Its folder does not exist.",
  EISDIR: "It is a folder.",
  EACCES: "You have no permission to write to it.",
};

type Value = string | number | Buffer | null;

/** A contest's one SQLite file, which this process holds for itself. */
export class Database {
  private readonly statements = new Map<string, Libsql.Statement>();

  private constructor(private readonly sqlite: Libsql.Database) {}

  static open(path: string): Database {
    try {
      // It holds keys and password hashes, so it is for its owner alone.
      closeSync(openSync(path, "a", 0o600));
      const database = new Database(new Libsql(path));
      // With no write-ahead log, all that was acknowledged is in the one file.
      database.sqlite.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL;");
      database.transaction(() => database.migrate());
      return database;
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      throw new InputError(`${path}: ${CAUSES[code] ?? message}`);
    }
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.statement(sql).all(values) as Row[];
  }

  run(sql: string, ...values: Value[]): void {
    this.statement(sql).run(values);
  }

  /** When this returns, all of `work` is on disk. If it throws, none is. */
  transaction(work: () => void): void {
    this.sqlite.exec("BEGIN EXCLUSIVE");
    try {
      work();
      this.sqlite.exec("COMMIT");
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec("ROLLBACK");
      throw error;
    }
  }

  setting(name: string): string | undefined {
    return this.rows<{ value: string }>("SELECT value FROM settings WHERE name = ?", name)[0]?.value;
  }

  set(name: string, value: string): void {
    this.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
  }

  close(): void {
    this.sqlite.close();
  }

  private statement(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.sqlite.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private migrate(): void {
    const [{ application_id: owner }] = this.rows<{ application_id: number }>("PRAGMA application_id");
    const [{ user_version: version }] = this.rows<{ user_version: number }>("PRAGMA user_version");
    if (owner !== APPLICATION_ID && this.rows("SELECT name FROM sqlite_schema").length > 0)
      throw new Error("It is another program's database.");
    if (version > MIGRATIONS.length) throw new Error("A later Gridwright wrote it. Upgrade Gridwright to open it.");
    for (const migration of MIGRATIONS.slice(version)) this.sqlite.exec(migration);
    if (version < MIGRATIONS.length)
      this.sqlite.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${MIGRATIONS.length};`);
  }
}
