import { afterAll, beforeAll } from '@jest/globals';
import { findBrowser, launchBrowser } from '../../dist/figures/browser.js';
import { readPatents, samplePath } from '../../dist/index.js';
import { testWith } from '../support/helpers.ts';

export const quietly = { onNotice() {} };

/** The sample's 1,200 patents on batteries, as objects. */
export async function batteries() {
  const sample = await readPatents(samplePath, quietly);
  return sample.objects().filter(({ domain }) => domain === 'batteries');
}

export const testInBrowser = testWith('Chromium', Boolean(findBrowser()));

/** Keeps a browser for the tests of a file, and gives the function that opens a page and records what it does. */
export function withBrowser() {
  let browser;
  beforeAll(async () => void (browser = findBrowser() && (await launchBrowser())));
  afterAll(() => browser?.close());
  return async (url, viewport = { width: 1200, height: 800 }, options = {}) => {
    const page = await browser.newPage({ viewport, ...options });
    const [requests, problems] = [[], []];
    page.on('request', (request) => requests.push(request.url()));
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    await page.goto(url);
    return { page, requests, problems };
  };
}

/** How far the page reaches past the right edge of the window. */
export const overflowOf = (page) => page.evaluate('document.documentElement.scrollWidth - innerWidth');
