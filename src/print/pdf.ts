import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { printable } from "../base/words.ts";
import type { Group, PathShape, TextShape } from "../draw/scene.ts";
import { PAPER } from "../draw/svg.ts";
import { encryptedDocument } from "./encryption.ts";
import type { Bookmark } from "./flow.ts";
import type { Fonts } from "./fonts.ts";
import type { Size } from "./typesetter.ts";

/** A finished page. */
export interface PrintedPage {
  readonly groups: readonly Group[];
  readonly bookmarks: readonly Bookmark[];
  /** `page` counts from 1. */
  readonly links: readonly (Size & { readonly x: number; readonly y: number; readonly page: number })[];
}

export interface Binding {
  readonly size: Size;
  readonly title: string;
  readonly author?: string;
  readonly password?: string;
}

export function pdfOf(sheets: readonly PrintedPage[], fonts: Fonts, binding: Binding): Promise<Buffer> {
  const { size, title, author, password } = binding;
  const info = { Title: printable(title), Creator: "Gridwright", ...(author && { Author: printable(author) }) };
  // With no font named, pdfkit would start with one that it does not embed.
  const options = {
    pdfVersion: "1.7",
    info,
    displayTitle: true,
    lang: "en",
    font: "",
    autoFirstPage: false,
    bufferPages: true,
  } as const;
  const document = password === undefined ? new PDFDocument(options) : encryptedDocument(password, options);
  // A link can only lead to a page that exists.
  for (const _ of sheets) document.addPage({ size: [size.width, size.height], margin: 0 });
  let chapter = document.outline;
  for (const [i, { groups, bookmarks, links }] of sheets.entries()) {
    document.switchToPage(i);
    for (const group of groups) drawGroup(document, fonts, group);
    for (const { title, nested } of bookmarks) {
      if (nested) chapter.addItem(printable(title));
      else chapter = document.outline.addItem(printable(title));
    }
    // pdfkit takes a page's index in place of an address, which its types do not say.
    for (const { x, y, width, height, page } of links) document.link(x, y, width, height, (page - 1) as never);
  }
  document.end();
  return buffer(document);
}

function drawGroup(document: PDFKit.PDFDocument, fonts: Fonts, { x, y, scale, shapes, link, image }: Group): void {
  if (link) document.link(x, y, scale * link.width, scale * link.height, link.address);
  if (image)
    document.image(Buffer.from(image.bytes), x, y, { width: scale * image.width, height: scale * image.height });
  if (shapes.length === 0) return;
  document.save().translate(x, y).scale(scale);
  for (const shape of shapes) {
    if ("text" in shape) drawText(document, fonts, shape);
    else drawPath(document, shape);
  }
  document.restore();
}

function drawPath(document: PDFKit.PDFDocument, { d, fill, stroke, width = 1, dash, sharp }: PathShape): void {
  if (!d || !(fill || stroke)) return;
  // PDF allows no change of colour or pen between a path and its painting.
  if (fill) document.fillColor(PAPER[fill]);
  if (stroke) {
    document.strokeColor(PAPER[stroke]).lineWidth(width);
    document.lineCap(sharp ? "butt" : "round").lineJoin(sharp ? "miter" : "round");
    if (dash) document.dash(dash[0], { space: dash[1] });
    else document.undash();
  }
  document.path(d);
  if (fill && stroke) document.fillAndStroke();
  else if (fill) document.fill();
  else document.stroke();
}

function drawText(document: PDFKit.PDFDocument, fonts: Fonts, shape: TextShape): void {
  const { text, baseline, size, fill, bold, italic, left } = shape;
  let x = left ? shape.x : shape.x - (size * fonts.width(text, bold, italic)) / 2;
  document.fillColor(PAPER[fill]);
  for (const run of fonts.runs(text, bold, italic)) {
    // pdfkit takes an opened font, which its types do not say. Given any features, it shapes the run whole, as it was measured.
    document.font(run.font as never, size).text(run.text, x, baseline, { baseline: 0, lineBreak: false, features: [] });
    x += size * run.width;
  }
}
