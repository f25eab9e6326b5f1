import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Packs the library, which builds it, and installs the tarball in a project outside the checkout. */
export default function setup({ provide }) {
  const project = mkdtempSync(join(tmpdir(), "robotstxt-kit-"));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", project]);
  const tarball = join(project, readdirSync(project)[0]);
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  execFileSync("npm", ["install", "--silent", "--offline", "--no-audit", tarball], { cwd: project });
  provide("project", project);
  provide("tarball", tarball);
  return () => rmSync(project, { recursive: true });
}
