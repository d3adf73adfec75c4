// Finds each role in a record, by `fields` or by its own name.

import type { Path } from '../json/pointer.js';
import { isTooDeep, type Json, type JsonObject, MAX_DEPTH } from '../json/value.js';
import {
  type Expectation,
  OUTPUT_ROLES,
  type Output,
  USAGE_ROLES,
  type Usage,
  type UsageRole,
} from '../model/case.js';
import { code } from '../model/foreign-text.js';
import { Grade } from '../model/grade.js';
import { Unreadable } from '../model/user-error.js';
import { folded, type Sought, type SourceRecord } from '../records/format.js';
import type { ListNotation } from './cell-lists.js';
import { type CellRules, type TypedRecord, typeCells } from './cells.js';
import type { Fields, Locator, Role } from './fields.js';
import { BATCH_ID, OutputFinder } from './output-finder.js';
import { at, nameOf, repeatedKeyFault, tagsIn, unfinishedFault } from './record-values.js';
import { areColumnNames, checkFieldHint, mappingHint, type SoughtRole } from './role-hints.js';
import { columnsOf, type Holds, pathsOf } from './role-places.js';
import { usagesIn } from './usage.js';

/** What the checks need of a record. */
export interface CaseNeeds {
  /** `if-meant`: only where `fields` or a misspelt key shows that there should be one. */
  expected: boolean | 'if-meant';
  /** How a table's cells are to be read. */
  readings: CellRules['readings'];
}

export interface RoleRules {
  fields: Fields;
  /** Those of `fields` that one check gives for itself. */
  ofCheck?: Fields | undefined;
  /** The option that a hint tells the user to set. */
  option: 'fields' | 'output-fields';
  holds: Holds;
  needs: CaseNeeds;
  cellLists?: ListNotation | undefined;
  /** The records are rows that `record` wrote. */
  isRecorded?: boolean;
}

const ID = ['id'];
const LIKE_EXPECTED = /^\s*expect(?:ed|d|s)?\s*$/i;
const EXPECTED_TOO_DEEP = Grade.stop('fail', 'too-deep', {
  message: `expects a value nested more than ${MAX_DEPTH} levels deep`,
});

const NO_HEADER =
  'The first row was taken as the header. If it is a record, ' +
  'add a header above it, such as `id,input,expected,output`. ' +
  'Of a workbook, only the first sheet is read.';
const OUTPUTS_ELSEWHERE = 'If the outputs are in other files, give `outputs`.';

function onlyKey(path: Path | undefined): string | undefined {
  return path?.length === 1 ? path[0] : undefined;
}

function nounFor({ shape }: SourceRecord): string {
  return shape === 'row' ? 'column' : 'key';
}

export class Roles {
  readonly sought: Sought;
  /** Each role and where it is looked for. */
  readonly places: [string, Path][];
  /** A record holds an output for each trial. */
  readonly hasWildcard: boolean;
  private readonly paths: Partial<Record<Role, Path>>;
  private readonly usagePlaces: [UsageRole, Path][];
  private readonly outputs: OutputFinder;
  private readonly cellRules: CellRules;
  private lastHint: { about: string; text: string } | undefined;

  constructor(private readonly rules: RoleRules) {
    const { fields, ofCheck, option, holds, needs, cellLists } = rules;
    this.paths = pathsOf(fields, holds);
    this.hasWildcard = OUTPUT_ROLES.some((role) => this.paths[role]?.includes('*'));
    this.usagePlaces = USAGE_ROLES.flatMap((role): [UsageRole, Path][] => {
      const path = this.paths[role];
      return path ? [[role, path]] : [];
    });
    const ownOutput = OUTPUT_ROLES.map((role) => ofCheck?.[role]).find(Boolean);
    const hintIfAbsent = (record: TypedRecord): string =>
      this.hintOfCheck(record, ownOutput) ?? this.hint(record, ['output']);
    this.outputs = new OutputFinder(this.paths, option, hintIfAbsent);
    const idPaths = fields.id?.map(({ path }) => path) ?? [ID, BATCH_ID];
    const places = [
      ...idPaths.map((path): [string, Path] => ['id', path]),
      ...Object.entries(this.paths),
    ];
    this.places = places;
    this.cellRules = { ...columnsOf(places), readings: needs.readings, lists: cellLists };
    const keysOf = (chosen: [string, Path][]): string[] => chosen.map(([, [key = '']]) => key);
    const gradedKeys = keysOf(places.filter(([role]) => role !== 'input' && role !== 'tags'));
    this.sought = {
      records: fields.records?.path,
      option,
      keys: keysOf(places),
      gradedKeys,
      idKey: onlyKey(idPaths[0]),
      outputKey: onlyKey(this.paths.output),
      takesWholeFiles: holds === 'outputs',
    };
  }

  /** Call it first: the other methods take its result. */
  typed(record: SourceRecord): TypedRecord {
    return record.shape === 'row' ? typeCells(record, this.cellRules) : record;
  }

