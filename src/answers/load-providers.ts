// The providers' readers load when the first response is met, since most suites have none.
import type { Json } from '../json/value.js';
import type { Finished } from '../model/finished.js';
import type { Grade } from '../model/grade.js';

let providers: typeof import('./response.js') | undefined;

/** Returns undefined once they are loaded, so that the caller need not await for every case. */
export function loadProviders(): Promise<void> | undefined {
  if (providers) return undefined;
  return import(/* webpackChunkName: "providers" */ './response.js').then((loaded) => {
    providers = loaded;
  });
}

function loadedProviders(): NonNullable<typeof providers> {
  if (!providers) throw new Error('a response was read before the providers were loaded');
  return providers;
}

export function assembleResponse(response: Json): Finished | Grade {
  return loadedProviders().assembleResponse(response);
}

/** All the tokens that a response used, or undefined unless it reports the whole of them. */
export function tokensIn(response: Json): number | undefined {
  return loadedProviders().tokensIn(response);
}
