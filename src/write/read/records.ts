import { refuse } from "../../errors.js";
import { DIALECTS } from "../../syntax/dialect.js";
import { Scanner } from "../../syntax/scanner.js";
import { type Given, readLine, readList, readText } from "./values.js";

export function readComments(list: unknown, listOption: string): Given<string>[] {
  if (list === "") return [];
  return readList(list, listOption, (value, option) => {
    if (typeof value === "string" && /[\r\n]/.test(value))
      refuse("invalid-option", option, value, "a list with one entry for each line, and no line break");
    const text = readLine(value, option);
    return { value: text.startsWith("#") ? text : `# ${text}`.trimEnd(), option };
  });
}

export function readExtraLines(list: unknown, listOption: string): Given<string>[] {
  return readList(list, listOption, (value, option) => {
    const line = readText(value, option);
    if (!/^[a-z][\w-]*: *[^\s#][^#]*$/i.test(line))
      refuse("invalid-option", option, line, "one record, written as Name: value and without a #");
    // Google's reading obeys every name that the RFC's does, and misspelt ones too.
    const scanner = new Scanner(line, DIALECTS.google);
    const directive = scanner.next() && scanner.read();
    if (directive)
      refuse(
        "invalid-option",
        option,
        line,
        `the option for ${directive} lines, since crawlers act on this one`,
      );
    return { value: line, option };
  });
}
