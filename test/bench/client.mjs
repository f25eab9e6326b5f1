/* The fetch client, on a mock fetch. */
import { createRobotsClient } from "../../dist/fetch.js";
import { peer } from "./adapters.mjs";
import { fastest, figure, memoryInUse, printTable, times } from "./harness.mjs";
import { flat } from "./inputs.mjs";

export async function client(sites) {
  const fetch = async (url) => new Response(sites[Number(/\d+/.exec(url)) % sites.length].text);
  const cached = createRobotsClient({ userAgent: "Googlebot", fetch });
  const urls = flat(
    sites.flatMap((site, index) => site.paths.map((path) => `https://site${index}.example${path}`)),
  );
  const opened = sites.map(peer.open);
  const [own, parser] = await fastest([
    async () => {
      for (const url of urls) await cached.check(url);
    },
    () =>
      sites.forEach((site, index) => site.urls.forEach((url) => peer.check(opened[index], url, "Googlebot"))),
  ]);
  const rows = [
    [
      "Cached `check`",
      `${figure((own / urls.length) * 1e6)} ns, ${times(parser / own)} as fast as robots-parser's \`isAllowed\``,
    ],
  ];

  const roaming = createRobotsClient({ userAgent: "Googlebot", fetch });
  const start = memoryInUse().heap;
  for (let origin = 1; origin <= 100_000; origin++) {
    await roaming.check(`https://site${origin}.example/`);
    // Streams free their memory only once the event loop turns.
    if (origin % 100 === 0) await new Promise((resolve) => setImmediate(resolve));
    if ([20_000, 60_000, 100_000].includes(origin))
      rows.push([`Heap after ${figure(origin)} origins`, `${figure(memoryInUse().heap - start)} MB`]);
  }
  printTable("The fetch client", ["Measure", "Value"], rows);
}
