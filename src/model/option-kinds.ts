// The kinds of value that an option can take. Each reads a value, whether typed as text or written
// in YAML, and knows its JSON Schema.
import { compareNumbers } from '../json/decimal.js';
import { isPointer, type Path, parsePointer } from '../json/pointer.js';
import { stringify } from '../json/stringify.js';
import {
  isNumber,
  isObject,
  type Json,
  type JsonNumber,
  type JsonObject,
  numberFromDecimal,
  numberText,
} from '../json/value.js';
import { code, preview } from './foreign-text.js';
import { chooseFrom } from './wording.js';

/**
 * `problem` completes a sentence that begins with the option's name. `path` leads from the option
 * to the faulty part.
 */
export class BadValue extends Error {
  constructor(
    readonly problem: string,
    readonly remedy: string,
    readonly path: Path = [],
  ) {
    super(problem);
  }
}

export interface Kind<T> {
  schema: JsonObject;
  /** Throws BadValue. */
  read(value: Json): T;
}

export type Kinds = Record<string, Kind<unknown>>;
export type Values<K extends Kinds> = { [Name in keyof K]?: ReturnType<K[Name]['read']> };

const DECIMAL = /^(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?$/i;
/** A JavaScript number holds any 15 digits exactly. */
const WHOLE_NUMBER = /^\d{1,15}$/;

export function wrong(value: Json, wanted: string, remedy = `Write ${wanted}.`): BadValue {
  const shown = typeof value === 'string' ? value : preview(value);
  return new BadValue(`cannot be ${code(shown)}`, remedy);
}

/** Reads one part of a value, and adds that part's key or index to the path of any fault. */
export function within<T>(segment: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw new BadValue(error.problem, error.remedy, [segment, ...error.path]);
  }
}

export const text: Kind<string> = {
  schema: { type: ['string', 'number'] },
  read(value) {
    if (typeof value === 'string') return value.trim();
    if (isNumber(value)) return numberText(value);
    throw wrong(value, 'one piece of text');
  },
};

/** Text that is not trimmed, since an id may begin or end with a space. */
export const caseId: Kind<string> = {
  schema: text.schema,
  read: (value) => (typeof value === 'string' ? value : text.read(value)),
};

export const flag: Kind<boolean> = {
  schema: { type: 'boolean' },
  read(value) {
    const word = typeof value === 'string' ? value.trim().toLowerCase() : stringify(value);
    if (word !== 'true' && word !== 'false') throw wrong(value, '', 'Valid choices: true, false.');
    return word === 'true';
  },
};

/** `otherNames` are refused too, but with the choice that they stand for as the guess. */
export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  orElse = '',
  otherNames: Record<string, NoInfer<Choice>> = {},
): Kind<Choice> {
  return {
    schema: { enum: [...choices] },
    read(value) {
      const word = typeof value === 'string' ? value.trim() : preview(value);
      if (choices.includes(word as Choice)) return word as Choice;
      const meant = Object.entries(otherNames).find(([name]) => name === word)?.[1] ?? word;
      throw wrong(value, '', chooseFrom(meant, choices) + orElse);
    },
  };
}

/** Empty for a value that is neither text nor a number. */
function asWritten(value: Json): string {
  return typeof value === 'string' || isNumber(value) ? text.read(value) : '';
}

/** `wanted` completes "Write". */
export function numberWithin(least: number, most: number, wanted: string): Kind<number> {
  return {
    schema: { type: 'number', minimum: least, maximum: most },
    read(value) {
      const written = asWritten(value);
      const number = DECIMAL.test(written.replace(/^-/, '')) ? Number(written) : Number.NaN;
      if (number >= least && number <= most) return number;
      throw wrong(value, wanted);
    },
  };
}

export const share: Kind<number> = numberWithin(0, 1, 'a number from 0 to 1, such as 0.9');

export function wholeNumber(least: number): Kind<number> {
  return {
    schema: { type: 'integer', minimum: least },
    read(value) {
      const written = asWritten(value);
      if (!WHOLE_NUMBER.test(written) || Number(written) < least)
        throw wrong(value, `a whole number, ${least} or more`);
      return Number(written);
    },
  };
}

/** A number with all its digits. */
export function exactNumber(least?: number): Kind<JsonNumber> {
  return {
    schema: least === undefined ? { type: 'number' } : { type: 'number', minimum: least },
    read(value) {
      const number = typeof value === 'string' ? numberFromDecimal(value.trim()) : value;
      if (isNumber(number) && (least === undefined || compareNumbers(number, least) >= 0))
        return number;
      throw wrong(value, least === undefined ? 'a number' : `a number, ${least} or more`);
    },
  };
}

export const date: Kind<string> = {
  schema: { type: 'string', format: 'date' },
  read(value) {
    const day = typeof value === 'string' ? value.trim() : '';
    // Date takes 30 February for a day in March, so the parsed day is compared with the text.
    const parsedDay = new Date(`${day}T00:00Z`).toJSON()?.slice(0, 'YYYY-MM-DD'.length);
    if (parsedDay !== day) throw wrong(value, 'a date as YYYY-MM-DD');
    return day;
  },
};

export const anyValue: Kind<Json> = { schema: {}, read: (value) => value };

export const pointer: Kind<Path> = {
  schema: { type: 'string', pattern: '^(/|$)' },
  read(value) {
    if (typeof value !== 'string' || !isPointer(value))
      throw wrong(value, 'a JSON Pointer, such as /items/0/price');
    return parsePointer(value);
  },
};

/** A YAML list, or one value. Text is split at `separator`, if there is one. */
export function listOf<T>(item: Kind<T>, separator?: RegExp): Kind<T[]> {
  return {
    schema: {
      anyOf: [separator ? { type: 'string' } : item.schema, { type: 'array', items: item.schema }],
    },
    read(value) {
      if (Array.isArray(value))
        return value.map((each, index) => within(String(index), () => item.read(each)));
      if (typeof value !== 'string' || !separator) return [item.read(value)];
      const parts = value.split(separator).map((part) => part.trim());
      return parts.filter(Boolean).map((part) => item.read(part));
    },
  };
}

export const lines: Kind<string[]> = listOf(text, /[\r\n]/);

export const anyMapping: Kind<JsonObject> = {
  schema: { type: 'object' },
  read(value) {
    if (!isObject(value))
      throw wrong(
        value,
        'a mapping, such as `{key: value, key: value}`, with a space after the colon',
      );
    return value;
  },
};

function unknownKey(name: string, known: string[]): BadValue {
  const remedy = known.length > 0 ? chooseFrom(name, known) : 'No key is valid here: remove it.';
  return new BadValue('is not a known key', remedy, [name]);
}

/** A mapping with known keys. An empty value takes the default. Editors show the `help`. */
export function mappingOf<K extends Kinds>(
  kinds: K,
  help?: Record<keyof K, string>,
): Kind<Values<K>> {
  const properties = Object.fromEntries(
    Object.entries(kinds).map(([name, kind]) => [
      name,
      { ...(help && { description: help[name] }), ...kind.schema },
    ]),
  );
  return {
    schema: { type: 'object', properties, additionalProperties: false },
    read(value) {
      const values: Record<string, unknown> = {};
      for (const [name, given] of Object.entries(anyMapping.read(value))) {
        const kind = Object.hasOwn(kinds, name) ? kinds[name] : undefined;
        if (!kind) throw unknownKey(name, Object.keys(kinds));
        if (given !== null && given !== '') values[name] = within(name, () => kind.read(given));
      }
      return values as Values<K>;
    },
  };
}
