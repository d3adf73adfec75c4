// What a case is, whichever other tests, prompts and providers are in the run.
import { canonical } from '../../../json/stringify.js';
import type { Json } from '../../../json/value.js';
import { contentId } from '../../../model/content-id.js';
import { textIn } from '../values.js';
import { promptName } from './columns.js';
import type { Config } from './config.js';
import { TestNames } from './ids.js';
import type { Result } from './result.js';

export class AliasMaker {
  private readonly names: TestNames;
  /** A variable that is the same in all tests may be from a `defaultTest` that is not shown. */
  private readonly commonVars: Set<string>;

  constructor(
    results: Result[],
    private readonly config: Config,
  ) {
    this.names = new TestNames(results, config);
    const counts = new Map<string, number>();
    for (const result of results) {
      for (const pair of this.varsOf(result)) counts.set(pair, (counts.get(pair) ?? 0) + 1);
    }
    const common = [...counts].filter(([, count]) => count === results.length);
    this.commonVars = new Set(common.map(([pair]) => pair));
  }

  private varsOf(result: Result): string[] {
    return this.names.ownVars(result).map((pair) => canonical(this.config.portable(pair)));
  }

  /** Each rank means the same in all cases, so one that does not apply repeats a closer one. */
  aliasesOf(result: Result): string[] {
    const description = textIn(result.test.description) ?? null;
    const vars = this.varsOf(result);
    const rareVars = vars.filter((pair) => !this.commonVars.has(pair));
    const test = contentId([description, vars]);
    const provider = this.config.portableText(result.provider);
    const { full, short } = promptName(result.prompt, this.config);
    const rendered = result.renderedPrompt;
    const aliases: Json[] = [
      [[test, this.names.settings(result), this.names.criteria(result)], provider, full],
      [test, provider, full],
      [rareVars.length > 0 ? contentId([description, rareVars]) : test, provider, full],
      [description === null ? test : { description }, provider, full],
      [test, provider, short],
      [test, provider, rendered === undefined ? short : { rendered }],
      [test, provider, null],
      [test, null, short],
      // A prompt with no label is known by its template, so an edit leaves nothing else to go by.
      [test, provider, result.prompt.includes('{{') ? { isTemplate: true } : short],
    ];
    return aliases.map(contentId);
  }
}
