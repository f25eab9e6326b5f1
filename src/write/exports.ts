export { generate } from "./generate.js";
export type { GenerateOptions, GroupOptions, RuleOptions, SignalOptions } from "./options.js";
