// An XML file names its own encoding: by its first bytes, or else in its declaration.
import { TextDecoder } from 'node:util';
import { code } from '../../../model/foreign-text.js';
import { countLineBreaks } from '../../../model/location.js';
import { Unreadable } from '../../../model/user-error.js';

/** A byte-order mark, or `<` in two bytes. */
const BY_FIRST_BYTES: Record<string, string> = {
  efbb: 'utf-8',
  fffe: 'utf-16le',
  feff: 'utf-16be',
  '3c00': 'utf-16le',
  '003c': 'utf-16be',
};
const DECLARED = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"']*)["']/;
const LONGEST_DECLARATION = 200;
const USE_UTF8 = 'Have it written as UTF-8, or name its true encoding in `<?xml … ?>`.';

function encodingOf(bytes: Buffer): string {
  const marked = BY_FIRST_BYTES[bytes.toString('hex', 0, 2)];
  if (marked) return marked;
  const declared = DECLARED.exec(bytes.toString('latin1', 0, LONGEST_DECLARATION))?.[1];
  // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
  return declared === undefined || /^utf-?16/i.test(declared) ? 'utf-8' : declared;
}

function decoderFor(label: string, file: string): TextDecoder {
  try {
    return new TextDecoder(label, { fatal: true });
  } catch {
    throw new Unreadable(`the encoding ${code(label)} is not known`, USE_UTF8, { file, line: 1 });
  }
}

export function decodeXml(bytes: Buffer, file: string): string {
  const label = encodingOf(bytes);
  const decoder = decoderFor(label, file);
  try {
    return decoder.decode(bytes);
  } catch {
    const lossy = new TextDecoder(label).decode(bytes);
    const line = 1 + countLineBreaks(lossy, 0, lossy.indexOf('\ufffd'));
    throw new Unreadable(`the text is not ${code(label)}`, USE_UTF8, { file, line });
  }
}
