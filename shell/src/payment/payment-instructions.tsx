import type { LeagueDetail } from '@drawsheet/contracts';
import { Button, formatMoney, LinkButton } from '@drawsheet/shared-ui';
import { ArrowLeft, Wallet } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Tile } from '../frame/tiles';
import { useUser } from '../guards/signed-in';
import { leagueName } from '../leagues/season-list';
import type { WayToPlay } from '../wizard/price-option';
import styles from './payment-instructions.module.css';

interface PaymentInstructionsProps {
  league: LeagueDetail;
  way: WayToPlay;
  onBack: () => void;
}

export function PaymentInstructions({
  league,
  way,
  onBack,
}: PaymentInstructionsProps): ReactElement {
  const { username } = useUser();
  return (
    <>
      <Tile icon={Wallet} title="How to pay" level="h2">
        <strong>
          {leagueName(league)}, {way.name}: {formatMoney(way.cents)}
        </strong>
        <div className={styles.instructions}>
          {league.offer.payment_instructions || (
            <>
              <Link to="/Contact">Write to a manager</Link> to arrange your entry.
            </>
          )}
        </div>
        <p>
          Give your username, <strong>{username}</strong>. The league appears on your dashboard once
          a manager has recorded your entry.
        </p>
      </Tile>
      <div className={styles.buttons}>
        <Button variant="secondary" size="large" icon={ArrowLeft} onClick={onBack}>
          Back
        </Button>
        <LinkButton size="large" to="/dashboard">
          Done
        </LinkButton>
      </div>
    </>
  );
}
