import { clientsClaim } from "workbox-core";
import { cleanupOutdatedCaches, precacheAndRoute } from "workbox-precaching";

/** The build fills this in with every file of the site. */
declare const SITE_FILES: { url: string; revision: string }[];

// A new version waits until the old one's tabs are closed, since they still load its scripts.
clientsClaim();
cleanupOutdatedCaches();
precacheAndRoute(SITE_FILES);
