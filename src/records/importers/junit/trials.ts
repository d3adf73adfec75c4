import { ForeignFile, type ImportedTrial, type ResultsFile } from '../importer.js';
import { Faults, WHOLE_RUN, warnOfRetries } from '../test-runners/outcomes.js';
import { joinAttempts } from './attempts.js';
import { faultsAmongTests, wrongTotalIn } from './faults.js';
import { idOfTest, sourceOf } from './places.js';
import { checksOf, recordedBy, scoredClassesIn } from './recorded.js';
import { classAndName, namesakesIn, type Suite, suitesIn } from './suites.js';
import { doubtOfInstantPasses, FAILURES, outcomeOf, reasonIn } from './verdicts.js';
import { childrenNamed, readSuites, type XmlElement } from './xml.js';

const INTERRUPTED = 'A test has no name and no result, so the run was interrupted.';

class JunitReader {
  readonly faults: Faults;
  readonly retried: string[] = [];
  private readonly listings = new Map<string, { count: number; suite: Suite }>();

  constructor(
    private readonly results: ResultsFile,
    private readonly namesakes: Set<string>,
  ) {
    this.faults = new Faults(results);
  }

  /**
   * A test that is listed again is another trial only where it is surely the same test: in Go,
   * whose names are unique, or in a second suite of its own file or class, as for each of vitest's
   * projects. Elsewhere it is refused, since one test could hide the other's failure.
   */
  private trialOf(id: string, test: XmlElement, suite: Suite): string | undefined {
    const earlier = this.listings.get(id);
    const count = (earlier?.count ?? 0) + 1;
    this.listings.set(id, { count, suite });
    if (!earlier) return undefined;
    const isRunAgain = earlier.suite !== suite && suite.name === test.attributes.classname;
    return suite.writer === 'go' || isRunAgain ? String(count) : undefined;
  }

  private async trialOfFault(test: XmlElement, suite: Suite): Promise<ImportedTrial> {
    return this.faults.trialOf({
      of: (await idOfTest(test, suite, this.results)) || WHOLE_RUN,
      reason: outcomeOf(test, suite).reason,
      line: test.line,
      source: await sourceOf(test, suite, this.results),
    });
  }

  private async *testsIn(suite: Suite, tests: XmlElement[]): AsyncGenerator<ImportedTrial> {
    const doubt = doubtOfInstantPasses(suite);
    const scoredClasses = scoredClassesIn(suite);
    for (const { test, wasRetried } of joinAttempts(tests, suite)) {
      const { attributes, line } = test;
      if (attributes.name === undefined) {
        yield this.faults.trialOf({ of: WHOLE_RUN, reason: INTERRUPTED, line });
        continue;
      }
      const id = await idOfTest(test, suite, this.results, this.namesakes.has(classAndName(test)));
      if (id === '') throw new ForeignFile(`the test on line ${line} has an empty name`);
      let outcome = outcomeOf(test, suite);
      if (doubt && outcome.verdict === 'pass' && attributes.time === '0') {
        outcome = { verdict: 'unscored', reason: doubt };
      }
      if (wasRetried && outcome.verdict === 'pass') this.retried.push(id);
      yield {
        id,
        trial: this.trialOf(id, test, suite),
        line,
        source: await sourceOf(test, suite, this.results),
        ...recordedBy(test, outcome, suite.writer !== 'gradegate'),
        checks: checksOf(test, outcome, scoredClasses.has(attributes.classname)),
      };
    }
  }

  async *trialsIn(suite: Suite): AsyncGenerator<ImportedTrial> {
    const faulty = faultsAmongTests(suite);
    const tests = suite.tests.filter((test) => !faulty.has(test));
    yield* this.testsIn(suite, tests);
    for (const test of faulty) yield await this.trialOfFault(test, suite);
    for (const failure of childrenNamed(suite.element, ...FAILURES)) {
      const reason = reasonIn([failure]);
      yield this.faults.trialOf({ of: WHOLE_RUN, reason, line: failure.line });
    }
  }
}

export async function* readJunit(results: ResultsFile): AsyncGenerator<ImportedTrial> {
  const root = await readSuites(results);
  const suites = suitesIn(root);
  const reader = new JunitReader(results, namesakesIn(suites));
  for (const suite of suites) yield* reader.trialsIn(suite);
  const wrongTotal = reader.faults.count === 0 && wrongTotalIn(root, suites);
  if (wrongTotal) yield reader.faults.trialOf({ of: WHOLE_RUN, ...wrongTotal });
  warnOfRetries(results, reader.retried);
}
