/* Compiled against the installed package. It fails to compile if a public union stops narrowing, or gains a member. */
import * as kit from "robotstxt-kit";
import type { CheckResult, FetchStatus, RobotsStore } from "robotstxt-kit/fetch";

type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
type Holds<Checks extends true[]> = Checks;

export type Unions = Holds<
  [
    Same<kit.Verdict["reason"], "rule" | "no-match" | "robots-txt">,
    Same<kit.SelectedGroup["kind"], "own" | "parent" | "wildcard" | "none">,
    Same<kit.Warning["code"], kit.WarningCode>,
    Same<Extract<kit.Warning, { code: "missing-colon" }>["severity"], "error" | "warning" | "hint">,
    Same<kit.Row["status"], "allowed" | "blocked" | "error">,
    Same<CheckResult["reason"], kit.Verdict["reason"] | "unreachable">,
    Same<FetchStatus, "found" | "unavailable" | "unreachable">,
  ]
>;

export function narrows(verdict: kit.Verdict, row: kit.Row, change: kit.OtherChange, result: CheckResult) {
  const line: number = verdict.reason === "rule" ? verdict.rule.line : 0;
  const allowed: true = verdict.reason === "no-match" ? verdict.allowed : true;
  const text: string = row.status === "error" ? row.message : kit.describeVerdict(row);
  const delay: number | undefined = change.kind === "crawl-delay" ? change.after : undefined;
  const why: string = result.reason === "unreachable" ? "" : kit.describeVerdict(result);
  return [line, allowed, text, delay, why];
}

export function refuses(robots: kit.Robots, verdict: kit.Verdict) {
  // @ts-expect-error A verdict may have no rule.
  console.log(verdict.rule.line);
  // @ts-expect-error Results are readonly.
  robots.groups.pop();
  // @ts-expect-error There is no such dialect.
  kit.parse("", { dialect: "bing" });
  // @ts-expect-error A Robots is no selected group.
  kit.evaluate(robots, "/");
  // @ts-expect-error That value belongs to Content-Usage.
  kit.generate({ contentSignal: { "ai-train": "n" } });
}

export const store: RobotsStore = new Map<string, unknown>();
