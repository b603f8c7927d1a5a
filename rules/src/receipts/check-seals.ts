import type { Finding, Inquiry } from './finding';
import { weekText } from './hashed-text';
import type { Seal } from './season-export';
import { matchSeedName } from './seeded-draw';

/** A hash with more text in it could carry another card's place in the digest, and so hide that card. */
function holdsOnlyHashes({ standingsSeedHash, matches, cards }: Seal): boolean {
  const hashes = [...matches.map(({ seedHash }) => seedHash), ...cards.map(({ hash }) => hash)];
  return [standingsSeedHash, ...hashes].every((hash) => /^[\da-f]{64}$/.test(hash));
}

function checkDigest({ file, sha256 }: Inquiry, seal: Seal): Finding[] {
  if (file.seals.find(({ week }) => week === seal.week) !== seal)
    return [{ about: 'digest', message: `Week ${seal.week} has more than one digest.` }];
  if (!holdsOnlyHashes(seal) || sha256(weekText(file.league.id, seal)) !== seal.digest) {
    const message = `Week ${seal.week}: the published hashes do not give the week's digest.`;
    return [{ about: 'digest', message }];
  }
  const message = `Week ${seal.week}: the digest has yet to be mailed.`;
  return seal.sealedAt === null ? [{ about: 'note', message }] : [];
}

function checkPairings({ file, sha256, matchName }: Inquiry, seal: Seal): Finding[] {
  const { week } = seal;
  const unclaimed = new Map(seal.matches.map((each) => [matchSeedName({ ...each, week }), each]));
  const findings: Finding[] = [];
  for (const match of file.matches.filter((each) => each.week === week)) {
    const published = unclaimed.get(matchSeedName(match));
    unclaimed.delete(matchSeedName(match));
    if (!published) {
      const message = `${matchName(match)}: this match was not among those published at the lock.`;
      findings.push({ about: 'pairing', message });
    } else if ((match.seed === null ? match.seedHash : sha256(match.seed)) !== published.seedHash) {
      const message = `${matchName(match)}: the seed of its coins and draws is not the one whose hash was published at the lock.`;
      findings.push({ about: 'draw', message });
    }
  }
  for (const match of unclaimed.values()) {
    const message = `${matchName({ ...match, week })}: this match was published at the lock, and is now missing.`;
    findings.push({ about: 'pairing', message });
  }
  return findings;
}

function checkStandingsSeed({ file, sha256 }: Inquiry): Finding[] {
  const { seed, seedHash } = file.standingsSeed;
  const hashes = new Set([seedHash, ...file.seals.map((seal) => seal.standingsSeedHash)]);
  if (seed !== null) hashes.add(sha256(seed));
  if (hashes.size > 1) {
    const message = 'The seed of draws in the standings is not the one whose hash was published.';
    return [{ about: 'draw', message }];
  }
  const message =
    'Where only a draw separates players in the standings, their order can be checked once the season is over.';
  return seed === null ? [{ about: 'note', message }] : [];
}

/** Each week's digest, and the pairings and seeds that it binds. */
export function checkSeals(inquiry: Inquiry): Finding[] {
  return [
    ...inquiry.file.seals.flatMap((seal) => [
      ...checkDigest(inquiry, seal),
      ...checkPairings(inquiry, seal),
    ]),
    ...checkStandingsSeed(inquiry),
  ];
}
