import { defineConfig } from "@playwright/test";
import browserTests, { launchOptions } from "../playwright.config";

export default defineConfig({
  ...browserTests,
  use: { ...browserTests.use, launchOptions },
  testDir: ".",
  workers: 1,
  testMatch: "page.bench.ts",
  outputDir: "../test-results",
  globalSetup: "../e2e/support/build.ts",
});
