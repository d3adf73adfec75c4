import { availableParallelism } from 'node:os';
import { builtIn } from '../../model/built-in.js';

const FEW_CORES = 2;
const LIGHTER_COMPILING = [
  '--max-inlined-bytecode-size=80',
  '--max-inlined-bytecode-size-cumulative=150',
  '--no-turbo-loop-peeling',
];

/**
 * For a large run. With few cores, V8's optimising compiler takes more time from the run than its
 * deepest inlining gives back.
 */
export function compileLightly(): void {
  if (availableParallelism() > FEW_CORES) return;
  builtIn('node:v8').setFlagsFromString(LIGHTER_COMPILING.join(' '));
}
