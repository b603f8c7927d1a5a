import { rankedBy } from '../standings/ranked';
import type { Instant } from '../week/week';
import { gameOfPick, gamesInPlay, hasBegun, closesAt } from './round';
import type { SurvivorPick, SurvivorRound } from './round';

export const WIPEOUTS = ['continue', 'share'] as const;

export interface SurvivorSettings {
  lives: number;
  tie_survives: boolean;
  /** What follows a round that would put out everyone who is left. */
  wipeout: (typeof WIPEOUTS)[number];
}

export interface SurvivorFacts {
  settings: SurvivorSettings;
  now: Instant;
  /** In order of number. */
  rounds: readonly SurvivorRound[];
  entries: readonly number[];
  /** The locked picks, by round and then by entry. */
  picks: ReadonlyMap<number, ReadonlyMap<number, SurvivorPick>>;
  /** By entry, the rounds that a wrong score shut it out of. */
  excused: ReadonlyMap<number, ReadonlySet<number>>;
}

export const FATES = [
  'open',
  'pending',
  'won',
  'tied',
  'lost',
  'missed',
  'void',
  'excused',
] as const;
/** It is `open` until a pick has locked, and then `pending` until its game is decided. */
export type Fate = (typeof FATES)[number];

export interface TrailStep {
  round: number;
  team: number | null;
  fate: Fate;
  costsLife: boolean;
}

export interface SurvivorRun {
  entry: number;
  lives: number;
  outIn: number | null;
  /** A step for each round that has begun, until it went out. */
  trail: TrailStep[];
}

export interface SurvivorPlay {
  /** Best first. */
  runs: (SurvivorRun & { rank: number })[];
  /** The rounds that would have put out everyone who was left. */
  wipeouts: number[];
  /** The round that settled who wins. */
  endedIn: number | null;
}

function fateOfPick(round: SurvivorRound, pick: SurvivorPick): Fate {
  const outcome = gameOfPick(round, pick)?.outcome ?? { state: 'void' };
  if (outcome.state !== 'decided') return outcome.state;
  return outcome.winner === pick.team ? 'won' : 'lost';
}

function stepsIn(facts: SurvivorFacts, round: SurvivorRound): (entry: number) => TrailStep {
  const { number } = round;
  const picks = facts.picks.get(number);
  const whenClosed = gamesInPlay(round).length > 0 ? 'missed' : 'void';
  const unpicked = closesAt(round) <= facts.now ? whenClosed : 'open';
  const costly: Fate[] = facts.settings.tie_survives
    ? ['lost', 'missed']
    : ['lost', 'missed', 'tied'];
  return (entry) => {
    if (facts.excused.get(entry)?.has(number))
      return { round: number, team: null, fate: 'excused', costsLife: false };
    const pick = picks?.get(entry);
    const fate = pick?.team == null ? unpicked : fateOfPick(round, pick);
    return { round: number, team: pick?.team ?? null, fate, costsLife: costly.includes(fate) };
  };
}

/** Gives whether the round was a wipeout, in which nobody loses a life. */
function playRound(facts: SurvivorFacts, round: SurvivorRound, alive: SurvivorRun[]): boolean {
  const stepOf = stepsIn(facts, round);
  const moves = alive.map((run) => ({ run, step: stepOf(run.entry) }));
  const isWipeout = moves.every(({ run, step }) => step.costsLife && run.lives === 1);
  for (const { run, step } of moves) {
    if (isWipeout) step.costsLife = false;
    run.trail.push(step);
    if (step.costsLife && --run.lives === 0) run.outIn = round.number;
  }
  return isWipeout;
}

const isSettled = ({ trail }: SurvivorRun): boolean =>
  trail.every(({ fate }) => fate !== 'open' && fate !== 'pending');

const lasted = ({ outIn }: SurvivorRun): number => outIn ?? Number.MAX_SAFE_INTEGER;

/** The rounds after `through` are left unplayed. */
export function playSurvivor(facts: SurvivorFacts, through = Infinity): SurvivorPlay {
  const { settings, rounds, entries, now } = facts;
  const runs = entries.map((entry): SurvivorRun => ({
    entry,
    lives: settings.lives,
    outIn: null,
    trail: [],
  }));
  const wipeouts: number[] = [];
  let alive = runs;
  let endedIn: number | null = null;
  for (const round of rounds) {
    if (round.number > through || alive.length === 0 || !hasBegun(round, now)) break;
    const isWipeout = playRound(facts, round, alive);
    if (isWipeout) wipeouts.push(round.number);
    alive = alive.filter(({ outIn }) => outIn === null);
    const isLast =
      round === rounds.at(-1) ||
      (alive.length === 1 && runs.length > 1) ||
      (isWipeout && settings.wipeout === 'share');
    if (isLast && !takesEntries(rounds, now) && alive.every(isSettled)) {
      endedIn = round.number;
      break;
    }
  }
  return { runs: rankedBy(runs, (a, b) => lasted(b) - lasted(a)), wipeouts, endedIn };
}

/** Until the last kickoff of the first round that has games. */
export function takesEntries(rounds: readonly SurvivorRound[], now: Instant): boolean {
  const first = rounds.find(({ games }) => games.length > 0);
  return !first || now < closesAt(first);
}

/** It has ended, and not merely for want of rounds. */
export const isWonOutright = ({ endedIn, runs, wipeouts }: SurvivorPlay): boolean =>
  endedIn !== null && (Boolean(runs[1]?.outIn) || wipeouts.includes(endedIn));
