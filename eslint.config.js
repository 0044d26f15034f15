import js from '@eslint/js';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Data flows down this list: a folder of `src/` imports only from those before it. */
const layers = [
  'collections',
  'wording',
  'notices',
  'run',
  'options',
  'tables',
  'store',
  'compute',
  'text',
  'inventions',
  'corpus',
  'memory',
  'download',
  'names',
  'embeddings',
  'words',
  'similarity',
  'areas',
  'topics',
  'trends',
  'phrases',
  'ranking',
  'core',
  'search',
  'landscape',
  'indicators',
  'companies',
  'evaluation',
  'figures',
  'papers',
  'analysis',
  'report',
  'server',
  'cluster',
  'jupyter',
  'cli',
];

export default ts.config(
  { ignores: ['dist', 'coverage', '.conda', '.peers', 'bench/.data', 'nuggets-out'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: ['error', 'smart'], '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_$' }] },
  },
  {
    files: ['src/**/*.ts', 'bench/**/*.ts', 'scripts/**/*.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.ts'],
    ignores: ['src/cli/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ImportDeclaration[source.value="arquero"] > ImportSpecifier[imported.name=/^(table|from)$/]',
          message: 'Import it from tables/table.js, whose tables take plain JavaScript.',
        },
      ],
    },
  },
  // AssemblyScript has true 64-bit integers, and `==` is its only equality.
  { files: ['assembly/**/*.ts'], rules: { 'no-loss-of-precision': 'off', eqeqeq: 'off' } },
  layers.slice(0, -1).map((layer, index) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: `^(\\.\\./)+(${layers.slice(index + 1).join('|')})/`,
              message: `src/${layer} may import only from the folders before it.`,
            },
          ],
        },
      ],
    },
  })),
);
