import { Bench } from "tinybench";

/** Times jobs in turns, so that a busy spell of the machine hits all alike, and gives the best time of each in ms. */
export async function fastest(jobs, rounds = 3) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    const bench = new Bench({ time: 150, iterations: 1, warmup: false, throws: true });
    jobs.forEach((job, index) =>
      bench.add(String(index), job, { async: job[Symbol.toStringTag] === "AsyncFunction" }),
    );
    (await bench.run()).forEach(
      ({ result }, index) => (best[index] = Math.min(best[index], result.latency.min)),
    );
  }
  return best;
}

export const figure = (value) =>
  value >= 100
    ? Math.round(value).toLocaleString("en")
    : String(Number(value.toPrecision(value >= 10 ? 3 : 2)));
export const times = (value) => `${value.toFixed(1)}×`;
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printTable(title, header, rows) {
  const line = (cells) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log(`\n## ${title}\n\n${[header, header.map(() => "---"), ...rows].map(line).join("\n")}`);
}

/** The heap and the typed arrays in use, in MB. */
export function memoryInUse() {
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return { heap: heapUsed / 1e6, buffers: arrayBuffers / 1e6 };
}

/** A result that was freed during a later measurement would count against that one. */
const results = [];

/** What the result of `build` keeps alive. */
export async function retainedBy(build) {
  const before = memoryInUse();
  results.push(await build());
  const after = memoryInUse();
  return { heap: after.heap - before.heap, buffers: after.buffers - before.buffers };
}
