// pytest lists one test several times: once for each rerun, and again if it failed and so did its
// teardown. A rerun's failure is not written, so that attempt looks like a pass.
import { classAndName, type Suite } from './suites.js';
import { EARLIER_FAILURES } from './verdicts.js';
import { childrenNamed, type XmlElement } from './xml.js';

const TEARDOWN = /^(?:failed on teardown|test teardown failure)/;

export interface JoinedTest {
  test: XmlElement;
  wasRetried: boolean;
}

function isTeardown(test: XmlElement): boolean {
  const errors = childrenNamed(test, 'error');
  return errors.some(({ attributes }) => TEARDOWN.test(attributes.message ?? ''));
}

function joined(attempts: XmlElement[]): JoinedTest {
  const last = attempts.at(-1) as XmlElement;
  const test = { ...last, children: attempts.flatMap(({ children }) => children) };
  const wasRetried = attempts.length > 1 || childrenNamed(test, ...EARLIER_FAILURES).length > 0;
  return { test, wasRetried };
}

/** Each test as one element, which holds all that its attempts held. */
export function joinAttempts(tests: XmlElement[], { writer }: Suite): JoinedTest[] {
  const all: XmlElement[][] = [];
  const byName = new Map<string, XmlElement[]>();
  for (const test of tests) {
    const name = classAndName(test);
    const earlier = byName.get(name);
    if (earlier && (writer === 'pytest' || isTeardown(test))) {
      earlier.push(test);
      continue;
    }
    const attempts = [test];
    byName.set(name, attempts);
    all.push(attempts);
  }
  return all.map(joined);
}
