// What the first page can do without. `onDemand` loads it.
export { DraftsPage } from "./set/drafts-page.tsx";
export { SetPage } from "./set/set-page.tsx";
export { importBackup } from "./store/import-backup.ts";
