import { type Kept, type SeasonExport, type Verification, verifySeason } from '@drawsheet/rules';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

// Not Web Crypto, which a page served over plain HTTP does not have.
const hashOf = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export function verifyHere(file: SeasonExport, kept: Kept): Verification {
  return verifySeason(file, hashOf, kept);
}
