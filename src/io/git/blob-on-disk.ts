// Hashing and reading a file is far quicker than having git unpack a blob with the same bytes.
import path from 'node:path';
import { builtIn } from '../../model/built-in.js';
import { statOf, WorkingTree } from '../files/working-tree.js';

const SHA1_ID_LENGTH = 40;

/** The file's bytes, if they are the blob's. Git names a blob by the hash of a header and its bytes. */
export function blobOnDisk(id: string, root: string, file: string): Iterable<Buffer> | undefined {
  const stats = statOf(path.join(root, file));
  if (!stats?.isFile()) return undefined;
  const tree = new WorkingTree(root);
  const hash = builtIn('node:crypto').createHash(id.length === SHA1_ID_LENGTH ? 'sha1' : 'sha256');
  hash.update(`blob ${stats.size}\0`);
  for (const chunk of tree.read(file)) hash.update(chunk);
  return hash.digest('hex') === id ? tree.read(file) : undefined;
}
