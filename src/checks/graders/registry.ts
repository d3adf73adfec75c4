import { type Kind, oneOf } from '../../model/option-kinds.js';
import type { GraderDefinition } from './grader.js';
import { jsonEqual } from './json-equal.js';
import { score } from './score.js';
import { streamJson } from './stream-json.js';
import { unorderedSet } from './unordered-set.js';

const large = () => import(/* webpackChunkName: "graders" */ './large-graders.js');

/** The large ones are loaded on demand, so that a run without them starts sooner. */
export const GRADERS: Record<string, () => Promise<GraderDefinition>> = {
  'json-equal': async () => jsonEqual,
  'unordered-set': async () => unorderedSet,
  'stream-json': async () => streamJson,
  text: async () => (await large()).text,
  number: async () => (await large()).number,
  'json-schema': async () => (await large()).jsonSchema,
  'tool-calls': async () => (await large()).toolCalls,
  ranking: async () => (await large()).ranking,
  score: async () => score,
  command: async () => (await large()).command,
};

export const isModulePath = (grader: string): boolean => /^\.\.?\//.test(grader);

/** Such a grader is for a suite's rules to name, and never for a case. */
export function runsUsersCode(graderName: string): boolean {
  const name = graderName.trim();
  return name === 'command' || isModulePath(name);
}

const builtIn = oneOf(Object.keys(GRADERS), ' Or the path of your own module, beginning with ./', {
  exact: 'text',
  'exact-match': 'text',
  contains: 'text',
  regex: 'text',
});

/** A grader's name, or the path of a module. */
export const graderName: Kind<string> = {
  schema: { anyOf: [builtIn.schema, { type: 'string', pattern: '^\\.\\.?/' }] },
  read: (value) =>
    typeof value === 'string' && isModulePath(value.trim()) ? value.trim() : builtIn.read(value),
};

export async function definitionOf(grader: string): Promise<GraderDefinition> {
  return GRADERS[grader]?.() ?? (await large()).moduleGrader(grader);
}
