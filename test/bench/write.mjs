/* generate and edit, on inputs that grow in two ways at once. */
import { kit } from "./adapters.mjs";
import { fastest, printTable } from "./harness.mjs";

const { edit, generate, RobotsError } = kit;

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const paths = (count, folder = "page") => many(count, (index) => `/${folder}/${index}/`);
const groupsFile = (count) => many(count, (index) => `User-agent: bot${index}\nDisallow: /x\n`).join("");
const rulesFile = (count, rule) => `User-agent: *\n${many(count, rule).join("\n")}\n`;

/** Each job makes its input at a size, and gives the call to time. */
const JOBS = {
  "generate: n paths": (n) => generate.bind(null, { disallow: paths(n) }),
  "generate: n paths, n groups": (n) =>
    generate.bind(null, { disallow: paths(n), groups: many(n, (index) => ({ agents: `bot${index}` })) }),
  "generate: n Allows that n groups drop": (n) =>
    generate.bind(null, {
      allow: paths(n),
      groups: many(n, (index) => ({ agents: `bot${index}`, disallow: "/" })),
    }),
  "edit: block a purpose, n groups": (n) => edit.bind(null, groupsFile(n), { block: "ai-training" }),
  "edit: unblock n names": (n) =>
    edit.bind(null, groupsFile(n), { unblock: many(n, (index) => `bot${index}`) }),
  "edit: 1 path, n groups": (n) => edit.bind(null, groupsFile(n), { disallow: "/cart/" }),
  "edit: n paths, n rules": (n) =>
    edit.bind(
      null,
      rulesFile(n, (index) => `Allow: /old/${index}/`),
      { disallow: paths(n) },
    ),
  "edit: n paths, n wildcard rules": (n) =>
    edit.bind(
      null,
      rulesFile(n, (index) => `Allow: /*.type${index}$`),
      { disallow: paths(n) },
    ),
  "edit: n paths, n groups": (n) => edit.bind(null, groupsFile(n), { disallow: paths(n) }),
  "edit: a signal, n groups": (n) => edit.bind(null, groupsFile(n), { contentSignal: { search: "yes" } }),
  "edit: a signal, n stacked delays": (n) =>
    edit.bind(null, many(n, (index) => `User-agent: bot${index}\nCrawl-delay: 1\n`).join(""), {
      contentSignal: { search: "yes" },
    }),
};

const SIZES = [20, 200, 2000];

function outcomeOf(call) {
  try {
    call();
    return "written";
  } catch (error) {
    if (error instanceof RobotsError) return "refused";
    throw error;
  }
}

export async function write() {
  const rows = [];
  for (const [name, makeCall] of Object.entries(JOBS)) {
    const calls = SIZES.map(makeCall);
    const times = await fastest(calls.map((call) => () => outcomeOf(call)));
    rows.push([name, ...times, outcomeOf(calls.at(-1))]);
  }
  printTable("Writing, in ms", ["Job", ...SIZES.map((size) => `n = ${size}`), "The largest is"], rows);
}
