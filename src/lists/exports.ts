export { readUrlList, type UrlListOptions } from "./read-url-list.js";
