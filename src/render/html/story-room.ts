// Counts the cases whose values a page carries, against the room that it has for them.

/** Once the stories are this many characters long, no more are told. */
const MOST_WITH_PASSES = 8_000_000;
const MOST_WITH_FAILURES = 16_000_000;
/** A value is read whole before it is cut, so the characters that are cut off have a budget too. */
const MOST_CUT_OFF = 2 ** 26;
const CUT_FROM = /"cutFrom":(\d+)/g;

export class StoryRoom {
  count = 0;
  private length = 0;
  private cutLength = 0;

  /** A plain pass is the first to go without. */
  isLeft(isForPass: boolean): boolean {
    const most = isForPass ? MOST_WITH_PASSES : MOST_WITH_FAILURES;
    return this.length < most && this.cutLength < MOST_CUT_OFF;
  }

  /** Returns the story's line. */
  take(json: string): string {
    const cuts = json.includes('"cutFrom"') ? json.matchAll(CUT_FROM) : [];
    for (const [, whole] of cuts) this.cutLength += Number(whole);
    this.length += json.length;
    this.count++;
    return `${json}\n`;
  }
}
