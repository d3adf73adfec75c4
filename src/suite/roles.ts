// Finds each role in a record, by `fields` or by its own name.
import { integerText } from '../json/decimal.js';
import { formatPointer, type Path, valueAt } from '../json/pointer.js';
import { isNumber, isTooDeep, type Json, type JsonObject, MAX_DEPTH, member } from '../json/value.js';
import { type Expectation, OUTPUT_ROLES, type Output, type OutputRole } from '../model/case.js';
import { code, codeList, preview } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { Unreadable } from '../model/user-error.js';
import type { Fields, Role } from '../options/fields.js';
import type { Grading } from '../output/grade-output.js';
import { TOO_DEEP } from '../output/parse-answer.js';
import type { Sought, SourceRecord } from '../read/format.js';
import { type CellRules, type TypedRecord, typeCells } from './cells.js';
import { mappingHint, type SoughtRole } from './role-hints.js';

export interface RoleRules {
  fields: Fields;
  /** The option that a hint tells the user to set. */
  option: 'fields' | 'output-fields';
  holds: 'cases' | 'outputs' | 'both';
  grading: Grading;
}

const NO_TAGS: readonly string[] = [];
const [ID, BATCH_ID] = [['id'], ['custom_id']];
const EXPECTED_TOO_DEEP = Grade.stop('fail', 'too-deep', { message: `expects a value nested more than ${MAX_DEPTH} levels deep` });

function repeatedKeyFault({ repeatedKey }: SourceRecord): Grade | undefined {
  if (repeatedKey === undefined) return undefined;
  return Grade.stop('error', 'duplicate-key', {
    message: `has the key ${code(repeatedKey, 80)} twice in its record`,
    hint: 'Keep one of the two.',
  });
}

function at({ value }: SourceRecord, path: Path | undefined): Json | undefined {
  if (!path) return undefined;
  return path.length === 1 ? member(value as JsonObject, path[0] as string) : valueAt(value, path);
}

/** Where each role that a file holds is looked for. A key that `fields` gives to one side of the comparison is never also the other. */
function pathsOf({ fields, holds }: RoleRules): Partial<Record<Role, Path>> {
  const named = OUTPUT_ROLES.filter((role) => fields[role]);
  const ofCase: Role[] = holds === 'outputs' ? [] : ['expected', 'input'];
  const ofOutput: Role[] = holds === 'cases' ? [] : [...(named.length > 0 ? named : OUTPUT_ROLES), 'ended'];
  const roles = [...ofCase, ...ofOutput] as Exclude<Role, 'id'>[];
  const taken = roles.flatMap((role) => (fields[role] ? [formatPointer(fields[role].path)] : []));
  return Object.fromEntries(
    roles.filter((role) => fields[role] || !taken.includes(`/${role}`)).map((role) => [role, fields[role]?.path ?? [role]]),
  );
}

export class Roles {
  readonly sought: Sought;
  private readonly paths: Partial<Record<Role, Path>>;
  private readonly outputRoles: OutputRole[];
  private readonly cellRules: CellRules;
  private lastHint: { about: string; text: string } | undefined;

  constructor(private readonly rules: RoleRules) {
    const { fields, option, holds, grading } = rules;
    this.paths = pathsOf(rules);
    this.outputRoles = OUTPUT_ROLES.filter((role) => this.paths[role]);
    const idPaths = fields.id?.map(({ path }) => path) ?? [ID, BATCH_ID];
    const places = [...idPaths.map((path): [string, Path] => ['id', path]), ...Object.entries(this.paths)];
    const { reads } = grading.grader;
    this.cellRules = { places, readings: { expected: grading.extractExpected.length > 0 ? 'text' : reads, answer: reads } };
    const keysOf = (chosen: [string, Path][]): string[] => chosen.map(([, [key = '']]) => key);
    const gradedKeys = keysOf(places.filter(([role]) => role !== 'input' && role !== 'tags'));
    this.sought = { records: fields.records?.path, option, keys: keysOf(places), gradedKeys, takesWholeFiles: holds === 'outputs' };
  }

