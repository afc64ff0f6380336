import { defineConfig } from "@playwright/test";
import config from "../../playwright.config.js";

export default defineConfig(config, {
  testDir: ".",
  outputDir: "../../test-results",
  // In a narrower window, the editor's list of blocks closes their settings.
  use: { viewport: { width: 1500, height: 900 }, screenshot: "only-on-failure" },
});
