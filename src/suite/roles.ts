// Finds each role in a record, by `fields` or by its own name.
import { integerText } from '../json/decimal.js';
import { formatPointer, type Path, valueAt } from '../json/pointer.js';
import { isNumber, isTooDeep, type Json, type JsonObject, MAX_DEPTH, member } from '../json/value.js';
import { type Expectation, OUTPUT_ROLES, type Output, type OutputRole } from '../model/case.js';
import { code, codeList, preview } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { Unreadable } from '../model/user-error.js';
import type { Fields, Role } from '../options/fields.js';
import { TOO_DEEP } from '../output/parse-answer.js';
import type { SourceRecord } from '../read/format.js';
import { mappingHint, type SoughtRole } from './role-hints.js';

export interface RoleRules {
  fields: Fields;
  /** The option that a hint tells the user to set. */
  option: 'fields' | 'output-fields';
  holds: 'cases' | 'outputs' | 'both';
  needsExpected: boolean;
}

const NO_TAGS: readonly string[] = [];
const EXPECTED_TOO_DEEP = Grade.stop('fail', 'too-deep', { message: `expects a value nested more than ${MAX_DEPTH} levels deep` });

function repeatedKeyFault({ repeatedKey }: SourceRecord): Grade | undefined {
  if (repeatedKey === undefined) return undefined;
  return Grade.stop('error', 'duplicate-key', {
    message: `has the key ${code(repeatedKey, 80)} twice in its record`,
    hint: 'Keep one of the two.',
  });
}

export class Roles {
  private readonly paths: Partial<Record<Role, Path>> = {};
  private readonly outputRoles: OutputRole[];
  private lastHint: { about: string; text: string } | undefined;

  constructor(readonly rules: RoleRules) {
    const { fields, holds } = rules;
    // A key that `fields` gives to the case is not also its output: the case would be compared with itself.
    const taken = holds === 'both' ? [fields.expected, fields.input].map((locator) => locator && formatPointer(locator.path)) : [];
    const named = OUTPUT_ROLES.filter((role) => fields[role]);
    this.outputRoles = named.length > 0 ? named : OUTPUT_ROLES.filter((role) => !taken.includes(`/${role}`));
    for (const role of [...OUTPUT_ROLES, 'expected', 'ended', 'input'] as const) this.paths[role] = fields[role]?.path ?? [role];
    if (holds === 'both' && !fields.expected && named.some((role) => fields[role]?.path.join() === 'expected')) delete this.paths.expected;
  }

  private at(record: SourceRecord, path: Path | undefined): Json | undefined {
    if (!path) return undefined;
    return path.length === 1 ? member(record.value as JsonObject, path[0] as string) : valueAt(record.value, path);
  }

  hint(record: SourceRecord, missing: SoughtRole[]): string {
    const object = record.value as JsonObject;
    const about = [...missing, ...Object.keys(object)].join('\n');
    if (this.lastHint?.about !== about)
      this.lastHint = { about, text: mappingHint(object, missing, this.rules.fields, this.rules.option, 'key') };
    return this.lastHint.text;
  }

  private name(value: Json, role: string, record: SourceRecord, file: string): string {
    const name = isNumber(value) ? integerText(value) : value;
    if (typeof name === 'string' && name !== '') return name;
    throw new Unreadable(`the ${role} is ${code(preview(value))}`, 'Make it a whole number, or a string that is not empty.', {
      file,
      line: record.line,
    });
  }

  idOf(record: SourceRecord, file: string): string | undefined {
    const { id } = this.rules.fields;
    if (!id) {
      const value = this.at(record, ['id']);
      return value === undefined ? undefined : this.name(value, 'id', record, file);
    }
    const parts = id.map(({ path, written }) => {
      const value = this.at(record, path);
      if (value === undefined)
        throw new Unreadable(`the record has no id at ${code(written)}`, this.hint(record, ['id']), { file, line: record.line });
      return this.name(value, 'id', record, file);
    });
    return parts.join('/');
  }

  inputOf(record: SourceRecord): Json | undefined {
    return this.at(record, this.paths.input);
  }

  private rolesHeld(record: SourceRecord): OutputRole[] {
    return this.outputRoles.filter((role) => this.at(record, this.paths[role]) !== undefined);
  }

  expectationOf(record: SourceRecord): Expectation {
    const expected = this.at(record, this.paths.expected);
    const tooDeep = record.tooDeep && isTooDeep(expected);
    const lacksOutput = (): boolean => this.rules.holds === 'both' && this.rolesHeld(record).length === 0;
    return {
      expected: tooDeep ? undefined : expected,
      input: this.inputOf(record),
      tags: NO_TAGS,
      fault: repeatedKeyFault(record) ?? (tooDeep ? EXPECTED_TOO_DEEP : undefined),
      hintIfAbsent:
        expected === undefined && this.rules.needsExpected
          ? this.hint(record, lacksOutput() ? ['expected', 'output'] : ['expected'])
          : undefined,
    };
  }

  private ambiguity(held: OutputRole[]): Grade | undefined {
    if (held.length < 2) return undefined;
    const last = held.at(-1);
    return Grade.stop('error', 'ambiguous-output', {
      message: `holds more than one output: ${codeList(held)}`,
      hint: `Keep one, or name the one to grade: \`${this.rules.option}: '{${last}: ${last}}'\``,
    });
  }

  outputOf(record: SourceRecord): Output {
    const held = this.rolesHeld(record);
    const role = held[0];
    const path = (role && this.paths[role]) ?? [];
    const value = role && this.at(record, path);
    const tooDeep = record.tooDeep && isTooDeep(value);
    return {
      role,
      value: tooDeep ? undefined : value,
      ended: this.at(record, this.paths.ended),
      path,
      fault: repeatedKeyFault(record) ?? this.ambiguity(held) ?? (tooDeep ? TOO_DEEP : undefined),
      hintIfAbsent: role ? undefined : this.hint(record, ['output']),
    };
  }
}
