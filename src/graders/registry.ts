import type { GraderDefinition } from './grader.js';
import { jsonEqual } from './json-equal.js';
import { streamJson } from './stream-json.js';
import { text } from './text.js';
import { unorderedSet } from './unordered-set.js';

export const GRADERS: Record<string, GraderDefinition> = {
  'json-equal': jsonEqual,
  'unordered-set': unorderedSet,
  'stream-json': streamJson,
  text,
};
