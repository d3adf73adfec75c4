// The hint for a role that a record lacks. It lists the record's keys and suggests `fields`.
import { isObject, type Json, type JsonObject } from '../json/value.js';
import { OUTPUT_ROLES } from '../model/case.js';
import { code, codeList } from '../model/foreign-text.js';
import { nearest } from '../model/wording.js';
import type { Fields, Locator } from './fields.js';

export type SoughtRole = 'id' | 'expected' | 'output';

/** Names that other tools and data sets use, likeliest first. They only shape a hint. */
const USUAL_NAMES: Record<SoughtRole, RegExp[]> = {
  id: [/^id$/, /(?:^|_)(?:id|uid|uuid|idx|key|name)$/],
  expected: [/^expect/, /gold|ideal|truth|target|reference|label|correct|want/],
  output: [
    /^(?:output|answer|response)s?$/,
    /actual|predict|completion|reply|generat|output|response|answer|result|got/,
    /text/,
  ],
};

/** A key with one of these names has that role already. */
const OTHER_ROLES = ['input', 'tags', 'trial', 'ended'];
/** Keys by which a provider's whole response is recognised. */
const RESPONSE_KEYS = ['choices', 'candidates', 'stop_reason', 'stopReason'];
const COLUMN_NAME = /^[\p{L}_][\p{L}\d_.-]*(?: [\p{L}\d_.-]+){0,2}$/u;
const MOST_KEYS_TRIED = 200;
const MOST_KEYS_SHOWN = 20;
const SETTING_WIDTH = 400;

/** The entries of a `fields` option, each as YAML text, by role. */
type Mapping = Map<string, string>;

export function snakeCase(key: string): string {
  return key
    .replace(/([a-z])([A-Z])/g, '$1_$2')
    .replace(/[\s-]+/g, '_')
    .toLowerCase();
}

function guessKey(role: SoughtRole, keys: string[]): string | undefined {
  for (const usual of USUAL_NAMES[role]) {
    const found = keys.find((key) => usual.test(snakeCase(key)));
    if (found !== undefined) return found;
  }
  // Almost any short key is within a typo of "id".
  if (role === 'id') return undefined;
  return keys.find((key) => nearest(key, [role]));
}

/** Whether a table's first row is plainly a header: short names, of which one is a usual one. */
export function areColumnNames(cells: string[]): boolean {
  const isUsual = (role: SoughtRole): boolean => guessKey(role, cells) !== undefined;
  return (
    cells.every((cell) => COLUMN_NAME.test(cell)) && (isUsual('expected') || isUsual('output'))
  );
}

export function yamlText(text: string): string {
  const needsNoQuotes = /^[a-z/][\w/.*-]*$/i.test(text) && !/^(?:null|true|false)$/i.test(text);
  return needsNoQuotes ? text : JSON.stringify(text);
}

export function outputRoleOf(value: Json | undefined): string {
  if (value === undefined || typeof value === 'string') return 'output';
  const isResponse = isObject(value) && RESPONSE_KEYS.some((key) => key in value);
  return isResponse ? 'response' : 'answer';
}

function currentMapping(fields: Fields): Mapping {
  const mapping: Mapping = new Map();
  for (const [role, given] of Object.entries(fields)) {
    const locators = [given].flat();
    const text = locators.map(({ written }) => yamlText(written)).join(', ');
    mapping.set(role, locators.length === 1 ? text : `[${text}]`);
  }
  return mapping;
}

/** The keys that hold no role yet. */
function unusedKeys(record: JsonObject, mapping: Mapping, missing: SoughtRole[]): string[] {
  const used = [...mapping.values(), ...OTHER_ROLES];
  return Object.keys(record)
    .slice(0, MOST_KEYS_TRIED)
    .filter((key) => !used.includes(yamlText(key)))
    .filter((key) => !(key in USUAL_NAMES) || missing.includes(key as SoughtRole));
}

/** `placeholder` stands for a key that cannot be guessed. */
function suggestedMapping(
  record: JsonObject,
  missing: SoughtRole[],
  fields: Fields,
  placeholder: string,
): Mapping {
  const mapping = currentMapping(fields);
  let unused = unusedKeys(record, mapping, missing);
  for (const role of missing) {
    const onlyChoice = unused.length === 1 && missing.length === 1 ? unused[0] : undefined;
    const key = guessKey(role, unused) ?? onlyChoice;
    unused = unused.filter((other) => other !== key);
    const text = key === undefined ? placeholder : yamlText(key);
    if (role === 'output') {
      for (const outputRole of OUTPUT_ROLES) mapping.delete(outputRole);
      const value = key === undefined ? undefined : record[key];
      mapping.set(outputRoleOf(value), text);
    } else {
      mapping.set(role, text);
    }
  }
  return mapping;
}

function describeKeys(record: JsonObject, option: string, noun: string): string {
  const keys = Object.keys(record);
  if (keys.length === 0) return 'The record is empty.';
  const subject = option === 'fields' ? 'record' : 'output record';
  return `The ${subject}'s ${noun}s are ${codeList(keys, MOST_KEYS_SHOWN)}.`;
}

/** `noun` is what the file's format calls a key: "key" or "column". */
export function mappingHint(
  record: JsonObject,
  missing: SoughtRole[],
  fields: Fields,
  option: string,
  noun: string,
): string {
  const mapping = suggestedMapping(record, missing, fields, noun.toUpperCase());
  const entries = Array.from(mapping, ([role, text]) => `${role}: ${text}`).join(', ');
  const setting = code(`${option}: '{${entries.replaceAll("'", "''")}}'`, SETTING_WIDTH);
  return `${describeKeys(record, option, noun)} If one of them holds it, name it: ${setting}`;
}

/** For a role that a check's own `fields` places, which the suite's `fields` cannot mend. */
export function checkFieldHint(
  record: JsonObject,
  at: Locator,
  option: string,
  noun: string,
): string {
  const remedy = `Record it at ${code(at.written)}, or mend the check's \`fields\`.`;
  return `${remedy} ${describeKeys(record, option, noun)}`;
}
