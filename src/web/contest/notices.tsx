import type { JSX } from "preact";
import type { ContestView } from "../../contest/views.ts";
import { Button, Notice } from "../controls.tsx";
import { load, save, storageTrouble, TROUBLES } from "../store/storage.ts";
import { isCutOff, ownName } from "./state.ts";
import { stamp } from "./times.ts";

type Notices = ContestView["notices"];

const Lines = ({ notices }: { notices: Notices }): JSX.Element => (
  <>
    {notices.toReversed().map(({ number, at, text }) => (
      <p key={number} class="prose">
        <span class="quiet">{stamp(at)}</span> {text}
      </p>
    ))}
  </>
);

/** What has not been read lies over the foot of the page, so that nothing moves when it comes or goes. */
export function News({ notices }: { notices: Notices }): JSX.Element {
  const name = ownName("notices");
  const read = load<{ read: number[] }>("contest", name)?.read ?? [];
  const unread = notices.filter(({ number }) => !read.includes(number));
  return (
    <div class="news" role="status">
      {isCutOff.value && <Notice mood="bad" title="The server is not answering. This page keeps trying." />}
      {storageTrouble.value && <Notice mood="bad" title={TROUBLES[storageTrouble.value]} />}
      {unread.length > 0 && (
        <Notice mood="plain" title="From the organiser">
          <Lines notices={unread} />
          <Button onClick={() => save("contest", name, { read: [...read, ...unread.map(({ number }) => number)] })}>
            I have read it
          </Button>
        </Notice>
      )}
    </div>
  );
}

/** It is there even when it is empty, so that the first notice moves nothing. */
export function AllNotices({ notices }: { notices: Notices }): JSX.Element {
  return (
    <details class="panel folded">
      <summary>Notices ({notices.length})</summary>
      {notices.length > 0 ? <Lines notices={notices} /> : <p class="quiet">The organiser has posted none.</p>}
    </details>
  );
}
