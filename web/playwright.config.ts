import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM || execSync("command -v chromium || command -v chromium-browser").toString().trim();

export default defineConfig({
  testDir: "e2e",
  outputDir: process.env.E2E_OUTPUT ?? "test-results",
  globalSetup: "./e2e/support/build.ts",
  forbidOnly: true,
  workers: 2,
  // Generous, because they are only ever reached by a failure or on a very busy machine.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: chromium,
      args: [
        "--disable-gpu",
        "--disable-quic",
        // party.test stands for a Wi-Fi address: plain http, and not localhost. Nothing else resolves.
        "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
