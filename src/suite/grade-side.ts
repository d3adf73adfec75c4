// Reads and grades one side of a suite: the head, or the baseline.
import type { Expectation, Output } from '../model/case.js';
import type { SourceFile } from '../model/files.js';
import { code, codeList } from '../model/foreign-text.js';
import type { Location } from '../model/location.js';
import type { Note } from '../model/report.js';
import { Unreadable } from '../model/user-error.js';
import { counted } from '../model/wording.js';
import type { Fields } from '../options/fields.js';
import type { SourceRecord } from '../read/format.js';
import type { Ledger } from '../store/ledger.js';
import type { Names } from '../store/names.js';
import { Identity } from './identity.js';
import { Places } from './places.js';
import { Recorder, type Recording } from './recorder.js';
import { Roles } from './roles.js';
import { WaitingCases } from './waiting-cases.js';
import { walkRecords } from './walk.js';

export interface Side extends Recording {
  cases: SourceFile[];
  outputs: SourceFile[];
  fields: Fields;
  outputFields: Fields | undefined;
  /** Shared by both sides, so that a case has the same row in each. */
  ids: Names;
  unreadable(error: Unreadable): void;
  /** Leaves out a case that has no output, in place of calling it an error. */
  skipsUnanswered?: boolean;
}

export interface GradedSide {
  ledger: Ledger;
  notes: Note[];
}

class SideGrading {
  readonly notes: Note[] = [];
  readonly recorder: Recorder;
  private readonly caseRoles: Roles;
  private readonly casePlaces: Places;
  private readonly identity: Identity;
  /** The cases that wait for an output, in order. One that could not be read keeps its position. */
  private readonly rows: (number | undefined)[] = [];

  constructor(private readonly side: Side) {
    const { fields, outputs, grading, ids } = side;
    this.recorder = new Recorder(side);
    this.caseRoles = new Roles({
      fields,
      option: 'fields',
      holds: outputs.length > 0 ? 'cases' : 'both',
      grading,
    });
    this.casePlaces = new Places(ids, this.recorder.ledger.files);
    this.identity = new Identity(this.caseRoles, (id) => this.rowOfCase(id) !== undefined);
  }

  private rowOfCase(id: string): number | undefined {
    const row = this.side.ids.find(id);
    return row !== undefined && this.casePlaces.has(row) ? row : undefined;
  }

  private async readCases(
    use: (row: number, expectation: Expectation, record: SourceRecord, file: number) => undefined | Promise<void>,
  ): Promise<void> {
    const { cases, ids, unreadable } = this.side;
    await walkRecords(cases, {
      sought: this.caseRoles.sought,
      unreadable: (error) => {
        unreadable(error);
        this.identity.skip();
        this.rows.push(undefined);
      },
      visit: (read, path) => {
        const record = this.caseRoles.typed(read);
        const row = ids.add(this.identity.idOf(record, path));
        const file = this.recorder.ledger.files.add(path);
        this.casePlaces.claim(row, file, record.line);
        const expectation = this.caseRoles.expectationOf(record);
        this.recorder.addCase(row, expectation, file, record.line);
        return use(row, expectation, record, file);
      },
    });
    if (!this.identity.positional) return;
    const message =
      'Cases have no `id` and no `input`, so they are known by position: inserting one makes the rest look changed. Give them ids.';
    this.notes.push({ message, location: { file: this.identity.positional } });
  }

  gradeInline(): Promise<void> {
    return this.readCases((row, expectation, record, file) =>
      this.recorder.addOutput(row, expectation, { output: this.caseRoles.outputOf(record), file, record }),
    );
  }

  async gradeJoined(): Promise<void> {
    const { side, recorder, rows } = this;
    const waiting = new WaitingCases(side.evidence.spool);
    await this.readCases((row, expectation) => {
      waiting.put(row, expectation);
      rows.push(row);
      return undefined;
    });

    const rolesBy = (fields: Fields): Roles => new Roles({ fields, option: 'output-fields', holds: 'outputs', grading: side.grading });
    const [mapped, unmapped] = [rolesBy(side.outputFields ?? side.fields), rolesBy({})];
    const places = new Places(side.ids, recorder.ledger.files);
    const orphans: { ids: string[]; count: number; first?: Location } = { ids: [], count: 0 };
    const rowById = (roles: Roles, record: SourceRecord, file: string): number | undefined => {
      const id = roles.idOf(record, file);
      if (id === undefined)
        throw new Unreadable('the output has no id, but the cases have', roles.hint(record, ['id']), { file, line: record.line });
      const row = this.rowOfCase(id);
      if (row === undefined && orphans.count++ < 5) orphans.ids.push(id);
      if (row === undefined) orphans.first ??= { file, line: record.line };
      return row;
    };
    let position = 0;
    await walkRecords(side.outputs, {
      sought: mapped.sought,
      unreadable: (error) => {
        position++;
        side.unreadable(error);
      },
      visit: (read, path) => {
        const roles = read.shape === 'file' ? unmapped : mapped;
        const record = roles.typed(read);
        if (this.identity.madeUp && position === 0 && roles.idOf(record, path) !== undefined) {
          const message =
            'The outputs have ids and the cases do not, so they are joined by position. If the cases have ids, name them in `fields`.';
          this.notes.push({ message, location: { file: path } });
        }
        const row = this.identity.madeUp ? rows[position++] : rowById(roles, record, path);
        if (row === undefined) return undefined;
        const file = recorder.ledger.files.add(path);
        places.claim(row, file, record.line);
        return recorder.addOutput(row, waiting.get(row), { output: roles.outputOf(record), file, record });
      },
    });

    if (this.identity.madeUp && position !== rows.length) {
      const problem = `there are ${counted(position, 'output')} for ${counted(rows.length, 'case')}, and with no ids they are joined by position`;
      side.unreadable(
        new Unreadable(problem, 'Write one output for each case, in the same order, or give both an `id`.', {
          file: side.outputs[0]?.path ?? '',
        }),
      );
    }
    if (orphans.count > 0) {
      this.notes.push({
        message: `${counted(orphans.count, 'output has', 'outputs have')} no case: ${codeList(orphans.ids, 5, orphans.count)}.`,
        location: orphans.first,
      });
    }
    if (side.skipsUnanswered) return;
    const hintIfAbsent = `No record in ${code(side.outputs[0]?.path ?? '')}${side.outputs.length > 1 ? ' or the other output files' : ''} has this id. Record an output for it.`;
    const output: Output = { role: undefined, value: undefined, ended: undefined, path: [], fault: undefined, hintIfAbsent };
    for (const row of rows)
      if (row !== undefined && !places.has(row)) await recorder.addOutput(row, waiting.get(row), { output, file: 0, record: undefined });
  }
}

export async function gradeSide(side: Side): Promise<GradedSide> {
  const grading = new SideGrading(side);
  await (side.outputs.length > 0 ? grading.gradeJoined() : grading.gradeInline());
  return { ledger: grading.recorder.ledger, notes: grading.notes };
}
