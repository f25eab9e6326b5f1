import fc from "fast-check";

/** `PROPERTY_SCALE=100 PROPERTY_SEED=7 npm test` runs the properties for longer, on other inputs. */
const scale = Number(process.env.PROPERTY_SCALE ?? 1);

fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 9309), numRuns: 300 * scale });

export const runs = (count) => ({ numRuns: count * scale });
