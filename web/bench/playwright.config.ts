import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config";

export default defineConfig({
  ...browserTests,
  testDir: ".",
  workers: 1,
  testMatch: "page.bench.ts",
  outputDir: "../test-results",
  globalSetup: "../e2e/support/build.ts",
});
