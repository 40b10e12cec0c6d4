import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ||
  execSync("command -v chromium-headless-shell || command -v chromium || command -v chromium-browser")
    .toString()
    .trim();

const UNWANTED_FEATURES = [
  // With these, each phone also loads the address bar's two pages and a spare renderer, for over a second of CPU.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // With this, each navigation sets up its frame again.
  "RenderDocument",
  // This list replaces Playwright's own, from which the rest come.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export default defineConfig({
  testDir: "e2e",
  outputDir: process.env.E2E_OUTPUT ?? "test-results",
  globalSetup: "./e2e/support/build.ts",
  forbidOnly: true,
  // More than CI has cores, because many tests wait on the game's timers.
  workers: 4,
  fullyParallel: true,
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
        `--disable-features=${UNWANTED_FEATURES}`,
        // party.test stands for a Wi-Fi address: plain http, and not localhost. Nothing else resolves.
        "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
});
