import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { plainMessage } from "../../base/errors.ts";
import { counted } from "../../base/words.ts";
import type { PuzzleFile } from "../../formats/write.ts";
import { Button } from "../controls.tsx";
import { Thumbnail } from "../gallery/thumbnail.tsx";
import { allGenres } from "../genres.ts";
import { links } from "../routes.ts";
import { draftOfFile } from "./draft-file.ts";
import { allDrafts, emptyBin, type SavedDraft, setDeleted } from "./drafts.ts";

const titleOf = ({ title, id }: PuzzleFile): string => `${title ?? id ?? "Untitled draft"}`;

function Face({ file }: { file: PuzzleFile }): JSX.Element {
  return useMemo(() => {
    try {
      const { puzzle } = draftOfFile(file, allGenres());
      const { genre, grid } = puzzle;
      return (
        <>
          <Thumbnail puzzle={puzzle} />
          <strong>{titleOf(file)}</strong>
          <span class="quiet">
            {genre.name}
            {grid.size > 0 && ` · ${grid.width}×${grid.height}`}
          </span>
        </>
      );
    } catch (error) {
      return (
        <>
          <strong>{titleOf(file)}</strong>
          <span class="quiet">It is kept, but cannot be opened. {plainMessage(error)}</span>
        </>
      );
    }
  }, [JSON.stringify(file)]);
}

interface CardsProps {
  readonly drafts: readonly { name: string; value: SavedDraft }[];
  readonly onDelete: (id: string) => void;
}

function Cards({ drafts, onDelete }: CardsProps): JSX.Element {
  return (
    <ul class="cards">
      {drafts.map(({ name: id, value: { file, isDeleted } }) => (
        <li key={id}>
          {isDeleted ? (
            <div class="card deleted">
              <Face file={file} />
              <Button once icon="undo" label={`Bring back ${titleOf(file)}`} onClick={() => setDeleted(id, false)}>
                Bring back
              </Button>
            </div>
          ) : (
            <>
              <a class="card" href={links.draft(id)}>
                <Face file={file} />
              </a>
              <Button once icon="close" label={`Delete ${titleOf(file)}`} onClick={() => onDelete(id)} />
            </>
          )}
        </li>
      ))}
    </ul>
  );
}

export function DraftList(): JSX.Element {
  // A draft that was just deleted keeps its place, so that no other slides under the pointer.
  const [justDeleted, setJustDeleted] = useState<readonly string[]>([]);
  const [isAsking, setAsking] = useState(false);
  const drafts = allDrafts();
  const binned = drafts.filter(({ name, value }) => value.isDeleted && !justDeleted.includes(name));
  const listed = drafts.filter((draft) => !binned.includes(draft));
  const deleted = drafts.filter(({ value }) => value.isDeleted).length;
  const remove = (id: string): void => {
    setJustDeleted([...justDeleted, id]);
    setDeleted(id, true);
  };
  const empty = (): void => {
    setAsking(false);
    emptyBin();
  };
  return (
    <>
      {listed.length > 0 && (
        <section>
          <h2>Your drafts</h2>
          <Cards drafts={listed} onDelete={remove} />
        </section>
      )}
      {deleted > 0 && (
        <section>
          <h2>Deleted drafts</h2>
          <p class="toolbar start">
            <Button once onClick={() => setAsking(!isAsking)}>
              {isAsking ? "Keep them" : "Empty the bin"}
            </Button>
            {isAsking && <Button once onClick={empty}>{`Delete ${counted(deleted, "draft")} for good`}</Button>}
          </p>
          <Cards drafts={binned} onDelete={remove} />
        </section>
      )}
    </>
  );
}
