/* Rules that point to what they are meant to hide. */
import { quote } from "../../errors.js";
import type { Codes, Findings } from "../check.js";
import type { LintedFile } from "../linted-file.js";
import { listOf } from "../wording.js";

const codes = {
  "sensitive-path": { severity: "hint", summary: "A rule points to a path that looks private." },
} satisfies Codes;

/**
 * `/wp-admin/` is left out: every WordPress site has it, so it gives nothing away. Only the second list may start
 * a longer name, since `/private-equity` and `/secret-santa` are ordinary pages.
 */
const SENSITIVE =
  /\/(?:administrator|phpmyadmin|dumps?|secrets?|private|\.git|\.svn|\.env)(?:[/*$.]|$)|\/(?:admin|backups?|confidential|internal|staging)(?:[/*$._-]|$)|\.(?:sql|bak)\$?$/i;

function run(file: LintedFile, findings: Findings<typeof codes>): void {
  if (!findings.wants("sensitive-path")) return;
  const lines = file
    .unexplained("rule")
    .filter(
      ({ directive, value, line }) =>
        directive === "disallow" && SENSITIVE.test(value) && findings.wants("sensitive-path", line),
    );
  if (!lines[0]) return;
  const paths = [...new Set(lines.map(({ value }) => value))];
  const message = `Anyone can read robots.txt, so it points to ${listOf(paths.slice(0, 7).map(quote), 6)} and protects nothing. Put what is private behind a login.`;
  findings.add("sensitive-path", lines[0].valueSpan, message);
}

export const sensitivePathCheck = { codes, run };
