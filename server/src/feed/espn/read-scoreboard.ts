import type { GameStatus } from '@drawsheet/rules';
import { line, wholeNumber } from '@drawsheet/contracts/schemas';
import { z } from 'zod';
import { isPlaceholder } from '../../imports/games/reading/read-sides';
import { wallClock } from '../../time';
import { FEED_ZONE, FeedFailure } from '../score-feed';
import type { FeedGame, FeedPage, FeedSide } from '../score-feed';

const PRESEASON = 1;
const RANKED = 25;

const points = wholeNumber(0, 999);

/** What a game can do without is dropped where it is malformed. */
const extra = <T extends z.ZodType>(schema: T) => schema.optional().catch(undefined);

const competitor = z.object({
  homeAway: z.enum(['home', 'away']),
  score: extra(points),
  linescores: extra(z.array(z.object({ value: points })).max(30)),
  curatedRank: extra(z.object({ current: z.int() })),
  team: z.object({
    displayName: line('No name'),
    location: extra(line('No name')),
    abbreviation: extra(z.string()),
  }),
});

const status = z.object({
  type: z.object({ name: z.string(), state: extra(z.string()), completed: extra(z.boolean()) }),
});

const competition = z.object({
  timeValid: extra(z.boolean()),
  status: extra(status),
  competitors: z.array(competitor).length(2),
  odds: extra(z.array(z.object({ details: extra(z.string()) }))),
});

const event = z.object({
  id: z.coerce.string().regex(/^[\w-]{1,40}$/),
  date: z.iso.datetime({ offset: true }).or(z.iso.datetime({ precision: -1 })),
  season: extra(z.object({ type: z.int() })),
  status: extra(status),
  competitions: z.tuple([competition], z.unknown()),
});

type Competitor = z.output<typeof competitor>;

/** A game that is called off can be in the state "post" too, so the name comes first. */
const STATUS_BY_NAME = new Map<string, GameStatus>([
  ['STATUS_SCHEDULED', 'scheduled'],
  ['STATUS_POSTPONED', 'postponed'],
  ['STATUS_CANCELED', 'cancelled'],
  ['STATUS_FORFEIT', 'cancelled'],
  ['STATUS_SUSPENDED', 'live'],
  ['STATUS_IN_PROGRESS', 'live'],
  ['STATUS_FINAL', 'final'],
]);

function statusOf({ type }: z.output<typeof status>): GameStatus | undefined {
  const { name, state, completed } = type;
  if (STATUS_BY_NAME.has(name)) return STATUS_BY_NAME.get(name);
  if (state === 'pre') return 'scheduled';
  if (state === 'in') return 'live';
  return completed && name.startsWith('STATUS_FINAL') ? 'final' : undefined;
}

/** The favourite leads the text, as in "KC -6.5". Older answers have no number beside it. */
function spreadOf(
  details: string | undefined,
  home: Competitor,
  away: Competitor,
): number | undefined {
  if (details === 'EVEN') return 0;
  const [, favourite, margin] = /^(.+) -(\d\d?(?:\.\d)?)$/.exec(details ?? '') ?? [];
  if (!favourite) return undefined;
  if (favourite === home.team.abbreviation) return Number(margin);
  return favourite === away.team.abbreviation ? 0 - Number(margin) : undefined;
}

/** The unranked are given 0 or 99. */
const rankOf = (place: number): number | null => (place >= 1 && place <= RANKED ? place : null);

/** Midnight in the east stands for an unknown time, unless it is vouched for: Hawaii plays then. */
function kickoffOf(date: string, timeValid: boolean | undefined): FeedGame['kickoff'] {
  const instant = Date.parse(date);
  const isKnown = timeValid ?? !wallClock(instant, FEED_ZONE).endsWith('T00:00');
  return isKnown ? instant : { day: date.slice(0, 10) };
}

function sideOf({ team, score, linescores, curatedRank }: Competitor, byPlace: boolean): FeedSide {
  return {
    names: byPlace && team.location ? [team.displayName, team.location] : [team.displayName],
    rank: curatedRank && rankOf(curatedRank.current),
    score: score ?? 0,
    periods: linescores?.map(({ value }) => value) ?? [],
  };
}

function readEvent(json: unknown, byPlace: boolean): FeedGame | 'unreadable' | 'unwanted' {
  const { data } = event.safeParse(json);
  if (!data) return 'unreadable';
  const [{ competitors, timeValid, odds, status: told = data.status }] = data.competitions;
  const undecided = competitors.some(({ team }) => isPlaceholder(team.displayName));
  if (undecided || data.season?.type === PRESEASON) return 'unwanted';

  const home = competitors.find(({ homeAway }) => homeAway === 'home');
  const away = competitors.find(({ homeAway }) => homeAway === 'away');
  const state = told && statusOf(told);
  if (!home || !away || !state) return 'unreadable';
  const unscored = home.score === undefined || away.score === undefined;
  if (unscored && (state === 'live' || state === 'final')) return 'unreadable';
  // Scores are "0" until they are known, and football has had no 0-0 final for decades.
  if (state === 'final' && home.score === 0 && away.score === 0) return 'unreadable';

  return {
    id: data.id,
    status: state,
    kickoff: kickoffOf(data.date, timeValid),
    home: sideOf(home, byPlace),
    away: sideOf(away, byPlace),
    spread: spreadOf(odds?.[0]?.details, home, away),
  };
}

/** One bad event costs only itself. `byPlace` is for schools, which go by their place alone. */
export function readScoreboard(json: unknown, byPlace: boolean): FeedPage {
  const { data } = z.object({ events: z.array(z.unknown()) }).safeParse(json);
  if (!data) throw new FeedFailure('The feed answered with something other than a scoreboard.');
  const events = data.events.map((each) => readEvent(each, byPlace));
  const games = events.filter((each) => typeof each === 'object');
  const unreadable = events.filter((each) => each === 'unreadable').length;
  if (unreadable > 0 && games.length === 0) {
    throw new FeedFailure('The feed listed games in a form that cannot be read.');
  }
  return { games, unreadable };
}
