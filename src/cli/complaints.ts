import { printable } from "../base/words.ts";

export const complain = (message: string): void => void process.stderr.write(`${printable(message)}\n`);
export const warn = (message: string): void => complain(`Warning: ${message}`);
