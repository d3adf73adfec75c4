// src → build (tsc) → dist (ncc). ncc cannot drive TypeScript 7 itself, hence the two steps.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { transformSync } from 'esbuild';
import { buildWeb } from './build-web.mjs';
import { filesImportedBy, licensesOf } from './licenses.mjs';
import { nameChunks } from './name-chunks.mjs';

/** Keeps the names of functions. */
const isForProfiling = process.argv.includes('--readable');

const LAUNCHERS = {
  'action.js': `import { loadAction } from './core.js';

const { main } = await loadAction();
await main();
`,
  'cli.js': `#!/usr/bin/env node
import nodeModule from 'node:module';

// From Node 22, this spares later runs from compiling the bundle.
nodeModule.enableCompileCache?.();
const { cli } = await import('./core.js');
await cli();
`,
  'library.js': `import { loadLibrary } from './core.js';

export const { gate, grade } = await loadLibrary();
`,
  'matcher.js': `import { loadMatcher } from './core.js';

export const { toPassCheck } = await loadMatcher();
`,
};

// ncc derives module ids and comments from paths relative to the working directory.
process.chdir(path.join(import.meta.dirname, '..'));

const webFiles = await buildWeb();
fs.rmSync('build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });

// One build serves every entry point, so that they share the core and its chunks.
const core = await ncc(path.resolve('build/entry/index.js'), {
  cache: false,
  quiet: true,
  assetBuilds: false,
  target: 'es2022',
});
const files = {
  ...nameChunks(core),
  ...LAUNCHERS,
  'licenses.txt': licensesOf([...(await filesImportedBy('build/entry/index.js')), ...webFiles]),
  // It imports only vitest and ./matcher.js. Bundled, it would make every entry point load vitest.
  'vitest.js': fs.readFileSync('build/entry/vitest.js'),
};

// Every run needs all the modules of these files. V8 compiles a `(function` at once, where it
// would read a `(() =>` twice. Compiling them is most of a small run, so they are also minified.
for (const name of ['core.js', 'chunks/action.js', 'chunks/reports.js']) {
  const eager = files[name].replace(/^\/\*\*\*\/ \(\((.*)\) => \{$/gm, '/***/ (function ($1) {');
  files[name] = isForProfiling
    ? eager
    : transformSync(eager, { minify: true, lineLimit: 200 }).code;
}

fs.rmSync('dist', { recursive: true, force: true });
fs.mkdirSync('dist/chunks', { recursive: true });
for (const [name, source] of Object.entries(files)) {
  fs.writeFileSync(path.join('dist', name), source, { mode: name === 'cli.js' ? 0o755 : 0o644 });
}
