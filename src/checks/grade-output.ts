// Takes one output through the three stages: assemble, parse and grade.
import { unansweredFault } from '../answers/assemble.js';
import { extract, type Step } from '../answers/extract.js';
import { loadProviders } from '../answers/load-providers.js';
import { NonFinite } from '../json/non-finite.js';
import { valueAt } from '../json/pointer.js';
import { type Json, typeName } from '../json/value.js';
import type { Expectation, Output } from '../model/case.js';
import { callsAsJson, type Finished } from '../model/finished.js';
import { Grade } from '../model/grade.js';
import type { AnswerMemo } from './answer-memo.js';
import { absentFromAnswer, inWholeAnswer } from './answer-part.js';
import { cellListsHint } from './cell-lists-hint.js';
import { type Check, readingOf } from './check.js';
import { extractHint } from './extract-hints.js';
import type { AboutCase, Grader } from './graders/grader.js';
import { negate } from './negation.js';
import { nonFiniteFault } from './non-finite-operands.js';
import { prepareExpected } from './prepare-expected.js';
import type { Graded } from './trace.js';

/** What the checks of one trial share. */
export interface TrialContext {
  memo: AnswerMemo;
  about: AboutCase | undefined;
  /** The case comes from a table. */
  mayBeCell?: boolean;
}

/** What one check asks of the output. */
interface Question extends TrialContext {
  check: Check;
  expected: Json | undefined;
  input: Json | undefined;
}

/** Under `at` the text must be JSON, whatever the grader of the part reads. */
const READER_OF_JSON = { reads: 'json' } as Grader;
const PARSED_VALUE_AS_OUTPUT =
  '`output` is raw text. A value that is already parsed is an `answer`: ' +
  "rename it, or map it: `fields: '{answer: output}'`";
const RAW_TEXT_AS_ANSWER =
  'An `answer` is taken as it is. If this is raw text, call it `output`, ' +
  "or map it: `fields: '{output: answer}'`";

function outputFault(grader: Grader, output: Output): Grade | undefined {
  const { role, value, fault, hintIfAbsent } = output;
  if (fault) return fault;
  const reason = grader.withoutOutput ?? 'comparison-operands';
  if (value === undefined) {
    const explanation = { message: 'has no output', hint: hintIfAbsent };
    return Grade.stop('error', reason, explanation).blamingCase();
  }
  if (role !== 'output' || typeof value === 'string') return undefined;
  // pandas writes NaN for text that is missing.
  const isMissing = value === null || value instanceof NonFinite;
  return Grade.stop('error', reason, {
    message: `has ${typeName(value)} for \`output\`, not text`,
    hint: isMissing ? 'Record the output again.' : PARSED_VALUE_AS_OUTPUT,
  });
}

function gradeAnswer(
  question: Question,
  answer: Json,
  finished?: Finished,
  extracted?: string,
): Graded | Promise<Graded> {
  const { check, expected, input, about } = question;
  const { at, grader, isNegated } = check;
  const part = at ? valueAt(answer, at) : answer;
  const conclude = (given: Grade): Graded => {
    const meant = isNegated ? negate(given, check, expected, part ?? null) : given;
    const lacksPart = part === undefined;
    const grade = at && !lacksPart ? inWholeAnswer(meant, at) : meant;
    return { grade, finished, extracted, answer, lacksPart };
  };
  if (part === undefined) return conclude(absentFromAnswer(at ?? [], expected, answer));
  const text = finished?.text;
  const calls = finished?.calls;
  const answerText = at || readingOf(check) !== 'json' ? undefined : extracted;
  const grade =
    nonFiniteFault(part, 'answer') ??
    grader.grade({ expected, answer: part, text, answerText, input, calls, about });
  return grade instanceof Grade ? conclude(grade) : grade.then(conclude);
}

function gradeText(
  question: Question,
  steps: readonly Step[],
  finished: Finished,
): Graded | Promise<Graded> {
  const { check, memo } = question;
  if (check.grader.reads === 'calls' && finished.calls) {
    return gradeAnswer(question, callsAsJson(finished.calls), finished);
  }
  if (finished.unanswered) return { grade: unansweredFault(finished), finished };
  const extracted = extract(steps, finished.text);
  if (extracted instanceof Grade) return { grade: extracted, finished };
  const answer = memo.parse(extracted, readingOf(check));
  if (answer instanceof Grade) return { grade: answer, finished, extracted };
  return gradeAnswer(question, answer, finished, extracted);
}

function looksLikeRawText(answer: Json | undefined, check: Check): boolean {
  if (typeof answer !== 'string') return false;
  return check.extract.length > 0 || (readingOf(check) !== 'text' && /^\s*[{[]/.test(answer));
}

/** The step or role with which a failure would have been avoided. */
function stageHint(failed: Graded, question: Question): string | undefined {
  const { check } = question;
  const { grade, finished, answer } = failed;
  if (!finished) return looksLikeRawText(answer, check) ? RAW_TEXT_AS_ANSWER : undefined;
  const regrade = (steps: Step[]): Grade => (gradeText(question, steps, finished) as Graded).grade;
  const reader = check.at ? READER_OF_JSON : check.grader;
  return extractHint(reader, check.extract, finished.text, grade, regrade);
}

function hintFor(failed: Graded, question: Question): string | undefined {
  const { check, expected } = question;
  const hint = stageHint(failed, question);
  if (hint || check.at || check.isNegated || !question.mayBeCell) return hint;
  return cellListsHint(check.grader, expected, failed);
}

export function gradeOutput(
  check: Check,
  expectation: Expectation,
  output: Output,
  trial: TrialContext,
): Graded | Promise<Graded> {
  const loading = output.role === 'response' && loadProviders();
  if (loading) return loading.then(() => gradeOutput(check, expectation, output, trial));
  const { grader } = check;
  const { memo, about, mayBeCell = false } = trial;
  const expected = prepareExpected(check, expectation);
  if (expected instanceof Grade) return { grade: expected.blamingCase() };
  const finished = outputFault(grader, output) ?? memo.assemble(output);
  if (finished instanceof Grade) return { grade: finished };
  const question = { check, expected, input: expectation.input, memo, about, mayBeCell };
  const graded = finished
    ? gradeText(question, check.extract, finished)
    : gradeAnswer(question, output.value as Json);
  if (graded instanceof Promise || graded.grade.status !== 'fail' || grader.isUsers) return graded;
  return { ...graded, grade: graded.grade.withHint(hintFor(graded, question)) };
}
