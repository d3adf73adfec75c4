// Walks the suites of a report, and tells which tool wrote each.
import { childrenNamed, type XmlElement } from './xml.js';

export type Writer = 'pytest' | 'vitest' | 'jest' | 'go' | 'gradegate' | 'other';

const WRITERS_BY_ROOT = new Map<string | undefined, Writer>([
  ['pytest tests', 'pytest'],
  ['vitest tests', 'vitest'],
  ['jest tests', 'jest'],
  ['gradegate', 'gradegate'],
]);

export interface Suite {
  element: XmlElement;
  name: string;
  /** The names of the `<testsuite>` elements around its tests, from the outside in. */
  path: string[];
  writer: Writer;
  tests: XmlElement[];
}

/** Of several with one name, the last counts. */
export function propertiesOf(element: XmlElement): Map<string, string> {
  const all = childrenNamed(element, 'properties').flatMap(({ children }) => children);
  return new Map(
    all.map(({ attributes, text }) => [attributes.name ?? '', attributes.value ?? text]),
  );
}

export function classAndName({ attributes }: XmlElement): string {
  return `${attributes.classname}\0${attributes.name}`;
}

function writerOf(suite: XmlElement, root: XmlElement): Writer {
  if (suite.attributes.name === 'pytest') return 'pytest';
  if (propertiesOf(suite).has('go.version')) return 'go';
  return WRITERS_BY_ROOT.get(root.attributes.name) ?? 'other';
}

/** The keys of the tests that stand in suites of different names, such as one for each browser. */
export function namesakesIn(suites: Suite[]): Set<string> {
  const lastSuite = new Map<string, string>();
  const namesakes = new Set<string>();
  for (const { name, tests } of suites) {
    for (const key of tests.map(classAndName)) {
      if (lastSuite.has(key) && lastSuite.get(key) !== name) namesakes.add(key);
      lastSuite.set(key, name);
    }
  }
  return namesakes;
}

/** Any element may hold tests, so that none is missed for standing in an unusual place. */
export function suitesIn(root: XmlElement): Suite[] {
  const suites: Suite[] = [];
  const visit = (element: XmlElement, outer: string[]): void => {
    const name = element.attributes.name ?? '';
    const path = element.name === 'testsuite' ? [...outer, name] : outer;
    const tests = childrenNamed(element, 'testcase');
    suites.push({ element, name, path, writer: writerOf(element, root), tests });
    for (const child of element.children) {
      if (child.name === 'testcase') continue;
      if (child.children.length > 0) visit(child, path);
    }
  };
  visit(root, []);
  return suites;
}
