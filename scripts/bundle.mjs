// src → build (tsc) → dist (ncc). ncc cannot drive TypeScript 7 itself, hence the two steps.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import ncc from '@vercel/ncc';

fs.rmSync('build', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });

// One build for both doors, so that they share the chunks that load on demand.
const { code, assets } = await ncc(path.resolve('build/index.js'), {
  license: 'licenses.txt',
  cache: false,
  quiet: true,
  assetBuilds: false,
  target: 'es2022',
});

const launcher = (door) => `import { ${door} } from './index.js';\n\nawait ${door}();\n`;
const files = {
  ...Object.fromEntries(Object.entries(assets).map(([name, { source }]) => [name, source])),
  'index.js': code,
  'action.js': launcher('action'),
  'cli.js': `#!/usr/bin/env node\n${launcher('cli')}`,
};

fs.rmSync('dist', { recursive: true, force: true });
fs.mkdirSync('dist');
for (const [name, source] of Object.entries(files))
  fs.writeFileSync(path.join('dist', name), source, { mode: name === 'cli.js' ? 0o755 : 0o644 });
