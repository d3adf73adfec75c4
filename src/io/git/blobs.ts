import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { UserError } from '../../model/user-error.js';
import { blobOnDisk } from './blob-on-disk.js';
import { configArguments, type Git, gitMessage } from './git.js';
import type { Remote } from './remote.js';

/** These make git stream a large blob, and map little of a pack at a time. */
const LOW_MEMORY_SETTINGS = [
  'core.bigFileThreshold=1m',
  'core.packedGitWindowSize=16m',
  'core.packedGitLimit=64m',
];
const HEADER = /^[\da-f]+ (?:blob|tree) (\d+)\n$/;

/** A running `git cat-file --batch`. It answers a name with a header, a blob and a line break. */
class CatFile {
  private readonly output: AsyncIterator<Buffer>;
  private unread: Buffer = Buffer.alloc(0);
  private stderr = '';

  constructor(private readonly child: ChildProcessWithoutNullStreams) {
    this.output = child.stdout[Symbol.asyncIterator]();
    child.stderr.on('data', (text: Buffer) => {
      this.stderr += text;
    });
  }

  private failure(file: string): UserError {
    const cause = this.stderr ? `: ${gitMessage(this.stderr)}` : '';
    return new UserError(
      `git could not give this file${cause}`,
      'In a partial clone, check that the remote can be reached.',
      { file },
    );
  }

  /** Waits until at least one byte is unread. */
  private async awaitOutput(file: string): Promise<void> {
    if (this.unread.length > 0) return;
    const next = await this.output.next();
    if (next.done) throw this.failure(file);
    this.unread = next.value;
  }

  private take(mostBytes: number): Buffer {
    const taken = this.unread.subarray(0, mostBytes);
    this.unread = this.unread.subarray(taken.length);
    return taken;
  }

  private async readLine(file: string): Promise<string> {
    let line = '';
    while (!line.endsWith('\n')) {
      await this.awaitOutput(file);
      const lineBreak = this.unread.indexOf('\n');
      line += this.take(lineBreak < 0 ? this.unread.length : lineBreak + 1);
    }
    return line;
  }

  ask(name: string): this {
    this.child.stdin.write(`${name}\n`);
    return this;
  }

  async *answer(file: string): AsyncGenerator<Buffer> {
    const header = HEADER.exec(await this.readLine(file));
    if (!header) throw this.failure(file);
    let bytesLeft = Number(header[1]);
    while (bytesLeft > 0) {
      await this.awaitOutput(file);
      const chunk = this.take(bytesLeft);
      bytesLeft -= chunk.length;
      yield chunk;
    }
    // The line break after the blob is not part of it.
    await this.readLine(file);
  }

  stop(): void {
    this.child.stdin.destroy();
    this.child.stdout.destroy();
  }
}

/** Streams blobs through one `git cat-file`, since a suite may be thousands of small files. */
export class Blobs {
  private idle: CatFile | undefined;
  /** The processes that were asked early, by the id of their blob. */
  private readonly asked = new Map<string, CatFile>();
  private readonly likelyFiles = new Map<string, string>();

  constructor(
    private readonly git: Git,
    private readonly remote: Remote,
  ) {}

  private async start(): Promise<CatFile> {
    const args = [...configArguments(LOW_MEMORY_SETTINGS), 'cat-file', '--batch'];
    const child = await this.git.start(args, await this.remote.env());
    return new CatFile(child);
  }

  /** Git says nothing of a packed blob until it has rebuilt all of it, so it is asked early. */
  async readAhead(id: string): Promise<void> {
    if (!this.asked.has(id)) this.asked.set(id, (await this.start()).ask(id));
  }

  private async ask(id: string): Promise<CatFile> {
    const { idle } = this;
    const asked = this.asked.get(id);
    this.asked.delete(id);
    if (asked) return asked;
    this.idle = undefined;
    return (idle ?? (await this.start())).ask(id);
  }

  /** Says that a file of the working tree is likely to have just the bytes of a blob. */
  expectOnDisk(id: string, file: string): void {
    this.likelyFiles.set(id, file);
  }

  /** `file` is named in errors. */
  async *read(id: string, file: string): AsyncGenerator<Buffer> {
    const likelyFile = this.likelyFiles.get(id);
    const onDisk = likelyFile && blobOnDisk(id, this.git.directory, likelyFile);
    if (onDisk) return yield* onDisk;
    const catFile = await this.ask(id);
    try {
      yield* catFile.answer(file);
      // Another read may have finished meanwhile, and only one process is kept.
      this.idle?.stop();
      this.idle = catFile;
    } finally {
      // A process that was left in the middle of a blob cannot be used again.
      if (this.idle !== catFile) catFile.stop();
    }
  }

  close(): void {
    for (const catFile of [this.idle, ...this.asked.values()]) catFile?.stop();
    this.idle = undefined;
    this.asked.clear();
  }
}
