// What setting needs, and playing can do without.
export { DraftsPage } from "./set/drafts-page.tsx";
export { SetPage } from "./set/set-page.tsx";
export { importBackup } from "./store/import-backup.ts";
