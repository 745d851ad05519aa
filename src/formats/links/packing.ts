import { deflateSync, Inflate } from "fflate";
import { InputError } from "../../base/errors.ts";

const MOST_INFLATED_BYTES = 2_000_000;
/** DEFLATE grows a thousandfold at most, so one slice cannot take us far past the limit. */
const SLICE = 1024;

export const damaged = (): InputError =>
  new InputError("This link is damaged. It may have been cut short when it was copied.");

export const tooLarge = (): InputError =>
  new InputError(`The link holds too much: the limit is ${MOST_INFLATED_BYTES / 1_000_000} MB once inflated.`);

/** Text as raw DEFLATE in base64. What `unpack` would refuse is refused here too. */
export function pack(text: string): string {
  const bytes = new TextEncoder().encode(text);
  if (bytes.length > MOST_INFLATED_BYTES) throw tooLarge();
  return btoa(Array.from(deflateSync(bytes, { level: 9 }), (byte) => String.fromCharCode(byte)).join(""));
}

/** Takes either alphabet of base64, with or without padding. */
export function unpack(base64: string): string {
  if (base64.length > MOST_INFLATED_BYTES) throw tooLarge();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  const inflater = new Inflate((bytes, isLast) => {
    size += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/").replaceAll("=", ""));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    for (let start = 0; start < bytes.length && size <= MOST_INFLATED_BYTES; start += SLICE)
      inflater.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
  } catch {
    throw damaged();
  }
  if (size > MOST_INFLATED_BYTES) throw tooLarge();
  if (size === 0) throw damaged();
  return text;
}
