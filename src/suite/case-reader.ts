// Reads a side's case files, and gives each case its row.
import type { Note } from '../model/report.js';
import type { SourceRecord } from '../read/format.js';
import { Identity } from './identity.js';
import { Places } from './places.js';
import type { Recorder, Sighting } from './recorder.js';
import { Roles } from './roles.js';
import type { Side } from './side.js';
import { walkRecords } from './walk.js';

export interface CaseUse {
  /** `isRepeat` marks a later trial of a case that was already met. */
  visit(sighting: Sighting & { record: SourceRecord }, isRepeat: boolean): undefined | Promise<void>;
  /** Told of a record that could not be read. */
  skip?(): void;
}

export class CaseReader {
  readonly roles: Roles;
  readonly identity: Identity;
  private readonly places: Places;

  constructor(
    private readonly side: Side,
    private readonly recorder: Recorder,
  ) {
    const { fields, outputs, grading, ids } = side;
    this.roles = new Roles({ fields, option: 'fields', holds: outputs.length > 0 ? 'cases' : 'both', grading });
    this.places = new Places(ids, recorder.ledger.files);
    this.identity = new Identity(this.roles, (id, trial) => this.places.find(ids.find(id) ?? ids.size, trial) > 0);
  }

  rowOf(id: string): number | undefined {
    const row = this.side.ids.find(id);
    return row !== undefined && this.places.hasAny(row) ? row : undefined;
  }

  async read(use: CaseUse): Promise<Note[]> {
    const { side, roles, identity, places, recorder } = this;
    await walkRecords(side.cases, {
      sought: roles.sought,
      unreadable(error) {
        side.unreadable(error);
        identity.skip();
        use.skip?.();
      },
      visit(read, path) {
        const record = roles.typed(read);
        const trial = roles.trialOf(record, path);
        const row = side.ids.add(identity.idOf(record, trial, path));
        const [file, isRepeat] = [recorder.ledger.files.add(path), places.hasAny(row)];
        places.claim(row, trial, file, record.line);
        const expectation = roles.expectationOf(record);
        recorder.addCase(row, expectation, file, record.line);
        return use.visit({ row, expectation, file, record }, isRepeat);
      },
    });
    const message =
      'Cases have no `id` and no `input`, so they are known by position: inserting one makes the rest look changed. Give them ids.';
    return identity.positional ? [{ message, location: { file: identity.positional } }] : [];
  }
}
