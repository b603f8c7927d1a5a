import type { Matchup } from '@drawsheet/contracts';
import { Button, QueryState, Skeleton } from '@drawsheet/shared-ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Undo2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { fixtureOf } from '../games/team-in';
import { useLeague } from '../league/league-context';
import { contendersOf, readerFirst } from './contenders';
import { GameToggle } from './game-toggle';
import styles from './outlook.module.css';
import { SharesBar } from './shares-bar';
import { Ways } from './ways';
import { headline, quartersInWords, totalsInWords } from './wording';

/** The team that is supposed to win, by game. */
type Supposed = ReadonlyMap<number, number>;

function Note({ title, lines }: { title: string; lines: string[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section className={styles.note}>
      <h3 className="eyebrow">{title}</h3>
      <p>{lines.join(' ')}</p>
    </section>
  );
}

export function OutlookPanel({ match }: { match: Matchup }): ReactNode {
  const { api, queries, user } = useLeague();
  const [supposed, setSupposed] = useState<Supposed>(new Map());
  const suppose = [...supposed].map((result) => result.join(':')).join();
  const query = useQuery({
    queryKey: [...queries.all.queryKey, 'outlook', match.id, suppose],
    queryFn: async () => ({
      outlook: await api.outlook({ id: match.id, query: { suppose } }),
      answers: supposed,
    }),
    placeholderData: keepPreviousData,
    refetchInterval: 60_000,
  });

  const toggle = (game: number, team: number): void => {
    const others = [...supposed].filter(([other]) => other !== game);
    setSupposed(new Map(supposed.get(game) === team ? others : [...others, [game, team]]));
  };
  const contenders = contendersOf(match, user.user_id);
  const [, road] = contenders;

  return (
    <QueryState query={query} loading={<Skeleton rows={5} />}>
      {({ outlook, answers }) => {
        const { games, clinched, perfect_bonus: bonus } = outlook;
        // A game can finish while a result is supposed for it. The real one then counts.
        const tried = games.filter(({ game }) => answers.has(game.id)).length;
        const tiebreakerGame = match.tiebreaker_game
          ? ` · ${fixtureOf(match.tiebreaker_game)}`
          : '';
        return (
          <div className={styles.panel} aria-busy={query.isPlaceholderData}>
            <div className={styles.summary}>
              <div className={styles.headline}>
                <p role="status">
                  {tried > 0 && <span className="eyebrow">What if · </span>}
                  <strong>{headline(outlook, contenders, tried)}</strong>
                </p>
                {tried > 0 && (
                  <Button variant="quiet" icon={Undo2} onClick={() => setSupposed(new Map())}>
                    Reset
                  </Button>
                )}
              </div>
              <SharesBar outlook={outlook} contenders={contenders} />
            </div>
            {clinched === null && <Ways outlook={outlook} contenders={readerFirst(contenders)} />}
            {games.length > 0 && (
              <section className={styles.games}>
                <h3 className="eyebrow">Tap a winner to try it</h3>
                {games.map((undecided) => (
                  <GameToggle
                    key={undecided.game.id}
                    undecided={undecided}
                    contenders={readerFirst(contenders)}
                    winner={supposed.get(undecided.game.id)}
                    onToggle={(team) => toggle(undecided.game.id, team)}
                  />
                ))}
              </section>
            )}
            <Note
              title="Perfect road card"
              lines={bonus > 0 ? [`${road.name} would get ${bonus} more if every pick wins.`] : []}
            />
            <Note title="Quarter guesses" lines={quartersInWords(outlook, contenders)} />
            {outlook.shares.level > 0 && (
              <Note
                title={`If it ends level${tiebreakerGame}`}
                lines={totalsInWords(outlook, contenders)}
              />
            )}
          </div>
        );
      }}
    </QueryState>
  );
}
