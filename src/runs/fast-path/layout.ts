// One program writes a file's lines, so most differ only in their strings and numbers. A layout is a
// line that was proven sound, with holes in place of those. Whatever fills them, the line is still
// valid and repeats no key, and the regular expression that checks it is faster than a scan.

/** The offset of a role that a line lacks. */
export const ABSENT = -1;

/** Where a text has the content of a string, or else a number, `true`, `false` or `null`. */
export interface Hole {
  start: number;
  end: number;
  isString: boolean;
  /** Two holes with the same number must be filled alike, and with no escape. */
  twin?: number;
}

const PLAIN_TEXT = String.raw`[^"\\\0-\x1f]*`;
const ANY_TEXT = String.raw`${PLAIN_TEXT}(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})${PLAIN_TEXT})*`;
const SCALAR = String.raw`-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null`;
/** A quote after one of these may open a string, and that string may begin with a colon. */
const MAY_OPEN_STRING = /(?:^|[ ,:[])"/;

function literally(text: string): string {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
}

function patternOf({ isString, twin }: Hole): string {
  if (!isString) return SCALAR;
  return twin === undefined ? ANY_TEXT : PLAIN_TEXT;
}

function compile(text: string, holes: Hole[]): RegExp {
  const groups = new Map<number, number>();
  let source = '';
  let done = 0;
  for (const hole of holes.toSorted((one, other) => one.start - other.start)) {
    const { twin } = hole;
    source += literally(text.slice(done, hole.start));
    if (twin === undefined) source += `(?:${patternOf(hole)})`;
    else if (groups.has(twin)) source += `(?:\\${groups.get(twin)})`;
    else {
      groups.set(twin, groups.size + 1);
      source += `(${patternOf(hole)})`;
    }
    done = hole.end;
  }
  return new RegExp(`^${source}${literally(text.slice(done))}$`);
}

/** A member of the line's outermost object. */
export interface Member {
  /** Where the text of its key begins, and where its value begins and ends. */
  keyStart: number;
  start: number;
  end: number;
  /** The indexes at which a match puts its start. Its end follows each. */
  slots: number[];
}

interface Landmark {
  /** A key with its closing quote and its colon. No hole can be filled with that. */
  text: string;
  /** The length of the value, were its holes empty. */
  leastLength: number;
  /** How far the value ends before the next landmark, or before the end of the line. */
  gap: number;
  slots: number[];
}

export class Layout {
  private constructor(
    private readonly pattern: RegExp,
    private readonly firstKeyStart: number,
    private readonly landmarks: Landmark[],
  ) {}

  /** `text` has a character for each byte. Undefined if something could be taken for a member's key. */
  static of(text: string, holes: Hole[], members: Member[]): Layout | undefined {
    const landmarks: Landmark[] = [];
    let from = 0;
    for (const [index, { keyStart, start, end, slots }] of members.entries()) {
      const landmark = text.slice(keyStart, start);
      const isInValueBefore = text.indexOf(landmark, from) !== keyStart;
      if (isInValueBefore || MAY_OPEN_STRING.test(landmark)) return undefined;
      const next = members[index + 1]?.keyStart ?? text.indexOf('\n');
      const inside = holes.filter((hole) => hole.start >= start && hole.end <= end);
      const leastLength = inside.reduce((left, hole) => left - hole.end + hole.start, end - start);
      landmarks.push({ text: landmark, leastLength, gap: next - end, slots });
      from = start;
    }
    return new Layout(compile(text, holes), text.indexOf('"') + 1, landmarks);
  }

  /** If the text has this layout, puts into `offsets` where its members' values are. */
  match(text: string, lineEnd: number, offsets: Int32Array): boolean {
    if (!this.pattern.test(text)) return false;
    const { landmarks } = this;
    for (let slot = 0; slot < offsets.length; slot++) offsets[slot] = ABSENT;
    let keyStart = this.firstKeyStart;
    for (let index = 0; index < landmarks.length; index++) {
      const landmark = landmarks[index] as Landmark;
      const start = keyStart + landmark.text.length;
      const next = index + 1 < landmarks.length ? landmarks[index + 1] : undefined;
      keyStart = next ? text.indexOf(next.text, start + landmark.leastLength) : lineEnd;
      for (const slot of landmark.slots) {
        offsets[slot] = start;
        offsets[slot + 1] = keyStart - landmark.gap;
      }
    }
    return true;
  }
}
