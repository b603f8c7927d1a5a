import { createHash } from 'node:crypto';
import { withDefaults } from '../league/registry';
import { cardText, drawFromSeed, exportSeason, seedNameOf, weekText } from '../receipts';

export const sha256 = (text) => createHash('sha256').update(text).digest('hex');

const seedNamed = (name) => `seed of ${name}`;

/** A sample season as an honest server exports it. Player n is named Pn. */
export function sampleExport(sample, kind, { over = false } = {}) {
  const { facts } = sample;
  facts.draw = (key) => drawFromSeed(seedNamed(seedNameOf(key)), key, sha256);
  const cards = [...facts.cards].flatMap(([week, ofWeek]) =>
    [...ofWeek].map(([player, card]) => {
      return { week, player, card, asSaved: null, savedAt: 100 * week, salt: `s${player}` };
    }),
  );
  const seedHash = sha256(seedNamed('standings'));
  const seals = [...new Set(cards.map(({ week }) => week))].map((week) => {
    const hashes = {
      week,
      standingsSeedHash: seedHash,
      matches: facts.matches
        .filter((match) => match.week === week)
        .map(({ home, road }) => ({
          home,
          road,
          seedHash: sha256(seedNamed(`${week}:${home}:${road}`)),
        })),
      cards: cards
        .filter((card) => card.week === week)
        .map((card) => ({ player: card.player, hash: sha256(cardText(1, card)) })),
    };
    return { ...hashes, digest: sha256(weekText(1, hashes)), sealedAt: 100 * week + 51 };
  });
  const records = {
    league: { id: 1, kind, title: 'Sample', settings: withDefaults(kind, { team_reuse: false }) },
    teams: [{ id: 2, name: 'Two' }],
    merges: [],
    cards,
    seals,
    standingsSeed: { seedHash, seed: over ? seedNamed('standings') : null },
    nameOf: (player) => `P${player}`,
    seedNamed,
  };
  return JSON.parse(JSON.stringify(exportSeason(sample.season, records, sha256)));
}
