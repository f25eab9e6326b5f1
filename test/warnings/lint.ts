import { applyFixes, getWarnings, parse } from "../../src/index.js";
import { lines } from "../support/helpers.js";

export const lint = (input, { dialect, ...options } = {}) => getWarnings(parse(input, { dialect }), options);
export const found = (input, options?) => lint(input, options).map(({ code, line }) => `${line} ${code}`);
export const inGroup = (...rows) => lines("User-agent: *", ...rows);
export const fixed = (text) => applyFixes(text, lint(text));

/** The text after each suggestion of the first finding. */
export const choices = (text) => lint(text)[0].suggestions?.map((choice) => applyFixes(text, [choice]));
