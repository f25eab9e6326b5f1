/* One crawler of a fleet. It checks each URL that it is sent, and reports the verdict and the store's errors. */
import KeyvRedis from "@keyv/redis";
import Keyv from "keyv";
import { createRobotsClient } from "../../dist/fetch.js";

const redis = new KeyvRedis({ url: process.argv[2], disableOfflineQueue: true }, { throwOnErrors: true });
const store = new Keyv({ store: redis, throwOnErrors: true }).on("error", () => undefined);
let errors = 0;
const robots = createRobotsClient({ userAgent: "FleetBot/1.0", store, onError: () => errors++ });

await redis.getClient();
process.on("message", async (url) => process.send({ ...(await robots.check(url)), errors }));
process.send("ready");
