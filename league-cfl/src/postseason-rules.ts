import { type LeagueFigures, listOf, type RuleSection } from '@drawsheet/player-app';
import { HOURS_FOR_COIN_CALLS, HOURS_FOR_NEW_QUARTERS, QUARTER_GUESSES } from '@drawsheet/rules';
import { postseasonOf } from './postseason-of';

function postseasonCard({ ruleset }: LeagueFigures): string {
  const { slotPoints } = ruleset.cards.playoff;
  return `The card has ${slotPoints.length} winners, worth ${listOf(slotPoints)} points, with no Mandatory games required. It also has a defensive pick, a tiebreaker guess and quarter scores.`;
}

export const bowls = (figures: LeagueFigures): RuleSection => ({
  title: 'Bowls',
  rules: [
    `A player with ${postseasonOf(figures.ruleset).bowlWins} regular-season wins who misses the playoff is eligible for a bowl.`,
    `There are up to ${figures.settings.max_bowls} bowls. Players are paired by closeness of rating, never two from one conference, and a bowl that cannot be filled is dropped.`,
    `Bowls are played on the sheet of week ${figures.ruleset.calendar.regularWeeks + 2}.`,
    postseasonCard(figures),
    'A bowl has no home bonus and no bonus for a perfect card.',
    {
      content:
        'If the scores are level, the closer tiebreaker guess wins, as in the regular season.',
      points: [
        'Identical guesses go to a coin toss.',
        'Different guesses that are equally close leave a tie, and the prize is shared.',
      ],
    },
  ],
});

export function playoffs(figures: LeagueFigures): RuleSection {
  const { calendar, matches } = figures.ruleset;
  const { automaticBids, automaticBidMembers } = postseasonOf(figures.ruleset);
  return {
    title: 'Playoffs',
    rules: [
      `Eight players go through. The ${automaticBids} best-rated champions of conferences with ${automaticBidMembers} or more members are seeds 1 to ${automaticBids}, and the best-rated other players fill the field.`,
      'Seed 1 meets 8, 4 meets 5, 2 meets 7 and 3 meets 6. There is no reseeding, and the higher seed is always at home.',
      `The three rounds are weeks ${calendar.regularWeeks + 2} to ${calendar.regularWeeks + 4}. Each is a span of bowl-season days with its own deadline.`,
      postseasonCard(figures),
      `The home player gets ${matches.playoff.homeBonus} points, and a perfect road card gets ${matches.playoff.perfectRoadBonus}. The player with more regular-season wins gets ${matches.playoff.recordBonus} point for each win of difference.`,
      {
        content: 'A level match goes to the first of these that separates the players:',
        points: [
          'More points from team picks.',
          'More exact quarter guesses.',
          'More quarter guesses worth 2 points or more.',
          'More quarter points in the 1st quarter, then the 2nd, 3rd and 4th.',
          'The best of five coin flips. Home calls flips 1, 2 and 5, and road calls 3 and 4.',
        ],
      },
    ],
    note: `A coin flip that is not called within ${HOURS_FOR_COIN_CALLS} hours is taken as heads.`,
  };
}

export const quarterScores = ([exact, ...near]: readonly number[]): RuleSection => ({
  title: 'Quarter Scores',
  rules: [
    `In bowls and playoffs you also guess each team’s points in each quarter of the Tiebreaker game: ${QUARTER_GUESSES} guesses. Overtime is left out.`,
    `An exact guess earns ${listOf([`${exact} points`, ...near.map((points, miss) => `one that is off by ${miss + 1} earns ${points}`)])}. Anything further earns nothing.`,
    `If that game is cancelled, the manager names another. You then have ${HOURS_FOR_NEW_QUARTERS} hours, or until it kicks off, to send new guesses.`,
  ],
});
