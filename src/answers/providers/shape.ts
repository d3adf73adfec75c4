// Reads an event's fields. Null is absent, as in an SDK's dump; a value of another type is never
// taken for absent.
import {
  isNumber,
  isObject,
  isPresent,
  type Json,
  type JsonObject,
  numberText,
  typeName,
} from '../../json/value.js';

/** Thrown while one event is read. `problem` completes "its response …". */
export class ShapeError {
  constructor(readonly problem: string) {}
}

function fieldOfType<T extends Json>(
  object: JsonObject,
  key: string,
  fits: (value: Json) => value is T,
  wanted: string,
): T | undefined {
  const value = object[key];
  if (!isPresent(value)) return undefined;
  if (fits(value)) return value;
  throw new ShapeError(`has ${typeName(value)} for \`${key}\`, not ${wanted}`);
}

const isText = (value: Json): value is string => typeof value === 'string';
const isObjectList = (value: Json): value is JsonObject[] =>
  Array.isArray(value) && value.every(isObject);

export function textAt(object: JsonObject, key: string): string {
  return fieldOfType(object, key, isText, 'text') ?? '';
}

export function objectAt(object: JsonObject, key: string): JsonObject {
  return fieldOfType(object, key, isObject, 'an object') ?? {};
}

export function objectsAt(object: JsonObject, key: string): JsonObject[] {
  return fieldOfType(object, key, isObjectList, 'a list of objects') ?? [];
}

/** The text of those parts that have the type `text`. */
export function joinedText(parts: JsonObject[]): string {
  return parts.map((part) => (part.type === 'text' ? textAt(part, 'text') : '')).join('');
}

export function numberAt(object: JsonObject, key: string): number | undefined {
  const value = fieldOfType(object, key, isNumber, 'a number');
  return value === undefined ? undefined : Number(numberText(value));
}

/**
 * The choices or candidates that belong to the first answer. One with no index is known by its
 * place.
 */
export function firstAlternative(alternatives: JsonObject[]): JsonObject[] {
  return alternatives.filter(
    (alternative, place) => (numberAt(alternative, 'index') ?? place) === 0,
  );
}
