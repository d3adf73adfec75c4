// The commands that a blocked run offers: each one that fits what blocks.

import { firstAcceptable } from '../../report/acceptable-cases.js';
import { blockingCases, isBlocked, type Report, type SuiteReport } from '../../report/report.js';
import { caseFlag, command, suiteFlag } from './command.js';

const OFFERED_DAYS = 14;
const MILLISECONDS_PER_DAY = 86_400_000;

interface Offer {
  name: string;
  /** The question that it answers. */
  when: string;
  /** Its own flags. Undefined if it would not help the blocked suites. */
  flags(blocked: SuiteReport[], report: Report): string[] | undefined;
}

export interface NextCommand extends Pick<Offer, 'name' | 'when'> {
  line: string;
}

/** Without a baseline commit, only a dated waiver counts. */
export function offeredUntil({ waiving }: SuiteReport, { date }: Report): string | undefined {
  if (waiving.since) return undefined;
  return new Date(Date.parse(date) + OFFERED_DAYS * MILLISECONDS_PER_DAY)
    .toISOString()
    .slice(0, 10);
}

/** It names one case, since `accept` alone would also take the answers that were wrong before. */
function acceptFlags(blocked: SuiteReport[], report: Report): string[] | undefined {
  for (const suite of blocked) {
    const id = firstAcceptable(suite)?.id;
    if (id === undefined || caseFlag(id).length === 0) continue;
    return [...suiteFlag(suite, report), ...caseFlag(id)];
  }
  return undefined;
}

/** If no case can be graded, the setup is at fault, and a waiver would only hide that. */
function isWorthWaiving({ counts }: SuiteReport): boolean {
  return counts.total === 0 || counts.error < counts.total;
}

/** The reason is empty, so that `waive` asks for one if the line is pasted as it stands. */
function waiveFlags(blocked: SuiteReport[], report: Report): string[] | undefined {
  const suites = blocked.filter(isWorthWaiving);
  if (suites.length === 0) return undefined;
  const named = suites.length < blocked.length ? suites : [];
  const until = suites.map((suite) => offeredUntil(suite, report)).find(Boolean);
  const ownFlags = ['--reason', '', ...(until ? ['--until', until] : [])];
  return [...ownFlags, ...named.flatMap((suite) => suiteFlag(suite, report))];
}

/** Of the cases that cannot be graded, recording mends only those that have no output. */
function lacksOutputs(suite: SuiteReport): boolean {
  if (suite.blocks.some(({ rule }) => rule === 'stale' || rule === 'pending')) return true;
  return blockingCases(suite).some(
    ({ now }) => now?.status === 'error' && now.shownTrial.role === undefined,
  );
}

function recordFlags(blocked: SuiteReport[]): string[] | undefined {
  return blocked.some((suite) => suite.hasTask && lacksOutputs(suite)) ? [] : undefined;
}

const OFFERS: Offer[] = [
  { name: 'record', when: 'Are outputs missing or out of date?', flags: recordFlags },
  { name: 'accept', when: 'Is the new answer right?', flags: acceptFlags },
  { name: 'waive', when: 'Is the failure intended?', flags: waiveFlags },
];

function withoutSuites(args: string[]): string[] {
  const isSuiteFlag = (word: string): boolean => /^--suite(?:=|$)/.test(word);
  return args.filter((word, index) => !isSuiteFlag(word) && args[index - 1] !== '--suite');
}

/** Empty unless one of the suites is blocked. */
export function nextCommands(report: Report, suites: SuiteReport[] = report.suites): NextCommand[] {
  const blocked = suites.filter(isBlocked);
  if (blocked.length === 0) return [];
  return OFFERS.flatMap(({ name, when, flags }) => {
    const own = flags(blocked, report);
    if (!own) return [];
    const repeated = own.includes('--suite') ? withoutSuites(report.arguments) : report.arguments;
    return { name, when, line: command([name, ...own, ...repeated]) };
  });
}
