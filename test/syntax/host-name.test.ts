import { expect, test } from "vitest";
import { leadingHost } from "../../src/syntax/host-name.js";

test.each([
  ["example.com/a", "example.com"],
  ["bücher.example:8080?q", "bücher.example:8080"],
  ["пример.рф", "пример.рф"],
  ["localhost/a", "localhost"],
  ["shop.md/admin/", "shop.md"],
  ["README.md", undefined],
  ["index.php/a", undefined],
  ["v1.2/a", undefined],
  ["blog/post", undefined],
])("the host that leads %s is %s", (text, host) => expect(leadingHost(text)).toBe(host));
