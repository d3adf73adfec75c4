import type { Note } from '../model/report.js';
import type { Ledger } from '../store/ledger.js';
import { CaseReader } from './case-reader.js';
import { Join } from './join.js';
import { Recorder } from './recorder.js';
import { inlineShortcut } from './shortcuts.js';
import type { Side } from './side.js';

export async function gradeSide(side: Side): Promise<{ ledger: Ledger; notes: Note[] }> {
  const recorder = new Recorder(side);
  const cases = new CaseReader(side, recorder);
  const notes = await (side.outputs.length > 0
    ? new Join(side, cases, recorder).grade()
    : cases.read({
        shortcut: inlineShortcut(side, cases, recorder),
        visit: (sighting) => recorder.addOutputs(sighting, cases.roles.outputsOf(sighting.record)),
      }));
  return { ledger: recorder.finish(), notes };
}
