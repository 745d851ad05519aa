import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../base/words.ts";
import { Button, type Mood, Notice } from "../controls.tsx";
import { download } from "../download.ts";
import { editorPart } from "../parts.ts";
import { links } from "../routes.ts";
import { backupText } from "./backup.ts";
import { forgetSolved, solvedWithAnswers } from "./saved-games.ts";
import { isKept, storageTrouble, TROUBLES } from "./storage.ts";

function ExportButton(): JSX.Element {
  const exportAll = (): void =>
    download(
      `gridwright-${new Date().toISOString().slice(0, 10)}.json`,
      new Blob([backupText()], { type: "application/json" }),
    );
  return (
    <Button once onClick={exportAll}>
      Export all your work
    </Button>
  );
}

export function BackupPanel(): JSX.Element {
  const [outcome, setOutcome] = useState<{ mood: Mood; title: string } | undefined>(undefined);
  const importFrom = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    await editorPart
      .load()
      .then(({ importBackup }) => importBackup(file))
      .then(
        (title) => setOutcome({ mood: "good", title }),
        (error: unknown) => setOutcome({ mood: "bad", title: messageOf(error) }),
      );
    input.value = "";
  };
  return (
    <section class="panel backup">
      <h2>Keep your work safe</h2>
      <p class="quiet">
        Drafts, games and your genres are in this browser alone.{" "}
        {isKept.value
          ? "It has agreed to keep them until you clear its data."
          : "It may delete them: Safari does after seven days without a visit."}{" "}
        An export also takes them to another device.
      </p>
      <div class="toolbar start">
        <ExportButton />
        <label>
          Import from such a file
          <input type="file" onChange={(event) => importFrom(event.currentTarget)} />
        </label>
      </div>
      <div role="status">{outcome && <Notice {...outcome} />}</div>
    </section>
  );
}

export function StorageWarning(): JSX.Element | null {
  const trouble = storageTrouble.value;
  if (!trouble) return null;
  return (
    <div class="banner" role="alert">
      <Notice mood="bad" title={TROUBLES[trouble]}>
        <p>
          They last only while this tab is open, and an export includes them.{" "}
          {trouble === "full" && (
            <>
              To make room, <a href={links.drafts}>delete some drafts and empty the bin</a>.
            </>
          )}
        </p>
        <div class="toolbar start">
          <ExportButton />
          {trouble === "full" && solvedWithAnswers().length > 0 && (
            <Button onClick={forgetSolved}>Forget the answers of solved puzzles</Button>
          )}
        </div>
      </Notice>
    </div>
  );
}
