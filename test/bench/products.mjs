/* Many of one thing with many of another: the inputs that would take the square of their size. */
import { kit } from "./adapters.mjs";
import { fastest, printTable, times } from "./harness.mjs";

const { auditCrawlers, diff, getUsage, isAllowed, parse, selectGroup } = kit;

function deeplyFrozen(value) {
  if (typeof value === "object") Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

function jobsAt(count) {
  const list = (entry) => Array.from({ length: count }, (_, index) => entry(index));
  const text = (line) => `${list(line).join("\n")}\n`;
  const paths = list((index) => `/p${index}`);
  const agents = text((index) => `User-agent: b${index}`);
  const signals = text((index) => `Content-Signal: /p${index} ai-train=no`);
  const rules = text((index) => `Disallow: /p${index}`);
  const [signalled, closed] = [parse(agents + signals), parse(`${agents}${signals}Disallow: /`)];
  const oneLine = parse(`User-agent: *\nContent-Signal: ${list((index) => `k${index}=no`).join(", ")}`);
  const frozen = deeplyFrozen(parse(`User-agent: *\n${rules}`));
  return {
    "`diff`: agents and path signals": () => diff(signalled, closed),
    "`auditCrawlers`: keys on one signal line": () => auditCrawlers(oneLine),
    "`getUsage`: path signals and URLs": () => {
      const group = selectGroup(signalled, "b0");
      for (const path of paths) getUsage(group, path);
    },
    "`isAllowed`: frozen rules and URLs": () => paths.forEach((path) => isAllowed(frozen, "a", path)),
  };
}

export async function products() {
  const [small, large] = [2000, 20_000].map(jobsAt);
  const rows = [];
  for (const name of Object.keys(small)) {
    const [few, many] = await fastest([small[name], large[name]], 2);
    rows.push([name, few, many, times(many / few)]);
  }
  printTable("Many with many, in ms", ["Job", "2,000 of each", "20,000 of each", "Growth"], rows);
}
