/* Reads and audits many sites: a few at a time, with the results in the order given. */
import { auditCrawlers, type Crawler, getWarnings, RobotsError, type SiteAudit } from "../index.js";
import { Failure } from "./command.js";
import type { ListedSite } from "./crawlers-list.js";
import {
  FetchFailure,
  isUrl,
  labelOf,
  loadRobots,
  type Reading,
  type RobotsInput,
  withoutPasswords,
} from "./robots-input.js";
import { progress } from "./terminal.js";

/** While one site is slow, this many later files may be read and kept. */
const MAX_WAITING = 256;

export interface SitesJob {
  readonly sites: readonly ListedSite[];
  readonly agents: readonly Crawler[];
  readonly concurrency: number;
  readonly readingFor: (location: string) => Reading;
}

export function failedSite(site: string, error: unknown): SiteAudit {
  if (!(error instanceof Failure || error instanceof RobotsError)) throw error;
  const fetched = error instanceof FetchFailure ? error.fetched : undefined;
  return { site, fetched, failure: withoutPasswords(error.message), audit: [] };
}

async function load({ location, problem }: ListedSite, reading: Reading): Promise<RobotsInput | SiteAudit> {
  try {
    if (problem) throw new Failure(problem);
    return await loadRobots(location, reading);
  } catch (error) {
    const isBareHost = !isUrl(location) && /^(?:[\w-]+\.)+(?!txt$)[a-z]{2,24}\/?$/i.test(location);
    const advised = isBareHost && error instanceof Failure;
    return failedSite(
      withoutPasswords(labelOf(location)),
      advised ? new Failure(`${error.message} For the site, write https://${location}`) : error,
    );
  }
}

function audit({ label, robots, fetched }: RobotsInput, agents: readonly Crawler[]): SiteAudit {
  try {
    const errors = getWarnings(robots).filter(({ severity }) => severity === "error");
    return { site: label, fetched, audit: auditCrawlers(robots, { agents }), errors };
  } catch (error) {
    return { ...failedSite(label, error), fetched };
  }
}

export async function* auditSites({
  sites,
  agents,
  concurrency,
  readingFor,
}: SitesJob): AsyncGenerator<SiteAudit> {
  const waiting: Promise<RobotsInput | SiteAudit>[] = [];
  let started = 0;
  let finished = 0;
  const startMore = (): void => {
    while (started < sites.length && started - finished < concurrency && waiting.length < MAX_WAITING) {
      const site = sites[started++] as ListedSite;
      const loading = load(site, readingFor(site.location));
      const onSettled = (): void => {
        progress(++finished, sites.length, "sites");
        startMore();
      };
      loading.then(onSettled, onSettled);
      waiting.push(loading);
    }
  };
  startMore();
  for (let next = waiting.shift(); next; next = waiting.shift()) {
    const loaded = await next;
    startMore();
    yield "robots" in loaded ? audit(loaded, agents) : loaded;
  }
}
