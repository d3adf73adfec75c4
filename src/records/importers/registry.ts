import type { Importer } from './importer.js';

/** The names of files that only an importer can read. */
export const RESULTS_ONLY = /\.(?:xml|eval)(?:\.gz)?$/i;

export const IMPORTERS = {
  promptfoo: async () =>
    (await import(/* webpackChunkName: "importers" */ './promptfoo.js')).promptfoo,
  inspect: async () => (await import(/* webpackChunkName: "importers" */ './inspect.js')).inspect,
  'lm-eval': async () => (await import(/* webpackChunkName: "importers" */ './lm-eval.js')).lmEval,
  vitest: async () => (await import(/* webpackChunkName: "importers" */ './vitest.js')).vitest,
  junit: async () => (await import(/* webpackChunkName: "importers" */ './junit.js')).junit,
} satisfies Record<string, () => Promise<Importer>>;

export type ToolName = keyof typeof IMPORTERS;

export const TOOL_NAMES = Object.keys(IMPORTERS) as ToolName[];
