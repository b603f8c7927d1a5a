import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A file of the folder given to `npm run test:real`. */
export function realFile(path: string) {
  return readFileSync(join(process.env.REAL_DATA ?? '', path));
}
