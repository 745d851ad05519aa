import { signal } from "@preact/signals";

// Everything lies in the fragment, so that the site works from any folder and no puzzle reaches a server.

const partsOf = (): string[] => location.hash.replace(/^#\/?/, "").split("/");

export const route = signal(partsOf());
addEventListener("hashchange", () => {
  route.value = partsOf();
});

export const links = {
  home: "#/",
  genre: (id: string): string => `#/genre/${id}`,
  keptGenre: (name: string): string => `#/my-genre/${name}`,
  techniques: "#/technique",
  technique: (id: string): string => `#/technique/${id}`,
  drafts: "#/set",
  draft: (id: string): string => `#/set/${id}`,
};

export function go(link: string): void {
  location.hash = link;
}

export const absolute = (link: string): string => new URL(link, location.href).href;
