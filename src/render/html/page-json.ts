// The page's data as JSON of bounded size that can stand in script elements.

import { flag } from '../../config/to-arguments.js';
import { oncePerModel } from '../../report/case-list.js';
import { blockedFirst, type Report } from '../../report/report.js';
import { command } from '../prose/command.js';
import { headline } from '../prose/headline.js';
import { type Chosen, chooseCases, MOST_PATTERNS } from './choose-cases.js';
import { leftOut } from './left-out.js';
import { storyTeller } from './page-case.js';
import type { PageData } from './page-data.js';
import { RowWriter } from './page-rows.js';
import { pageSuite } from './page-suite.js';
import { dataElement } from './shell.js';
import { StoryRoom } from './story-room.js';

/** A line for each of the first rows, until there is no room. Returns how many there are. */
function* stories(chosen: Chosen[]): Generator<string, number> {
  const room = new StoryRoom();
  for (const { suite, need, indexes } of chosen) {
    const tellerAt = oncePerModel(suite, (result) => storyTeller(suite, result));
    for (const index of indexes) {
      if (!room.isLeft(need === 'passes')) return room.count;
      yield room.take(tellerAt(index)(suite.comparison.sidesAt(index)));
    }
  }
  return room.count;
}

/** The stories are written as they are made, and the browser parses one only when it needs it. */
export function* dataElements(given: Report): Generator<string> {
  const report = { ...given, suites: blockedFirst(given.suites) };
  const { suites } = report;
  const chosen = chooseCases(suites);
  yield '<script type="application/jsonl" id="stories">';
  const storyCount = yield* stories(chosen);

  const rows = new RowWriter(report);
  for (const lot of chosen) rows.add(lot);
  const data: PageData = {
    isBlocked: report.verdict === 'blocked',
    headline: headline(given),
    suites: suites.map((suite) => pageSuite(suite, MOST_PATTERNS)),
    leftOut: leftOut(suites, chosen, storyCount),
    command: command(report.arguments),
    suiteCommands: suites.map(({ name }) =>
      command([...report.arguments, ...(suites.length > 1 ? flag('suite', name) : [])]),
    ),
    facets: rows.packedFacets(),
    rows: rows.packed(),
  };
  yield `</script>\n${dataElement(data)}`;
}
