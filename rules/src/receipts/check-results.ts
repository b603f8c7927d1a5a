import type { Match, TiebreakLine } from '../match/match';
import { playPostseason, postseasonWarnings } from '../postseason/play-postseason';
import { championOf } from '../postseason/postseason';
import type { Season } from '../postseason/postseason';
import { outcomeOf, standingsLines } from './export-season';
import type { Finding, Inquiry } from './finding';
import { replaySeason } from './replay-season';
import type { ExportedMatch, Outcome, StandingsLine } from './season-export';
import { wentToChance } from './seeded-draw';

function outcomeText({ playerName }: Inquiry, outcome: Outcome): string {
  const { status, roadScore, homeScore, winner, decidedBy } = outcome;
  return [
    status,
    (roadScore ?? homeScore) !== null && `${roadScore}-${homeScore}`,
    winner !== null && `won by ${playerName(winner)}`,
    decidedBy !== null && `(${decidedBy})`,
  ]
    .filter(Boolean)
    .join(' ');
}

function lineText(line: TiebreakLine | undefined): string {
  if (!line) return 'nothing';
  const parts = [line.label, line.road, line.home, line.winner && `to the ${line.winner} player`];
  return `"${parts.filter(Boolean).join(', ')}"`;
}

function checkMatch(inquiry: Inquiry, match: ExportedMatch, due: Outcome | undefined): Finding[] {
  const finding = (about: Finding['about'], fault: string): Finding[] => [
    { about, message: `${inquiry.matchName(match)}: ${fault}.` },
  ];
  if (!due) return finding('result', 'the season has no such week');
  if (wentToChance(due) && match.seed === null)
    return finding('draw', 'chance decides it, but its seed is withheld');

  const given = match.outcome;
  const [givenText, dueText] = [given, due].map((outcome) => outcomeText(inquiry, outcome));
  const [givenLine, dueLine] =
    Array.from({ length: Math.max(given.tiebreaks.length, due.tiebreaks.length) }, (_, index) =>
      [given, due].map(({ tiebreaks }) => lineText(tiebreaks[index])),
    ).find(([one, other]) => one !== other) ?? [];

  if (givenLine && wentToChance(due))
    return finding('draw', `the league gives ${givenLine}, but the seed gives ${dueLine}`);
  // By id too: two players can have one name.
  if (givenText !== dueText || given.winner !== due.winner)
    return finding('result', `the league gives ${givenText}, but the rules give ${dueText}`);
  return givenLine
    ? finding('result', `the league gives ${givenLine}, but the rules give ${dueLine}`)
    : [];
}

function checkStandings({ file, playerName }: Inquiry, season: Season): Finding[] {
  const textOf = (line: StandingsLine | undefined): string =>
    line ? `place ${line.place} at ${line.wins}-${line.losses} with ${line.points} points` : 'none';
  const byPlayer = (lines: readonly StandingsLine[]): Map<number, StandingsLine> =>
    new Map(lines.map((line) => [line.player, line]));
  const given = byPlayer(file.standings);
  const due = byPlayer(standingsLines(season.standings));
  return [...new Set([...due.keys(), ...given.keys()])].flatMap((player) => {
    const [givenText, dueText] = [given, due].map((lines) => textOf(lines.get(player)));
    const message = `Standings, ${playerName(player)}: the league gives ${givenText}, but the results give ${dueText}.`;
    return givenText === dueText ? [] : { about: 'standings', message };
  });
}

function checkPostseason({ file, playerName }: Inquiry, season: Season): Finding[] {
  const postseason = playPostseason(season);
  // Seeding can rest on the draw in the standings, so it is judged only with that seed in hand.
  const warnings = file.standingsSeed.seed === null ? [] : postseasonWarnings(season, postseason);
  const notes = warnings.map((message): Finding => ({ about: 'note', message }));
  const champion = championOf(postseason);
  if (champion === file.champion) return notes;
  const [given, due] = [file.champion, champion].map((id) => (id ? playerName(id) : 'nobody'));
  const message = `The league's champion is ${given}, but the results give ${due}.`;
  return [{ about: 'result', message }, ...notes];
}

/** Plays the season again from its cards, scores and seeds, and compares what the league gives. */
export function checkResults(inquiry: Inquiry): Finding[] {
  const season = replaySeason(inquiry.file, inquiry.sha256);
  const due = new Map<Match, Outcome>(
    season.results.matches.map((result) => [result.match, outcomeOf(result)]),
  );
  return [
    ...inquiry.file.matches.flatMap((match) => checkMatch(inquiry, match, due.get(match))),
    ...checkStandings(inquiry, season),
    ...checkPostseason(inquiry, season),
  ];
}
