import { visible } from './foreign-text.js';

/** `file` is relative to the repository's root. */
export interface Location {
  file: string;
  line?: number | undefined;
}

export function formatLocation({ file, line }: Location): string {
  return `${visible(file, 400)}${line ? `:${line}` : ''}`;
}

export function countLineBreaks(text: string, start: number, end: number): number {
  const part = text.slice(start, end);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}

export interface TextPosition {
  line: number;
  column: number;
  /** The text around the position, with ▸ at it. */
  excerpt: string;
}

export function positionIn(text: string, offset: number): TextPosition {
  const start = Math.max(0, offset - 30);
  return {
    line: countLineBreaks(text, 0, offset) + 1,
    column: offset === 0 ? 1 : offset - text.lastIndexOf('\n', offset - 1),
    excerpt: `${start > 0 ? '…' : ''}${visible(text.slice(start, offset))}▸${visible(text.slice(offset), 40)}`,
  };
}
