import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { readText, readTextSync } from "../../src/cli/read-text.ts";
import { fileOf, jsonOf, yamlOf } from "../../src/formats/write.ts";
import { parse } from "../../src/index.ts";

const folder = mkdtempSync(join(tmpdir(), "gridwright-text-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(bytes: Uint8Array): string {
  const path = join(folder, "puzzle.yaml");
  writeFileSync(path, bytes);
  return path;
}

const TEXT = "genre: yajilin\ntitle: Café → ♞\n";

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${TEXT}`)],
  ["UTF-16LE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le")],
  ["UTF-16BE with a mark", Buffer.from(`\uFEFF${TEXT}`, "utf16le").swap16()],
])("%s is read", async (_, bytes) => {
  expect(await readText(saved(bytes))).toBe(TEXT);
});

test("a legacy encoding is refused with the place of its first odd byte", () => {
  const path = saved(Buffer.from("genre: yajilin\r\ntitle: Café\r\n", "latin1"));
  expect(() => readTextSync(path)).toThrow(
    expect.objectContaining({ line: 2, message: expect.stringMatching(/Character 11 .* not UTF-8/) }),
  );
});

test.each([
  ["an office file", zipSync({ "xl/workbook.xml": new Uint8Array(9) })],
  ["UTF-16 without a mark", Buffer.from(TEXT, "utf16le")],
  ["UTF-16 that is cut short", Buffer.from("\uFEFFgenre", "utf16le").subarray(0, -1)],
  ["a binary file", Buffer.from("abc\0\0\0def")],
])("%s is refused", (_, bytes) => {
  expect(() => readTextSync(saved(bytes))).toThrow(
    expect.objectContaining({ line: 1, message: expect.stringMatching(/plain text with the encoding UTF-8/) }),
  );
});

test("a replacement character is written so that the file opens again", () => {
  const file = { format: 1, genre: "nurikabe", title: "Caf\uFFFD", grid: "1\n", meta: { "\uFFFD": "a\n\uFFFD\n" } };
  for (const write of [yamlOf, jsonOf])
    expect(parse(readTextSync(saved(Buffer.from(write(file))))).map(fileOf)).toEqual([file]);
});

test("a missing file, a folder and a huge file are refused", () => {
  expect(() => readTextSync(join(folder, "absent.yaml"))).toThrow("no such file");
  expect(() => readTextSync(folder)).toThrow("folder");
  const path = saved(Buffer.from(TEXT));
  truncateSync(path, 3e9);
  expect(() => readTextSync(path)).toThrow("too large");
});
