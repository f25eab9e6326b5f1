/* Chromium and Firefox under one driver, for the tests of what browsers do differently: files and storage. */
import { launch } from "puppeteer-core";
import { CHROMIUM_FLAGS, findBrowser } from "../support/browser.mjs";

/** No updates, telemetry or other traffic of Firefox's own. The page is a local file and needs no name resolved. */
const QUIET_FIREFOX = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.downloads.enabled": false,
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "datareporting.usage.uploadEnabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
  "toolkit.telemetry.unified": false,
};

/** By name, a function that starts the browser and has it save downloads in a folder. */
export const DRIVERS = {
  Chromium: (downloads) =>
    launch({
      executablePath: findBrowser("CHROMIUM", "chromium"),
      // As Playwright starts it: containers seldom allow its sandbox.
      args: [...CHROMIUM_FLAGS, "--no-sandbox"],
      downloadBehavior: { policy: "allow", downloadPath: downloads },
    }),
  Firefox: (downloads) =>
    launch({
      browser: "firefox",
      executablePath: findBrowser("FIREFOX", "firefox-esr", "firefox"),
      timeout: 55_000,
      extraPrefsFirefox: {
        ...QUIET_FIREFOX,
        "browser.download.folderList": 2,
        "browser.download.dir": downloads,
        "browser.download.alwaysOpenPanel": false,
      },
    }),
};