  /** Call it first: the other methods take its result. */
  typed(record: SourceRecord): TypedRecord {
    return record.shape === 'row' ? typeCells(record, this.cellRules) : record;
  }

  hint(record: SourceRecord, missing: SoughtRole[]): string {
    const object = record.value as JsonObject;
    const about = [...missing, ...Object.keys(object)].join('\n');
    const { fields, option } = this.rules;
    if (this.lastHint?.about !== about)
      this.lastHint = { about, text: mappingHint(object, missing, fields, option, record.shape === 'row' ? 'column' : 'key') };
    return this.lastHint.text;
  }

  private name(value: Json, role: string, { line }: SourceRecord, file: string): string {
    const name = isNumber(value) ? integerText(value) : value;
    if (typeof name === 'string' && name !== '') return name;
    throw new Unreadable(`the ${role} is ${code(preview(value))}`, 'Make it a whole number, or a string that is not empty.', {
      file,
      line,
    });
  }

  idOf(record: SourceRecord, file: string): string | undefined {
    const { id } = this.rules.fields;
    const batchId = at(record, BATCH_ID);
    // A batch row's own `id` names the request, and `fields` was most likely written for the cases.
    if (!id || (batchId !== undefined && id.some(({ written, path }) => written === 'id' || at(record, path) === undefined))) {
      const value = batchId ?? at(record, ID);
      return value === undefined ? undefined : this.name(value, 'id', record, file);
    }
    const parts = id.map(({ path, written }) => {
      const value = at(record, path);
      if (value === undefined)
        throw new Unreadable(`the record has no id at ${code(written)}`, this.hint(record, ['id']), { file, line: record.line });
      return this.name(value, 'id', record, file);
    });
    return parts.join('/');
  }

  inputOf(record: SourceRecord): Json | undefined {
    return at(record, this.paths.input);
  }

  private rolesHeld(record: SourceRecord): OutputRole[] {
    return this.outputRoles.filter((role) => at(record, this.paths[role]) !== undefined);
  }

  expectationOf(record: TypedRecord): Expectation {
    const expected = at(record, this.paths.expected);
    const tooDeep = record.tooDeep && isTooDeep(expected);
    const isLacking = expected === undefined && this.rules.grading.grader.needsExpected;
    const lacksOutput = isLacking && this.rules.holds === 'both' && this.rolesHeld(record).length === 0;
    return {
      expected: tooDeep ? undefined : expected,
      input: this.inputOf(record),
      tags: NO_TAGS,
      fault: repeatedKeyFault(record) ?? record.expectedFault ?? (tooDeep ? EXPECTED_TOO_DEEP : undefined),
      hintIfAbsent: isLacking ? this.hint(record, lacksOutput ? ['expected', 'output'] : ['expected']) : undefined,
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

  private isBatchResult(record: SourceRecord, held: OutputRole[]): boolean {
    if (at(record, BATCH_ID) === undefined || this.paths.response?.join() !== 'response' || held.some((role) => role !== 'response'))
      return false;
    return ['response', 'result', 'error'].some((key) => at(record, [key]) !== undefined);
  }

  outputOf(record: TypedRecord): Output {
    const held = this.rolesHeld(record);
    const isBatch = record.shape !== 'row' && this.isBatchResult(record, held);
    const role = isBatch ? 'response' : held[0];
    const path = (role && !isBatch && this.paths[role]) || [];
    const value = role && at(record, path);
    const tooDeep = record.tooDeep && isTooDeep(value);
    return {
      role,
      value: tooDeep ? undefined : value,
      ended: at(record, this.paths.ended),
      path,
      fault: repeatedKeyFault(record) ?? this.ambiguity(held) ?? record.answerFault ?? (tooDeep ? TOO_DEEP : undefined),
      hintIfAbsent: role ? undefined : this.hint(record, ['output']),
    };
  }
}
