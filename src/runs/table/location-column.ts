import type { Location } from '../../model/location.js';
import { Column } from './column.js';
import { StringTable } from './string-table.js';

/** A file and a line for each row. */
export class LocationColumn {
  private readonly paths = new StringTable();
  /** A number from `paths`, plus one. */
  private readonly files = new Column();
  private readonly lines = new Column();

  has(row: number): boolean {
    return this.files.get(row) !== 0;
  }

  /** The same for rows that have the same file. */
  fileNumber(row: number): number {
    return this.files.get(row);
  }

  get(row: number, line: number = this.lines.get(row)): Location {
    return { file: this.paths.at(this.files.get(row) - 1), line: line || undefined };
  }

  set(row: number, { file, line }: Location): void {
    this.files.set(row, this.paths.add(file) + 1);
    this.lines.set(row, line ?? 0);
  }
}
