import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { inject } from "vitest";

/** A folder outside the checkout with the packed library and some of the checkout's own packages. */
export function projectWith(...packages) {
  const project = mkdtempSync(join(inject("project"), "recipe-"));
  const link = (from, name) =>
    symlinkSync(resolve(from, "node_modules", name), join(project, "node_modules", name));
  mkdirSync(join(project, "node_modules"));
  link(inject("project"), "robotstxt-kit");
  for (const name of packages) link(".", name);
  return project;
}
