import { code } from '../model/foreign-text.js';
import { formatLocation } from '../model/location.js';
import { Unreadable } from '../model/user-error.js';
import { Column } from '../store/column.js';
import type { Names } from '../store/names.js';

/** Where each id was met, so that a repeat can name both places. */
export class Places {
  private readonly file = new Column();
  private readonly line = new Column();

  constructor(
    private readonly ids: Names,
    private readonly files: Names,
  ) {}

  has(row: number): boolean {
    return this.line.get(row) > 0;
  }

  claim(row: number, file: number, line: number): void {
    if (this.has(row)) {
      const first = formatLocation({ file: this.files.at(this.file.get(row)), line: this.line.get(row) });
      throw new Unreadable(`the id ${code(this.ids.at(row))} is already used at ${first}`, 'Give each case an id of its own.', {
        file: this.files.at(file),
        line,
      });
    }
    this.file.set(row, file);
    this.line.set(row, line);
  }
}
