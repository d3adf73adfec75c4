// Measures the committed bundle. Usage: npm run bench [-- speed page startup million]
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import ncc from '@vercel/ncc';
import { findChromium, NO_CHROMIUM } from '../scripts/screenshot.mjs';
import { makeRepository } from './data.mjs';
import { timePage } from './page.mjs';

const here = import.meta.dirname;
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'gradegate-bench-'));
process.on('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));

const PEAK = `--import=data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))`;

function measure(args, { cwd = scratch, env = {}, expect = /(?:)/ } = {}) {
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env: { PATH: process.env.PATH, ...env },
    encoding: 'utf8',
  });
  const ms = performance.now() - started;
  if (!expect.test(stdout))
    throw new Error(`A run gave the wrong result:\n${stdout.slice(-500)}${stderr}`);
  return { ms, mebibytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

function action(cwd, inputs, expect, nodeFlags = []) {
  const all = {
    grader: 'json-equal',
    cases: 'cases.jsonl',
    'report-dir': path.join(scratch, 'reports'),
    ...inputs,
  };
  const env = Object.fromEntries(
    Object.entries(all).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
  );
  fs.writeFileSync(path.join(scratch, 'summary'), '');
  return measure([...nodeFlags, path.join(here, '../dist/action.js')], {
    cwd,
    expect,
    env: { ...env, GITHUB_STEP_SUMMARY: path.join(scratch, 'summary') },
  });
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const print = (label, value) => console.log(`${label.padEnd(58)}${value}`);

/** Each round runs the reference beside the others, so that a slow spell of the machine hits both sides of a ratio. */
function compare(rounds, [referenceLabel, reference], runs) {
  const times = Array.from({ length: rounds }, () => [
    reference().ms,
    ...Object.values(runs).map((run) => run().ms),
  ]);
  const column = (index) => `${median(times.map((round) => round[index])).toFixed(0)} ms`;
  print(referenceLabel, column(0));
  for (const [index, label] of Object.keys(runs).entries())
    print(
      `  ${label}`,
      `${column(index + 1)}, ${median(times.map((round) => round[index + 1] / round[0])).toFixed(2)} times`,
    );
}

const made = new Map();
function repository(name, ...how) {
  if (!made.has(name)) made.set(name, makeRepository(path.join(scratch, name), ...how));
  return made.get(name);
}

const SEPARATE = { outputs: 'outputs.jsonl' };
const THREE_CHECKS = {
  grader: '',
  checks: JSON.stringify([
    { grader: 'json-equal' },
    { grader: 'text', at: '/recipient/name' },
    { grader: 'unordered-set', at: '/via' },
  ]),
  metrics: JSON.stringify([{ metric: 'field-accuracy', check: 'json-equal', path: '*' }]),
};

const PARTS = {
  speed() {
    const [inline, separate] = [
      repository('inline', 'inline', 1e5),
      repository('separate', 'separate', 1e5),
    ];
    const failing = repository('failing', 'inline', 1e5, () => true);
    const untouched = repository('untouched', 'inline', 1e5, () => false);
    const varied = repository('varied', 'varied', 1e5);
    const text = repository('text', 'text', 1e5);
    compare(
      5,
      [
        'The floor, 100,000 cases',
        () =>
          measure([path.join(here, 'floor.mjs'), 'cases.jsonl'], { cwd: inline, expect: /^94000/ }),
      ],
      {
        'no baseline': () => action(inline, { baseline: 'none' }, /94,000 of/),
        'git baseline': () => action(inline, {}, /1,000 regressed/),
        'git baseline, files untouched': () => action(untouched, {}, /nothing regressed/),
        'separate files, no baseline': () =>
          action(separate, { ...SEPARATE, baseline: 'none' }, /94,000 of/),
        'separate files, git baseline': () => action(separate, SEPARATE, /1,000 regressed/),
        'stream-json, no baseline': () =>
          action(inline, { grader: 'stream-json', baseline: 'none' }, /94,000 of/),
        'text, no baseline': () => action(text, { grader: 'text', baseline: 'none' }, /94,000 of/),
        'varied lines and failures, git baseline': () => action(varied, {}, /1,000 regressed/),
        'three checks and a metric, git baseline': () =>
          action(inline, THREE_CHECKS, /1,000 regressed/),
        'every case fails, git baseline': () => action(failing, {}, /95,000 regressed/),
      },
    );
  },

  async page() {
    if (!findChromium()) return print('report.html', NO_CHROMIUM);
    action(repository('inline', 'inline', 1e5), {}, /1,000 regressed/);
    const file = path.join(scratch, 'reports/report.html');
    const times = await timePage(file, 'ship-99999', 5);
    const ms = (name) => `${median(times.map((round) => round[name])).toFixed(0)} ms`;
    print('report.html, 100,000 cases', `${(fs.statSync(file).size / 1e6).toFixed(1)} MB`);
    print('  opening it at the last case', ms('open'));
    print('  the first letter of a search', ms('firstKey'));
    print('  the slowest of the later letters', ms('slowestKey'));
  },

  async startup() {
    const one = repository('one', 'inline', 1);
    const cli = (...args) =>
      measure(
        [path.join(here, '../dist/cli.js'), '--grader=json-equal', '--cases=cases.jsonl', ...args],
        { cwd: one, expect: /1 of 1/ },
      );
    fs.writeFileSync(path.join(scratch, 'empty.mjs'), '');
    compare(21, ['An empty script', () => measure(['empty.mjs'])], {
      'CLI, one case': () => cli('--baseline=none'),
      'CLI, one case, git baseline': () => cli(),
    });
    fs.writeFileSync(
      path.join(scratch, 'core.mjs'),
      (await ncc(path.join(here, 'toolkit-only.mjs'), { quiet: true, cache: false })).code,
    );
    compare(21, ['A bundle that only imports @actions/core', () => measure(['core.mjs'])], {
      'action, one case': () => action(one, { baseline: 'none' }, /1 of 1/),
      'action, one case, git baseline': () => action(one, {}, /1 of 1/),
    });
  },

  million() {
    for (const [layout, inputs] of [
      ['inline', {}],
      ['separate', SEPARATE],
    ]) {
      const [small, large] = [
        repository(layout, layout, 1e5),
        repository(`${layout}-million`, layout, 1e6),
      ];
      const peaks = [];
      const run = () => {
        const result = action(large, inputs, /10,000 regressed/, [PEAK]);
        peaks.push(result.mebibytes);
        return result;
      };
      compare(
        3,
        [`100,000 cases, ${layout}, git baseline`, () => action(small, inputs, /1,000 regressed/)],
        { '1,000,000 cases': run },
      );
      print('  peak memory', `${Math.max(...peaks).toFixed(0)} MiB`);
      fs.rmSync(large, { recursive: true });
    }
  },
};

console.log(
  `Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`,
);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS))
  await PARTS[name]();
