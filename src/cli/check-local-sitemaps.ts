import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** The names in a URL's path, or `undefined` if one could lead out of a folder. */
function segmentsOf({ pathname }: URL): string[] | undefined {
  try {
    const segments = pathname.slice(1).split("/").map(decodeURIComponent);
    return segments.some((name) => /^\.*$|[/\\:\0]/.test(name)) ? undefined : segments;
  } catch {
    return undefined;
  }
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Finds the sitemaps that a local file names among the files of its build, which is not deployed yet. */
export class LocalSitemaps {
  /** A file stands for one URL only, or `/en/pages.xml` would pass as checked when `/de/pages.xml` was. */
  readonly #urlOf: Map<string, string> = new Map();

  /** The file for a URL, beside or below the file that lists it. */
  find(url: URL, listingFile: string): string | undefined {
    const segments = url.search ? undefined : segmentsOf(url);
    // The listing file may itself lie in a folder of the site, so the path is tried with ever fewer folders.
    for (let dropped = 0; segments && dropped < Math.min(segments.length, 10); dropped++) {
      const path = join(dirname(listingFile), segments.slice(dropped).join("/"));
      const key = resolve(path);
      const isMistakenForItself = dropped > 0 && key === resolve(listingFile);
      if (isMistakenForItself || (this.#urlOf.get(key) ?? url.href) !== url.href || !isFile(path)) continue;
      this.#urlOf.set(key, url.href);
      return path;
    }
    return undefined;
  }
}
