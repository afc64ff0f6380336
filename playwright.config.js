import { defineConfig } from "@playwright/test";
import { headlessShellOptions } from "./tests/browser/support/chromium.js";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: headlessShellOptions,
    actionTimeout: 15_000,
    // The offline tests allow them. Elsewhere a cache would hide what the server was asked.
    serviceWorkers: "block",
  },
});
