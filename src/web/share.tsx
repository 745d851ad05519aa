import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { Button } from "./controls.tsx";
import { absolute, links } from "./routes.ts";

/** Copies the link, and shows it too, since a browser may refuse the clipboard. */
export function Share({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  const [shared, setShared] = useState<{ link: string; copied: boolean } | undefined>(undefined);
  useEffect(() => setShared(undefined), [puzzle]);
  const share = async (): Promise<void> => {
    const link = absolute(links.play(puzzle));
    setShared({ link, copied: false });
    await navigator.clipboard?.writeText(link).then(
      () => setShared({ link, copied: true }),
      () => undefined,
    );
  };
  return (
    <>
      <Button onClick={share}>Share link</Button>
      {shared && (
        <label class="wide">
          {shared.copied ? "Link, copied" : "Link"}
          <input readOnly value={shared.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
    </>
  );
}
