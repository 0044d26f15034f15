import type { Browser } from 'playwright-core';
import { NO_BROWSER } from '../notices/catalog/outputs.js';
import { InputError } from '../run/errors.js';
import { findProgram } from '../run/programs.js';

const BROWSERS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

/** The browser that `NUGGETS_CHROMIUM` names, or else one on `PATH` or in its usual place. */
export function findBrowser(): string | undefined {
  const named = process.env.NUGGETS_CHROMIUM;
  return named ? findProgram(named) : findProgram(...BROWSERS);
}

/** Starts a headless browser that stays off the network and leaves signals to the program. */
export async function launchBrowser(): Promise<Browser> {
  const executablePath = findBrowser();
  if (!executablePath) throw new InputError(NO_BROWSER);
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath,
    args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
