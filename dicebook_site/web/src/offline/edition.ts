// What the service worker knows of the site, and what a page may ask it.

/** Written by dicebook_site/runtime/offline.py. Every address is relative to the site. */
export interface Edition {
  /** Each file's SHA-256 in base 64, its size, and whether its address changes whenever its contents do. */
  files: Record<string, [hash: string, size: number, versioned: boolean]>;
  /** What each page needs in order to work with no network. */
  needs: Record<string, string[]>;
}

/** A page names the scripts and the Python that it `uses`, which show its edition. */
export type Question = { page: string; uses: string[] } | { book: "ask" | "keep" };

/** The files that are not yet on this device, and the size of all that were asked about. */
export interface Missing {
  files: [address: string, size: number][];
  total: number;
}
