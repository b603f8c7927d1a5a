import type { GameRecord } from '@drawsheet/contracts';
import { mandatoryPicksNeeded, type ReuseState } from '@drawsheet/rules';
import { Notice } from '@drawsheet/shared-ui';
import type { ReactElement } from 'react';
import { count } from '../parts/count';
import { mandatoryPicksOwed } from './edit-card';
import { GameChoice } from './game-choice';
import styles from './pick-form.module.css';
import type { CardEditor } from './use-card-editor';

function reuseNote({ usedTeams, flexLeft, forfeited }: ReuseState, firstOpenSlot: number): string {
  const flex = forfeited ? 'no flex after a forfeit' : `${flexLeft} flex left`;
  return `${count(usedTeams.size, 'team')} used this half · ${flex}. Picks 1 to ${firstOpenSlot} may hold a used team.`;
}

/** The games that can be picked, Mandatory ones first. */
export function SheetChoices({ editor }: { editor: CardEditor }): ReactElement {
  const { card, context, games } = editor;
  const { format, reuse } = context;
  const needed = mandatoryPicksNeeded(context);
  const isMandatory = ({ type }: GameRecord): boolean => type === 'Mandatory';
  const others = games.filter((game) => !isMandatory(game) && game.type !== 'Tiebreaker');
  const otherPicks = count(
    format.slotPoints.length - needed,
    needed > 0 ? 'more winner' : 'winner',
  );

  const group = (
    title: string,
    hint: string,
    members: readonly GameRecord[],
  ): ReactElement | null =>
    members.length === 0 ? null : (
      <div>
        <div className={styles.heading}>
          <h3>{title}</h3>
          <p>{hint}</p>
        </div>
        {members.map((game) => (
          <GameChoice key={game.id} game={game} editor={editor} />
        ))}
      </div>
    );

  return (
    <>
      {group(
        'Mandatory games',
        needed > 0
          ? `${needed - mandatoryPicksOwed(card, context)} of ${needed} picked`
          : 'Optional this week',
        games.filter(isMandatory),
      )}
      {reuse && <Notice>{reuseNote(reuse.state, reuse.rules.firstOpenSlot)}</Notice>}
      {group(
        `${others[0]?.type} games`,
        format.defence ? `${otherPicks}, then 1 to defend` : otherPicks,
        others,
      )}
    </>
  );
}
