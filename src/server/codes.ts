import { randomInt } from "node:crypto";

/** No letter here is easily taken for another. Each is worth nearly 5 bits. */
const LETTERS = "abcdefghjkmnpqrstuvwxyz23456789";

/** Random groups of five letters, for people to copy. */
export function randomCode(groups: number): string {
  const group = (): string => Array.from({ length: 5 }, () => LETTERS[randomInt(LETTERS.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}
