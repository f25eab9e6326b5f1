import { JSX } from "typedoc";

/** The `navigationLinks` option cannot link to a page of the site from pages at different depths. */
function linkToTester({ renderer }) {
  renderer.hooks.on("sidebar.begin", (context) =>
    JSX.createElement("a", { href: context.relativeURL("tester.html") }, "Open the tester page"),
  );
}

export default {
  entryPoints: ["src/index.ts", "src/fetch/index.ts"],
  projectDocuments: ["docs/*.md"],
  out: "site",
  plugin: [linkToTester],
  // The links would name whatever remote the checkout has.
  disableSources: true,
  excludeExternals: true,
  validation: { notDocumented: true },
  treatWarningsAsErrors: true,
};
