import type { JSX } from "preact";
import { plainMessage } from "../base/errors.ts";
import { Notice } from "./controls.tsx";
import { links } from "./routes.ts";

/** In place of a page that has thrown. */
export const Failure = ({ error }: { error: unknown }): JSX.Element => (
  <div class="narrow" role="alert">
    <h1>This cannot be opened</h1>
    <Notice mood="bad" title={plainMessage(error)} />
    <p>
      <a href={links.home}>Go to the puzzles</a>
    </p>
  </div>
);
