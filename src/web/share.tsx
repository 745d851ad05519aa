import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { WrittenLink } from "../formats/links/reading.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import { Button, Notice } from "./controls.tsx";
import { playLink } from "./puzzle-links.ts";
import { absolute } from "./routes.ts";
import { useJob } from "./use-job.ts";

interface ShareProps {
  readonly puzzle: Puzzle;
  /** Links of other sites, by the names of their buttons. */
  readonly others?: Readonly<Record<string, () => WrittenLink>>;
  /** Whether the links hold the answer. A link that is shown goes when this changes. */
  readonly withAnswer?: boolean;
  /** Gives warnings to go with any link, or throws if there should be none. */
  readonly vet?: (signal: AbortSignal) => Promise<readonly string[]>;
}

/** Copies a link, and shows it too, since a browser may refuse the clipboard. */
export function Share({ puzzle, others, withAnswer = false, vet }: ShareProps): JSX.Element {
  const [shared, setShared] = useState<(WrittenLink & { copied: boolean }) | undefined>(undefined);
  const job = useJob();
  useEffect(() => {
    job.cancel();
    setShared(undefined);
  }, [puzzle, withAnswer]);
  const share = (write: () => WrittenLink): void =>
    job.start(async (signal) => {
      setShared(undefined);
      const doubts = (await vet?.(signal)) ?? [];
      const { link, warnings } = write();
      const written = { link, warnings: [...doubts, ...warnings] };
      if (signal.aborted) return;
      setShared({ ...written, copied: false });
      await navigator.clipboard?.writeText(written.link).then(
        () => signal.aborted || setShared({ ...written, copied: true }),
        () => undefined,
      );
    });
  return (
    <>
      <Button onClick={() => share(() => ({ link: absolute(playLink(puzzle, withAnswer)), warnings: [] }))}>
        Share link
      </Button>
      {Object.entries(others ?? {}).map(([name, write]) => (
        <Button key={name} onClick={() => share(write)}>
          {name}
        </Button>
      ))}
      {shared && (
        <label class="wide">
          {shared.copied ? "Link, copied" : "Link"}
          <input readOnly value={shared.link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      )}
      {(job.error || Boolean(shared?.warnings.length)) && (
        <div class="wide" role="alert">
          <Notice mood={job.error ? "bad" : "open"} title={job.error ?? shared?.warnings.join(" ") ?? ""} />
        </div>
      )}
    </>
  );
}
