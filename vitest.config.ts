import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{integration,redis,browser}/**"],
          setupFiles: ["test/support/seed.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["test/integration/*.test.ts"],
          globalSetup: ["test/support/install-package.ts"],
        },
      },
      {
        extends: true,
        test: {
          name: "redis",
          include: ["test/redis/*.test.ts"],
          globalSetup: ["test/support/install-package.ts"],
        },
      },
      { extends: true, test: { name: "browser", include: ["test/browser/*.test.ts"], hookTimeout: 60_000 } },
    ],
  },
});
