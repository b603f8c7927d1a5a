import type { NationalPlayoff } from '../league/ruleset';
import type { MatchResult } from '../match/match';
import type { ConferenceTable } from '../standings/standings';
import { contenders, hasLocked, matchupOf, matchesIn } from './matchup';
import type { ConferenceTitle, Season } from './postseason';

/** Each conference's champion: by a match in a large conference, else its leader. */
export function conferenceTitles(
  season: Season,
  rules: NationalPlayoff,
  week: number,
): ConferenceTitle[] {
  const { records, conferences } = season.standings;
  const played = new Map<number | null | undefined, MatchResult>(
    matchesIn(season, week, 'championship').map((result) => [
      records.get(result.match.home)?.conference,
      result,
    ]),
  );
  // From then on it no longer matters that a conference grows or shrinks.
  const isSettled = season.facts.seeds.length > 0 || (played.size > 0 && hasLocked(season, week));

  function titleOf({ conference, places, divisions }: ConferenceTable): ConferenceTitle[] {
    const order = contenders(season, places, 'conference', week);
    const [leader] = order;
    if (conference === null || !leader) return [];
    const title = { conference, members: places.length };
    const divisionWinners = [...divisions].flatMap(([division, members]) =>
      division === null ? [] : contenders(season, members, 'conference', week).slice(0, 1),
    );
    const byDivisions = divisionWinners.length > 1;
    const [home, road] = byDivisions
      ? contenders(season, divisionWinners, 'conference', week)
      : order;
    const hasMatch = isSettled
      ? played.has(conference)
      : places.length >= rules.championshipMembers;
    if (!hasMatch || !home || !road) {
      const reason = `First in the conference. ${leader.reason}`;
      return [{ ...title, matchup: null, champion: leader.record.player, reason }];
    }
    const due = {
      week,
      stage: 'championship' as const,
      home: home.record.player,
      road: road.record.player,
    };
    const matchup = matchupOf('Conference championship', week, due, played.get(conference));
    const between = byDivisions ? 'the two best division winners' : 'the top two';
    const reason =
      matchup.winner === null
        ? `The better placed of ${between}. ${home.reason}`
        : `Won the championship match between ${between}`;
    return [{ ...title, matchup, champion: matchup.winner ?? due.home, reason }];
  }
  return conferences.flatMap(titleOf);
}
