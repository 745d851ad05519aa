import picocolors from "picocolors";
import type { Ink, Paint } from "../../draw/canvas.ts";

/** What the output goes to. It is plain data, so threads can pass it. */
export interface Screen {
  readonly colour: boolean;
  readonly columns: number;
}

export function standardOutput(): Screen {
  const { env, stdout } = process;
  const forced = env.FORCE_COLOR !== undefined && env.FORCE_COLOR !== "0";
  return {
    colour: !env.NO_COLOR && (forced || (stdout.isTTY === true && env.TERM !== "dumb")),
    columns: stdout.columns || 100,
  };
}

export type Colours = ReturnType<typeof picocolors.createColors>;

export const coloursOf = (screen: Screen): Colours => picocolors.createColors(screen.colour);

export function paintOf(screen: Screen): Paint {
  const { dim, cyan, red, bold } = coloursOf(screen);
  const inks: Record<Ink, (text: string) => string> = {
    plain: (text) => text,
    faint: dim,
    answer: cyan,
    highlight: (text) => bold(red(text)),
  };
  return (ink, text) => inks[ink](text);
}

/** Breaks a paragraph at spaces. Lines after the first are indented by `hang`, where the first is taken to start. */
export function wrapped(text: string, hang: number, { columns }: Screen): string {
  const room = Math.max(30, Math.min(columns, 100) - hang);
  const lines = text.match(new RegExp(`\\S.{0,${room - 1}}(?=\\s|$)|\\S+`, "g")) ?? [];
  return lines.join(`\n${" ".repeat(hang)}`);
}
