import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { html, Markup, type Content } from './html.js';

export interface PageParts {
  title: string;
  body: Content;
  /** The name of the script in `browser/` that runs the page. */
  script: 'report' | 'paste';
  /** The hashes of scripts that it adds later, which the page's policy has to know. */
  laterScripts?: string[];
  /** Whether it may call the server that it came from. */
  served?: boolean;
}

/** What `scripts/build-pages.ts` made of a file in `browser/`. */
export const bundle = (file: string): string => readFileSync(new URL(`../bundles/${file}`, import.meta.url), 'utf8');

/** A script as a page's policy names it. */
export const hashOf = (script: string): string => `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

/** A page in one piece. Its policy lets no script run but ours, and nothing load from elsewhere. */
export function htmlDocument({ title, body, script, laterScripts = [], served }: PageParts): string {
  const code = bundle(`${script}.bundle.js`);
  const policy = [
    "default-src 'none'",
    `script-src ${[hashOf(code), ...laterScripts].join(' ')}`,
    "style-src 'unsafe-inline'",
    'img-src data: blob:',
    `connect-src ${served ? "'self'" : "'none'"}`,
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${new Markup(`<style>${bundle('style.bundle.css')}</style>`)}
      </head>
      <body>
        <noscript><p class="callout doubtful">This page needs JavaScript. Open it in a web browser.</p></noscript>
        ${body} ${new Markup(`<script>${code}</script>`)}
      </body>
    </html>`.source;
}
