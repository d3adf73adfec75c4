// What the cases in another tool's results are known by, with nothing graded.
import type { SourceFile } from '../../model/files.js';
import { Unreadable } from '../../model/user-error.js';
import { asPlainText, unpackedBytes } from '../registry.js';
import { ForeignFile, type ResultsFile } from './importer.js';
import { IMPORTERS, type ToolName } from './registry.js';

function openQuietly(file: SourceFile, encoding: string | undefined): ResultsFile {
  const { path } = file;
  const bytes = unpackedBytes(file);
  const textBytes = (): AsyncIterable<Buffer> => asPlainText(bytes, path, encoding);
  const locate = async (): Promise<undefined> => undefined;
  return { path, bytes, textBytes, locate, isLowerBetter: false, redacted: [], warn() {} };
}

/** Their ids and aliases. A file that the tool did not write has none. */
export async function caseKeysIn(
  files: SourceFile[],
  tool: ToolName,
  encoding: string | undefined,
): Promise<Set<string>> {
  const importer = await IMPORTERS[tool]();
  const keys = new Set<string>();
  for (const file of files) {
    try {
      for await (const { id, aliases = [] } of importer.read(openQuietly(file, encoding))) {
        for (const key of [id, ...aliases]) keys.add(key);
      }
    } catch (error) {
      if (!(error instanceof ForeignFile || error instanceof Unreadable)) throw error;
    }
  }
  return keys;
}
