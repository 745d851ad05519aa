import { inflateSync } from "node:zlib";
import { getDocumentProxy } from "unpdf";

/** What a reader finds in a PDF. It rejects without the right password. */
export async function readPdf(bytes, password = undefined) {
  const document = await getDocumentProxy(new Uint8Array(bytes), { password, verbosity: 0 });
  const pageOf = async ([reference]) => 1 + (await document.getPageIndex(reference));
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const items = (await page.getTextContent()).items.filter(({ str }) => str.trim());
    const annotations = await page.getAnnotations();
    pages.push({
      size: page.view.slice(2).map(Math.round),
      items: items.map(({ str, width, transform }) => ({ text: str, x: transform[4], y: transform[5], width })),
      text: items.map(({ str }) => str.trim()).join(" "),
      links: await Promise.all(annotations.filter(({ dest }) => dest).map(({ dest }) => pageOf(dest))),
      addresses: annotations.flatMap(({ unsafeUrl }) => unsafeUrl ?? []),
    });
  }
  const outline = [];
  for (const { title, dest, items } of (await document.getOutline()) ?? [])
    outline.push({ title, page: await pageOf(dest), nested: items.map((item) => item.title) });
  const { info } = await document.getMetadata();
  return { pages, outline, info, text: pages.map(({ text }) => text).join(" ") };
}

/** The drawing commands of each page, from a PDF that is not encrypted. */
export const drawingsOf = (bytes) =>
  [...bytes.toString("latin1").matchAll(/\/Length (\d+)\n\/Filter \/FlateDecode\n>>\nstream\n/g)]
    .map(({ 0: head, 1: length, index }) => {
      const start = index + head.length;
      return inflateSync(bytes.subarray(start, start + Number(length))).toString("latin1");
    })
    .filter((stream) => stream.startsWith("1 0 0 -1 "));

/** The text that lies outside the margins. */
export const strays = ({ pages }) =>
  pages.flatMap(({ size: [width, height], items }) =>
    items.filter(({ x, y, width: length }) => x < 40 || x + length > width - 40 || y < 25 || y > height - 40),
  );
