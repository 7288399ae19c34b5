/** Written by site.py. */
declare const RELEASE: { version: string; files: string[] };
