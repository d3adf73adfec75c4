// Takes one output through the three stages: assemble, parse and grade.
import type { Grader } from '../graders/grader.js';
import { type Json, typeName } from '../json/value.js';
import type { Expectation, Output } from '../model/case.js';
import { Grade } from '../model/grade.js';
import { assemble } from './assemble.js';
import { parseAnswer } from './parse-answer.js';

/** A grade, with what each stage made on the way to it. */
export interface Graded {
  grade: Grade;
  text?: string | undefined;
  answer?: Json | undefined;
}

function caseFault(grader: Grader, { expected, fault, hintIfAbsent }: Expectation): Grade | undefined {
  if (fault) return fault;
  if (expected !== undefined) return grader.checkExpected?.(expected);
  return grader.needsExpected
    ? Grade.stop('error', 'comparison-operands', { message: 'has no `expected`', hint: hintIfAbsent })
    : undefined;
}

function unusable(grader: Grader, message: string, hint: string | undefined): Grade {
  return Grade.stop('error', grader.withoutOutput ?? 'comparison-operands', { message, hint });
}

function outputFault(grader: Grader, { role, value, fault, hintIfAbsent }: Output): Grade | undefined {
  if (fault) return fault;
  if (value === undefined) return unusable(grader, 'has no output', hintIfAbsent).blamingCase();
  if (role !== 'output' || typeof value === 'string') return undefined;
  const hint =
    value === null
      ? 'Record the output again.'
      : '`output` is raw text. A value that is already parsed is an `answer`: rename it, or map it with `fields`.';
  return unusable(grader, `has ${typeName(value)} for \`output\`, not text`, hint);
}

export function gradeOutput(grader: Grader, expectation: Expectation, output: Output): Graded | Promise<Graded> {
  const fault = caseFault(grader, expectation)?.blamingCase() ?? outputFault(grader, output);
  if (fault) return { grade: fault };
  const finished = output.role === 'answer' ? undefined : assemble(output);
  if (finished instanceof Grade) return { grade: finished };
  const text = finished?.text;
  const answer = text === undefined ? (output.value as Json) : parseAnswer(text);
  if (answer instanceof Grade) return { grade: answer, text };
  const grade = grader.grade({ expected: expectation.expected, answer, text, input: expectation.input });
  return grade instanceof Grade ? { grade, text, answer } : grade.then((settled) => ({ grade: settled, text, answer }));
}
