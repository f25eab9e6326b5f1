/* Many of one thing with many of another: the inputs that would take the square of their size. */
import { kit } from "./adapters.mjs";
import { fastest, printTable, times } from "./harness.mjs";

const { auditCrawlers, diff, edit, fixAll, generate, getUsage, getWarnings, isAllowed, parse, selectGroup } =
  kit;

function deeplyFrozen(value) {
  if (typeof value === "object") Object.values(value).forEach(deeplyFrozen);
  return Object.freeze(value);
}

/** A refusal ends a job as well as an answer does. The table says which it was. */
function outcomeOf(job) {
  try {
    return job()?.complete === false ? "Stops at the work limit" : "Answers";
  } catch (error) {
    if (error instanceof kit.RobotsError) return "Refuses";
    throw error;
  }
}

function jobsAt(count) {
  const list = (entry) => Array.from({ length: count }, (_, index) => entry(index));
  const text = (line) => `${list(line).join("\n")}\n`;
  const paths = list((index) => `/p${index}`);
  const agents = text((index) => `User-agent: b${index}`);
  const signals = text((index) => `Content-Signal: /p${index} ai-train=no`);
  const rules = text((index) => `Disallow: /p${index}`);
  const stacked = parse(text((index) => `User-agent: b${index}\nCrawl-delay: 1`));
  const [signalled, closed] = [parse(agents + signals), parse(`${agents}${signals}Disallow: /`)];
  const oneLine = parse(`User-agent: *\nContent-Signal: ${list((index) => `k${index}=no`).join(", ")}`);
  const typos = `User-agent: *\n${rules.replaceAll("Disallow", "Disalow")}`;
  const frozen = deeplyFrozen(parse(`User-agent: *\n${rules}`));
  const groups = list((index) => ({ agents: [`b${index}`], disallow: ["/a"] }));
  const ownGroups = text((index) => `User-agent: b${index}\nAllow: /a`);
  return {
    "`getWarnings`: stacked agents and delays": () => getWarnings(stacked, { hints: true }),
    "`fixAll`: typos": () => fixAll(typos),
    "`diff`: agents and path signals": () => diff(signalled, closed),
    "`auditCrawlers`: keys on one signal line": () => auditCrawlers(oneLine),
    "`getUsage`: path signals and URLs": () => {
      const group = selectGroup(signalled, "b0");
      for (const path of paths) getUsage(group, path);
    },
    "`isAllowed`: frozen rules and URLs": () => paths.forEach((path) => isAllowed(frozen, "a", path)),
    "`generate`: paths and groups": () => generate({ disallow: paths, groups }),
    "`edit`: paths and groups": () => edit(ownGroups, { disallow: paths }),
  };
}

export async function products() {
  const [small, large] = [2000, 20_000].map(jobsAt);
  const rows = [];
  for (const name of Object.keys(small)) {
    const [few, many] = await fastest([() => outcomeOf(small[name]), () => outcomeOf(large[name])], 2);
    const outcomes = new Set([outcomeOf(small[name]), outcomeOf(large[name])]);
    rows.push([name, few, many, times(many / few), [...outcomes].join("; then ")]);
  }
  printTable("Many with many, in ms", ["Job", "2,000 of each", "20,000 of each", "Ratio", "Outcome"], rows);
}
