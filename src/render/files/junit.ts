// junit.xml, for the test views of CI systems.

import type { Report, SuiteReport } from '../../report/report.js';
import type { Topic } from '../../report/topics.js';
import { plain } from '../prose/plain-text.js';
import { caseLines } from './case-lines.js';
import { type Element, elementOf, TIME, testCaseWriter, xml } from './junit-cases.js';

const MAY_BE_OF_PASSES: Topic[] = [
  'expected-changed',
  'blocked',
  'lost-check',
  'worsened',
  'fell',
  'past-limit',
];

interface Totals extends Record<Element, number> {
  tests: number;
}

function totalsOf(suite: SuiteReport): Totals {
  const { total, fail, error, pending, removed } = suite.counts;
  const notes = suite.notes.filter(({ blocksAs }) => blocksAs).length;
  const totals = {
    tests: total + removed + notes,
    failure: fail + notes,
    error: error + pending,
    skipped: 0,
  };
  const blocksPasses = suite.groups.some(
    ({ topic, level }) => level === 'error' && MAY_BE_OF_PASSES.includes(topic),
  );
  // The counts cover all but removed cases and passes that block, which need a walk to find.
  if (removed === 0 && !blocksPasses) return totals;
  for (const result of suite.cases()) {
    if (result.status !== null && result.status !== 'pass') continue;
    const element = elementOf(result);
    if (element) totals[element]++;
  }
  return totals;
}

function countAttributes({ tests, failure, error }: Omit<Totals, 'skipped'>): string {
  return `tests="${tests}" failures="${failure}" errors="${error}"`;
}

/** What blocks with no case to show for it. */
function* noteTestCases(suite: SuiteReport): Generator<string> {
  for (const [index, { blocksAs, message, location }] of suite.notes.entries()) {
    if (!blocksAs) continue;
    const file = xml(location?.file ?? '');
    const name = `${blocksAs}: ${blocksAs === 'stale' ? file : index + 1}`;
    const names = `name="${name}" classname="${xml(suite.name)}"`;
    const failure = `<failure type="${blocksAs}" message="${xml(plain(message))}"/>`;
    yield `    <testcase ${names} ${TIME} file="${file}">${failure}</testcase>\n`;
  }
}

export function* renderJunit({ suites }: Report): Generator<string> {
  const totalled = suites.map((suite) => ({ suite, totals: totalsOf(suite) }));
  const sum = (key: keyof Totals): number =>
    totalled.reduce((all, { totals }) => all + totals[key], 0);
  const overall = { tests: sum('tests'), failure: sum('failure'), error: sum('error') };
  yield '<?xml version="1.0" encoding="UTF-8"?>\n';
  yield `<testsuites name="gradegate" ${countAttributes(overall)} ${TIME}>\n`;
  for (const { suite, totals } of totalled) {
    const counts = `${countAttributes(totals)} skipped="${totals.skipped}"`;
    yield `  <testsuite name="${xml(suite.name)}" ${counts} ${TIME}>\n`;
    yield* caseLines(suite, testCaseWriter(suite));
    yield* noteTestCases(suite);
    yield '  </testsuite>\n';
  }
  yield '</testsuites>\n';
}
