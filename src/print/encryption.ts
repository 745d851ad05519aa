import { createCipheriv, createHash, randomBytes } from "node:crypto";
import PDFDocument from "pdfkit";
import { InputError } from "../base/errors.ts";
import { printable } from "../base/words.ts";

/** The password keeps the booklet shut. Whoever has it may print, write on and copy from it. */
const PERMISSIONS = {
  printing: "highResolution",
  modifying: true,
  copying: true,
  annotating: true,
  fillingForms: true,
  contentAccessibility: true,
  documentAssembly: true,
} as const;

const MOST_PASSWORD_BYTES = 127;
const HASHES = ["sha256", "sha384", "sha512"];

/** The parts of a pdfkit document that its interface hides. */
interface Internals {
  readonly _root: { readonly data: object };
  readonly _security: { readonly encryptionKey: Uint8Array; readonly dictionary: { readonly data: object } };
}

/** Throws unless this password would open a PDF in every reader. */
export function checkPassword(password: string): void {
  if (!password) throw new InputError("The password is empty.");
  if (password !== printable(password))
    throw new InputError("A password cannot start or end with a space, or hold a tab or a line end.");
  if (Buffer.byteLength(password) > MOST_PASSWORD_BYTES)
    throw new InputError(`The password is too long: PDF allows ${MOST_PASSWORD_BYTES} bytes.`);
  // The standard has readers tidy a password first. Not all do, so only one that is tidy opens everywhere.
  if (password !== password.normalize("NFKC") || /\p{Default_Ignorable_Code_Point}|[^\S ]/u.test(password))
    throw new InputError(
      "Some PDF readers would refuse this password. Use no full-width or invisible characters, ligatures or separate accents.",
    );
  try {
    new PDFDocument({ pdfVersion: "1.7ext3", font: "", autoFirstPage: false, userPassword: password });
  } catch {
    throw new InputError("PDF does not allow this password. Use no emoji, and no mix of writing directions.");
  }
}

/**
 * A document that is encrypted with AES-256. pdfkit guards the file's key as revision 5 does, which is withdrawn:
 * its passwords can be tried very quickly, and PDF.js takes only ASCII ones. Revision 6 differs only in its hash.
 */
export function encryptedDocument(password: string, options: PDFKit.PDFDocumentOptions): PDFKit.PDFDocument {
  checkPassword(password);
  const lock = { pdfVersion: "1.7ext3", userPassword: password, permissions: PERMISSIONS } as const;
  const document = new PDFDocument({ ...options, ...lock });
  const { _root: catalogue, _security: security } = document as unknown as Internals;
  const user = guard(Buffer.from(password), security.encryptionKey, Buffer.alloc(0));
  const owner = guard(Buffer.from(password), security.encryptionKey, user.check);
  Object.assign(security.dictionary.data, { R: 6, U: user.check, UE: user.key, O: owner.check, OE: owner.key });
  Object.assign(catalogue.data, { Extensions: { ADBE: { BaseVersion: "1.7", ExtensionLevel: 8 } } });
  return document;
}

/** Algorithms 8 and 9 of ISO 32000-2: what a reader checks a password with, and the file's key under that password. */
function guard(password: Buffer, fileKey: Uint8Array, userCheck: Buffer): { check: Buffer; key: Buffer } {
  const [checkSalt, keySalt] = [randomBytes(8), randomBytes(8)];
  return {
    check: Buffer.concat([slowHash(password, checkSalt, userCheck), checkSalt, keySalt]),
    key: encrypted("aes-256-cbc", slowHash(password, keySalt, userCheck), Buffer.alloc(16), fileKey),
  };
}

/** Algorithm 2.B of ISO 32000-2. */
function slowHash(password: Buffer, salt: Buffer, userCheck: Buffer): Buffer {
  let hash = createHash("sha256").update(password).update(salt).update(userCheck).digest();
  for (let round = 1; ; round++) {
    const block = Buffer.concat([password, hash, userCheck]);
    const repeated = Buffer.alloc(64 * block.length, block);
    const mixed = encrypted("aes-128-cbc", hash.subarray(0, 16), hash.subarray(16, 32), repeated);
    const choice = mixed.subarray(0, 16).reduce((sum, byte) => sum + byte) % HASHES.length;
    hash = createHash(HASHES[choice]).update(mixed).digest();
    if (round >= 64 && mixed[mixed.length - 1] <= round - 32) return hash.subarray(0, 32);
  }
}

function encrypted(algorithm: string, key: Buffer, start: Buffer, data: Uint8Array): Buffer {
  const cipher = createCipheriv(algorithm, key, start).setAutoPadding(false);
  return Buffer.concat([cipher.update(data), cipher.final()]);
}