  hint(record: SourceRecord, missing: SoughtRole[]): string {
    const object = record.value as JsonObject;
    const about = [...missing, ...Object.keys(object)].join('\n');
    const { fields, option, holds } = this.rules;
    if (this.lastHint?.about !== about) {
      const text = mappingHint(object, missing, fields, option, nounFor(record));
      const mayBeElsewhere = holds === 'both' && missing[0] === 'output';
      const asides = [mayBeElsewhere && OUTPUTS_ELSEWHERE, this.mayLackHeader(record) && NO_HEADER];
      const more = asides.filter(Boolean).join(' ');
      this.lastHint = { about, text: more ? `${text}. ${more}` : text };
    }
    return this.lastHint.text;
  }

  private hintOfCheck(record: SourceRecord, locator: Locator | undefined): string | undefined {
    const object = record.value as JsonObject;
    return locator && checkFieldHint(object, locator, this.rules.option, nounFor(record));
  }

  private mayLackHeader({ shape, value }: SourceRecord): boolean {
    const isColumn = (key: string): boolean => Object.hasOwn(value as JsonObject, folded(key));
    if (shape !== 'row' || this.sought.keys.some(isColumn)) return false;
    return !areColumnNames(Object.keys(value as JsonObject));
  }

  /** A batch row's own `id` names the request, and `fields` was most likely written for the cases. */
  private isKnownByBatchId(record: SourceRecord, locators: Locator[]): boolean {
    if (at(record, BATCH_ID) === undefined) return false;
    const hasResponse = at(record, ['response']) !== undefined;
    return locators.some(
      ({ written, path }) => (written === 'id' && hasResponse) || at(record, path) === undefined,
    );
  }

  idOf(record: SourceRecord, file: string): string | undefined {
    const locators = this.rules.fields.id;
    const isHeld = ({ path }: Locator): boolean => at(record, path) !== undefined;
    if (record.key !== undefined && !locators?.some(isHeld))
      return nameOf(record.key, 'id', record, file);
    if (!locators || this.isKnownByBatchId(record, locators)) {
      const value = at(record, BATCH_ID) ?? at(record, ID);
      return value === undefined ? undefined : nameOf(value, 'id', record, file);
    }
    const parts = locators.map(({ path, written }) => {
      const value = at(record, path);
      if (value !== undefined) return nameOf(value, 'id', record, file);
      const problem = `the record has no id at ${code(written)}`;
      throw new Unreadable(problem, this.hint(record, ['id']), { file, line: record.line });
    });
    return parts.join('/');
  }

  inputOf(record: SourceRecord): Json | undefined {
    return at(record, this.paths.input);
  }

  /** The case's own checks, as they are written. */
  checksOf(record: TypedRecord): Json | undefined {
    return at(record, this.paths.checks) ?? undefined;
  }

  trialOf(record: SourceRecord, file: string): string | undefined {
    const value = at(record, this.paths.trial) ?? undefined;
    return value === undefined ? undefined : nameOf(value, 'trial', record, file);
  }

  private needsExpected({ value }: TypedRecord): boolean {
    const { needs, fields } = this.rules;
    if (needs.expected !== 'if-meant') return needs.expected;
    const keys = Object.keys(value as JsonObject);
    return fields.expected !== undefined || keys.some((key) => LIKE_EXPECTED.test(key));
  }

  expectationOf(record: TypedRecord): Expectation {
    const expected = at(record, this.paths.expected);
    const tooDeep = record.tooDeep && isTooDeep(expected);
    const isLacking = expected === undefined && this.needsExpected(record);
    const lacksOutput =
      isLacking && this.rules.holds === 'both' && this.outputs.held(record).length === 0;
    return {
      expected: tooDeep ? undefined : expected,
      input: this.inputOf(record),
      tags: tagsIn(at(record, this.paths.tags)),
      fault:
        repeatedKeyFault(record) ??
        record.expectedFault ??
        (tooDeep ? EXPECTED_TOO_DEEP : undefined),
      hintIfAbsent: isLacking
        ? (this.hintOfCheck(record, this.rules.ofCheck?.expected) ??
          this.hint(record, lacksOutput ? ['expected', 'output'] : ['expected']))
        : undefined,
    };
  }

  outputsOf(record: TypedRecord): Output[] {
    const fault = this.rules.isRecorded ? unfinishedFault(record) : undefined;
    const outputs = this.outputs.outputsOf(record);
    return fault ? outputs.map((output) => ({ ...output, fault })) : outputs;
  }

  /** One for each trial. Undefined if `fields` names none of them. `record` is as it was read. */
  usagesOf(record: SourceRecord, trialCount: number): Usage[] | undefined {
    if (this.usagePlaces.length === 0) return undefined;
    return usagesIn(this.typed(record), this.usagePlaces, trialCount);
  }
}
