import { vi } from "vitest";
import { createRobotsClient } from "../../src/fetch/index.js";

export const FILE = "User-agent: *\nCrawl-delay: 2\nDisallow: /a\nSitemap: https://a.example/s\n";
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export const clientWith = (options?) => createRobotsClient({ userAgent: "MyBot/1.0", ...options });
export const advance = (ms) => vi.setSystemTime(Date.now() + ms);
export const mockFetch = (body = FILE) => vi.fn(async () => new Response(body));
export const replyWith = (status) => vi.fn(async () => new Response("", { status }));
