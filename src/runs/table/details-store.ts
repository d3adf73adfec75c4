// What graders said, kept as text: one line that results.jsonl can print as it is and, if the
// grader named patterns, a second line with those.

import { parseStored } from '../../json/parse.js';
import { stringify } from '../../json/stringify.js';
import type { BlobId, BlobStore } from '../../model/files.js';
import { type Grade, JsonText } from '../../model/grade.js';
import type { ResultDetails, StoredExplanation } from '../run.js';
import { SharedTexts } from './shared-texts.js';

/** Past this, only the first ones and their count are kept. */
const MOST_DIFFERENCES = 1000;
const MOST_LENGTH_KEPT = 2 ** 21;
const MOST_USUAL_GRADES = 64;

function textOf({ result, explanation }: Grade): string {
  if (result instanceof JsonText) return `{"result":${result.text},"differences":[]}`;
  const { message, detail, hint, patterns, differences = [] } = explanation ?? {};
  const json = stringify({
    result,
    differences: differences.slice(0, MOST_DIFFERENCES),
    differenceCount: differences.length > MOST_DIFFERENCES ? differences.length : undefined,
    message,
    detail,
    hint,
  });
  return patterns ? `${json}\n${JSON.stringify(patterns)}` : json;
}

class StoredDetails implements ResultDetails {
  readonly json: string;
  private parsed: StoredExplanation | undefined;

  constructor(readonly text: string) {
    const lineEnd = text.indexOf('\n');
    this.json = lineEnd < 0 ? text : text.slice(0, lineEnd);
  }

  explanation(): StoredExplanation | undefined {
    this.parsed ??= this.parse();
    return this.parsed;
  }

  private parse(): StoredExplanation | undefined {
    const stored = parseStored(this.json) as Partial<StoredExplanation>;
    const { message, detail, hint, differences = [], differenceCount } = stored;
    if (message === undefined) return undefined;
    const patterns = this.text.slice(this.json.length + 1);
    return {
      message,
      detail,
      hint,
      differences,
      differenceCount: differenceCount ?? differences.length,
      patterns: patterns ? (JSON.parse(patterns) as string[]) : undefined,
    };
  }
}

/** Results that say the same share one blob, and reading it gives one object. */
export class DetailsStore {
  private readonly passes: SharedTexts;
  private readonly failures: SharedTexts;
  /** A grader that has nothing particular to say gives the same object for each pass. */
  private readonly usualGrades = new Map<Grade, BlobId>();
  /** Each report reads every failure, so the first ones are read and parsed only once. */
  private readonly kept = new Map<BlobId, ResultDetails>();
  private lengthKept = 0;

  constructor(private readonly blobs: BlobStore) {
    this.passes = new SharedTexts(blobs);
    this.failures = new SharedTexts(blobs);
  }

  put(grade: Grade): BlobId {
    const isPass = grade.status === 'pass';
    const isUsual = isPass && !(grade.result instanceof JsonText);
    const known = isUsual ? this.usualGrades.get(grade) : undefined;
    if (known !== undefined) return known;
    const id = this.putText(textOf(grade), isPass);
    if (isUsual && this.usualGrades.size < MOST_USUAL_GRADES) this.usualGrades.set(grade, id);
    return id;
  }

  putText(text: string | undefined, isPass: boolean): BlobId {
    if (text === undefined) return 0;
    return (isPass ? this.passes : this.failures).put(text);
  }

  /** The end of a failure's text, which has all of its explanation and seldom any of its result. */
  explanationText(id: BlobId): string {
    const text = this.failures.textOf(id) ?? (id === 0 ? '' : this.blobs.getText(id));
    return text.slice(Math.max(0, text.indexOf(',"differences":[')));
  }

  get(id: BlobId): ResultDetails | undefined {
    return id === 0 ? undefined : (this.kept.get(id) ?? this.read(id));
  }

  private read(id: BlobId): ResultDetails {
    const shared = this.passes.textOf(id) ?? this.failures.textOf(id);
    const details = new StoredDetails(shared ?? this.blobs.getText(id));
    if (shared === undefined) this.lengthKept += details.text.length;
    if (shared !== undefined || this.lengthKept <= MOST_LENGTH_KEPT) this.kept.set(id, details);
    return details;
  }

  seal(): void {
    this.blobs.seal();
  }
}
