export { edit } from "./edit/edit.js";
export { generate } from "./generate.js";
export type {
  ContentUsageOptions,
  CrawlerNames,
  EditOptions,
  GenerateOptions,
  GroupOptions,
  OneOrMore,
  RecordOptions,
  RuleOptions,
  SignalOptions,
} from "./options.js";
export { type PathListEntry, readPathList } from "./read-path-list.js";
