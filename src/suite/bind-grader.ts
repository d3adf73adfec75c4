import type { Grader, GraderResources } from '../graders/grader.js';
import { GRADERS } from '../graders/registry.js';
import type { FileSource } from '../model/files.js';
import { code } from '../model/foreign-text.js';
import { UserError } from '../model/user-error.js';
import type { Workspace } from '../model/workspace.js';
import { BadValue } from '../options/kinds.js';
import { asOptionError } from '../options/read-options.js';
import type { Suite } from '../options/suite.js';
import { readText } from '../read/text.js';
import { resolverFor } from './suite-files.js';

const LARGEST_RESOURCE = 32 * 2 ** 20;

/** `sources` are asked in turn for a file that the grader needs. */
export async function bindGrader(suite: Suite, workspace: Workspace, sources: FileSource[]): Promise<Grader> {
  const resolve = resolverFor(suite, workspace);
  const missing = (path: string): UserError =>
    new UserError(
      `the grader needs ${code(resolve(path))}, and there is no such file`,
      'Mend the path. It is relative to the working directory.',
      suite.placeOf(['grader']),
    );
  const resources: GraderResources = {
    async readText(path) {
      for (const source of sources) {
        if (await source.has(resolve(path)))
          return readText(source.read(resolve(path)), resolve(path), LARGEST_RESOURCE, 'Make it smaller.');
      }
      throw missing(path);
    },
    async importModule(path) {
      if (!(await workspace.files.has(resolve(path)))) throw missing(path);
      return workspace.importModule(resolve(path));
    },
  };
  try {
    return await (GRADERS[suite.grader] as (typeof GRADERS)[string]).bind(suite.graderOptions, resources);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw asOptionError(new BadValue(error.problem, error.remedy, ['grader-options', ...error.path]), suite.placeOf);
  }
}
