/** Where a notebook's imports come from. */
import { existsSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PACKAGE_ROOT = fileURLToPath(new URL('../../', import.meta.url));

/** Packages that a notebook in any folder can import, where they are installed beside this one. */
const COMPANIONS = [
  'arquero',
  'danfojs-node',
  '@tensorflow/tfjs-core',
  '@tensorflow/tfjs-node',
  'plotly.js-dist-min',
  'tslab',
];

export const ownRequire = createRequire(import.meta.url);

/** Loads modules as a file in the folder would. */
export function requireFrom(folder: string): NodeJS.Require {
  return createRequire(join(folder, 'notebook.js'));
}

/** The folder of an installed package: one that `folder` has comes before one of ours. */
export function findPackage(name: string, folder: string): string | undefined {
  const within = (from: NodeJS.Require): string | undefined =>
    from.resolve
      .paths(name)
      ?.map((modules) => join(modules, name))
      .find(existsSync);
  const found = within(requireFrom(folder)) ?? (name === 'patent-nuggets' ? PACKAGE_ROOT : within(ownRequire));
  return found && realpathSync(found);
}

/** The folder of each package that the kernel provides to a notebook in `folder`. */
export function providedPackages(folder: string): Map<string, string> {
  return new Map(
    ['patent-nuggets', ...COMPANIONS].flatMap((name) => {
      const found = findPackage(name, folder);
      return found ? [[name, found]] : [];
    }),
  );
}
