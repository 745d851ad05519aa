import { Resvg } from "@resvg/resvg-js";
import PDFDocument from "pdfkit";
import { InputError } from "../../base/errors.ts";

/** A picture that has been decoded once, so that every reader of PDFs and every browser can show it. */
export interface CoverPicture {
  readonly bytes: Buffer;
  readonly type: "png" | "jpeg";
  /** Its width over its height, as it is shown. */
  readonly aspect: number;
}

const MOST_PIXELS = 50_000_000;
/** In pixels: 300 to the inch across a page. */
const LONGEST_SIDE = 2100;
const TRIAL_SIDE = 16;
/** From this value of a JPEG's orientation on, it is shown on its side. */
const FIRST_TURNED = 5;
const UNREADABLE = "This is no PNG or JPEG picture, or it is damaged. Save it again as one of those.";

interface Header {
  readonly width: number;
  readonly height: number;
  /** Only a JPEG has these. */
  readonly orientation?: number;
  readonly colorSpace?: string;
}

function headerOf(bytes: Buffer): Header {
  try {
    // pdfkit reads the header alone, by a method that its types lack.
    return (new PDFDocument({ font: "" }) as unknown as { openImage(bytes: Buffer): Header }).openImage(bytes);
  } catch {
    throw new InputError(UNREADABLE);
  }
}

export function coverPicture(bytes: Buffer): CoverPicture {
  const { width, height, orientation, colorSpace } = headerOf(bytes);
  if (colorSpace === "DeviceCMYK") throw new InputError("Its colours are CMYK. Save it with RGB colours.");
  if (!(width > 0 && height > 0)) throw new InputError(UNREADABLE);
  if (width * height > MOST_PIXELS)
    throw new InputError(
      `It has ${width} by ${height} pixels, and the limit is ${MOST_PIXELS / 1e6} million. Scale it down to some ${LONGEST_SIDE} across.`,
    );
  const type = orientation ? "jpeg" : "png";
  const drawn = (side: number, background?: string): ReturnType<Resvg["render"]> => {
    const scale = Math.min(1, side / Math.max(width, height));
    const size = `width="${Math.ceil(scale * width)}" height="${Math.ceil(scale * height)}"`;
    const image = `<image ${size} preserveAspectRatio="none" href="data:image/${type};base64,${bytes.toString("base64")}"/>`;
    const options = { background, font: { loadSystemFonts: false }, logLevel: "off" } as const;
    return new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`, options).render();
  };
  // What cannot be decoded is drawn as nothing.
  if (drawn(orientation ? TRIAL_SIDE : LONGEST_SIDE).pixels.every((byte) => byte === 0))
    throw new InputError(UNREADABLE);
  if (orientation) return { bytes, type, aspect: orientation < FIRST_TURNED ? width / height : height / width };
  // On white, since some printers turn what is transparent black.
  return { bytes: drawn(LONGEST_SIDE, "white").asPng(), type, aspect: width / height };
}
