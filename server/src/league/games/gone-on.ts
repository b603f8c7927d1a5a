import { PLAY_FIELDS } from '../state/league';
import type { GameDraft } from '../state/league';

const STAGES: GameDraft['status'][] = ['scheduled', 'live', 'final'];

const PLAY = new Set<string>(PLAY_FIELDS);

/** It has kicked off, had points or ended. A correction is more, since it can change any page. */
export function hasOnlyGoneOn(old: GameDraft | undefined, game: GameDraft): boolean {
  if (!old) return false;
  const [from, to] = [STAGES.indexOf(old.status), STAGES.indexOf(game.status)];
  const isOnward = from >= 0 && old.status !== 'final' && to >= from;
  const fields = Object.keys(game) as (keyof GameDraft)[];
  return isOnward && fields.every((field) => PLAY.has(field) || old[field] === game[field]);
}
