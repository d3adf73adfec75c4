// Synthetic shipments of about 620 bytes a line, the same on every run.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const word = (n, salt) => (Math.imul(n + salt, 0x9e3779b1) >>> 0).toString(36).padStart(7, 'q');

function backwards(value) {
  if (Array.isArray(value)) return value.map(backwards);
  return value && typeof value === 'object'
    ? Object.fromEntries(
        Object.entries(value)
          .reverse()
          .map(([key, child]) => [key, backwards(child)]),
      )
    : value;
}

/** The output has its keys in the opposite order. One in twenty is wrong, and `isWorse` spoils more. */
function shipment(n, isWorse) {
  const parcel = (salt) => ({
    code: word(n, salt),
    count: 1 + (n % 7),
    kilos: ((n * salt) % 9000) / 100,
  });
  const recipient = {
    name: word(n, 1) + word(n, 2),
    mail: `${word(n, 3)}@example.org`,
    place: { town: word(n, 4), zone: String(20_000 + (n % 70_000)) },
  };
  const expected = {
    ref: n,
    recipient,
    parcels: [parcel(11), parcel(13)],
    late: n % 3 === 0,
    via: [word(n, 5), 'hub'],
    memo: null,
  };
  const given = backwards(expected);
  if (n % 20 === 5 || isWorse(n)) given.parcels[0].count++;
  return { id: `ship-${n}`, expected, output: JSON.stringify(given) };
}

/** Lines have many shapes, and no two cases fail alike. */
function variedShipment(n, isWorse) {
  const { id, expected } = shipment(n, () => false);
  expected.via = Array.from({ length: n % 5 }, (_, stop) => word(n, stop));
  expected.parcels.length = n % 7 < 2 ? 1 : 2;
  if (n % 3 === 0) expected.memo = `"${word(n, 6)}"\n`;
  const given = backwards(expected);
  if (n % 20 === 5 || isWorse(n)) given.parcels[0].code = word(n, 7);
  return { id, expected, output: JSON.stringify(given) };
}

/** For the grader `text`. */
function sentence(n, isWorse) {
  const words = Array.from({ length: 36 }, (_, salt) => word(n, salt));
  const expected = words.join(' ');
  if (n % 20 === 5 || isWorse(n)) words[20] = word(n, 99);
  return { id: `text-${n}`, expected, output: words.join(' ') };
}

function writeLines(file, count, recordAt) {
  const descriptor = fs.openSync(file, 'w');
  for (let start = 0; start < count; start += 5000) {
    fs.writeFileSync(
      descriptor,
      Array.from(
        { length: Math.min(5000, count - start) },
        (_, at) => `${JSON.stringify(recordAt(start + at))}\n`,
      ).join(''),
    );
  }
  fs.closeSync(descriptor);
}

const inOneFile = (recordAt) => (folder, count, isWorse) =>
  writeLines(path.join(folder, 'cases.jsonl'), count, (n) => recordAt(n, isWorse));

const LAYOUTS = {
  inline: inOneFile(shipment),
  varied: inOneFile(variedShipment),
  text: inOneFile(sentence),
  separate(folder, count, isWorse) {
    writeLines(path.join(folder, 'cases.jsonl'), count, (n) => ({
      ...shipment(n, isWorse),
      output: undefined,
    }));
    // A prime stride visits every case, in an order far from that of the case file.
    writeLines(path.join(folder, 'outputs.jsonl'), count, (n) => ({
      ...shipment((n * 7919) % count, isWorse),
      expected: undefined,
    }));
  },
};

/** A repository whose topic branch is worse than main, by default in one case of a hundred. */
export function makeRepository(folder, layout, count, isWorse = (n) => n % 100 === 42) {
  const git = (...args) =>
    execFileSync(
      'git',
      ['-c', 'user.name=bench', '-c', 'user.email=bench@example.com', '-c', 'gc.auto=0', ...args],
      {
        cwd: folder,
        stdio: 'pipe',
      },
    );
  fs.mkdirSync(folder, { recursive: true });
  git('init', '--initial-branch=main');
  for (const branch of ['main', 'topic']) {
    if (branch === 'topic') git('switch', '--create', branch);
    LAYOUTS[layout](folder, count, branch === 'topic' ? isWorse : () => false);
    git('add', '--all');
    git('commit', '--allow-empty', `--message=${branch}`);
  }
  return folder;
}
