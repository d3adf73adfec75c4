import { differences } from '../json/differences.js';
import type { Json } from '../json/value.js';
import { Grade } from '../model/grade.js';
import { defineGrader, type GraderDefinition } from './grader.js';

const EQUAL = Grade.pass({ equal: true });

export const jsonEqual: GraderDefinition = defineGrader({}, () => ({
  reads: 'json',
  needsExpected: true,
  grade({ expected, answer }) {
    const found = differences(expected as Json, answer);
    return found.length === 0 ? EQUAL : Grade.differs({ equal: false }, found);
  },
}));
