// Reads the parts of a report that a test's own code may have left out or filled with anything.
import { valueAt as valueAtPath } from '../../../json/pointer.js';
import type { Json } from '../../../json/value.js';
import { listIn, numberIn, textIn } from '../values.js';

export function valueAt(value: Json | undefined, ...path: string[]): Json | undefined {
  return valueAtPath(value, path);
}

export function numberAt(value: Json | undefined, ...path: string[]): number | undefined {
  return numberIn(valueAt(value, ...path));
}

export function textAt(value: Json | undefined, ...path: string[]): string {
  return textIn(valueAt(value, ...path)) ?? '';
}

export function listAt(value: Json | undefined, ...path: string[]): Json[] {
  return listIn(valueAt(value, ...path));
}

export function textsAt(value: Json | undefined, ...path: string[]): string[] {
  return listAt(value, ...path).filter((item) => typeof item === 'string');
}
