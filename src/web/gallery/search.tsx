import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Switch } from "../controls.tsx";
import { links, route } from "../routes.ts";

const PREFIX = `${links.home}find/`;

const searchInAddress = (): string =>
  location.hash.startsWith(PREFIX)
    ? (new URLSearchParams(`s=${location.hash.slice(PREFIX.length)}`).get("s") ?? "")
    : "";

/** The search lies in the address, so that Back returns to it. Typing adds no steps to the history. */
export function useSearch(): [string, (search: string) => void] {
  const [search, setSearch] = useState(searchInAddress);
  useLayoutEffect(() => setSearch(searchInAddress()), [route.value]);
  const change = (text: string): void => {
    setSearch(text);
    history.replaceState(null, "", text ? PREFIX + new URLSearchParams({ s: text }).toString().slice(2) : links.home);
  };
  return [search, change];
}

interface SearchProps {
  readonly search: string;
  /** Searches that get a button each. */
  readonly groups: readonly string[];
  readonly onChange: (search: string) => void;
  readonly onEnter: () => void;
}

export function Search({ search, groups, onChange, onEnter }: SearchProps): JSX.Element {
  return (
    <search>
      <form
        class="toolbar start"
        onSubmit={(event) => {
          event.preventDefault();
          onEnter();
        }}
      >
        <label class="wide">
          Find a genre
          <input
            type="search"
            placeholder="A name, such as Light Up, or an inventor"
            autocomplete="off"
            spellcheck={false}
            value={search}
            onInput={(event) => onChange(event.currentTarget.value)}
          />
        </label>
        {/* On a phone the buttons would push what is found behind the keyboard. */}
        {(search === "" || groups.includes(search)) && (
          <Switch
            label="Groups of genres"
            options={[["", "All"], ...groups.map((group) => [group, group] as const)]}
            value={search}
            onChange={onChange}
          />
        )}
      </form>
    </search>
  );
}
