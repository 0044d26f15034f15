/** Bundles the scripts and the style sheet of the report and of the catchphrase page into `dist/report/bundles/`. */
import { build } from 'esbuild';

await build({
  entryPoints: ['report.ts', 'paste.ts', 'style.css'].map((file) => `src/report/browser/${file}`),
  outdir: 'dist/report/bundles',
  entryNames: '[name].bundle',
  bundle: true,
  minify: true,
  target: ['chrome110', 'firefox115', 'safari16.4'],
});
