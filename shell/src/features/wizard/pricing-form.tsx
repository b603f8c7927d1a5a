import { pathOf } from '@drawsheet/contracts';
import type { LeagueDetail, Site } from '@drawsheet/contracts';
import { Button, FieldError, formatMoney, Notice, useTicketForm } from '@drawsheet/shared-ui';
import { useRef, useState } from 'react';
import type { ReactElement } from 'react';
import { api } from '../../shared/api/api';
import { useSite } from '../../shared/api/queries';
import { Tiles } from '../../shared/frame/tiles';
import { useUser } from '../../shared/guards/signed-in';
import { PITCHES } from '../../shared/leagues/pitches';
import { leagueName } from '../../shared/leagues/season-list';
import { useMoneyStep } from '../payment/money-queries';
import { LateEntry } from './late-entry';
import { PriceOption, waysToPlay } from './price-option';
import type { WayToPlay } from './price-option';
import styles from './pricing-form.module.css';
import { StepButtons } from './step-frame';

interface PricingFormProps {
  league: LeagueDetail;
  onBack: () => void;
  onAskedForFree: () => void;
}

function whatComesNext({ demo }: Site, byCard: boolean): string {
  if (demo && byCard) return 'Next takes you to a pretend checkout, where no money moves.';
  return byCard
    ? 'Next takes you to a secure page to pay by card.'
    : 'Next tells a manager, and shows you how to pay.';
}

function whatItCovers(league: LeagueDetail, costs: boolean): string {
  const { introduction, weeks_gone } = league;
  if (introduction)
    return `This ${costs ? 'pays for' : 'takes'} your first ${introduction.unit} in ${league.title}.`;
  const part = weeks_gone.length > 0 ? 'the rest' : 'all';
  return `${costs ? 'One payment' : 'One entry'} covers ${part} of ${leagueName(league)}.`;
}

function whatNextDoes({ cents }: WayToPlay, byCard: boolean): string {
  if (cents === 0) return 'enter for free';
  return byCard ? `pay ${formatMoney(cents)}` : 'see how to pay';
}

export function PricingForm({ league, onBack, onAskedForFree }: PricingFormProps): ReactElement {
  const form = useRef<HTMLFormElement>(null);
  const ways = waysToPlay(league);
  // A pool has one way to play, so there is nothing to choose.
  const [way, setWay] = useState(league.introduction && ways[0]);
  const [tried, setTried] = useState(false);
  const userId = useUser().user_id;
  const checkout = useTicketForm(() => api.createCheckoutTicket({ body: { league: league.id } }));
  const freeEntry = useMoneyStep(async (mode_league: number) => {
    const answer = await api.askForFreeEntry({ body: { league: league.id, mode_league } });
    onAskedForFree();
    return answer;
  });
  const site = useSite().data;
  const byCard = site?.cards_enabled === true && league.takes_cards;
  const priceNote = !league.introduction && PITCHES[league.kind].priceNote;
  const costs = (way ? [way] : ways).some(({ cents }) => cents > 0);

  const pay = (): void => {
    if (!way) setTried(true);
    else if (form.current && !checkout.busy) checkout.submit(form.current);
  };

  return (
    <form
      ref={form}
      method="post"
      action={`/api${pathOf('startCheckout', {}, { leagueName: league.name, userId })}`}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault();
        pay();
      }}
    >
      <input type="hidden" name="ticket" />
      <LateEntry league={league} />
      <p className="muted">
        {whatItCovers(league, costs)}
        {costs && site && ` ${whatComesNext(site, byCard)}`}
      </p>
      <fieldset aria-label="Way to play">
        <Tiles columns={2}>
          {ways.map((each) => (
            <PriceOption
              key={each.mode}
              way={each}
              checked={each.mode === way?.mode}
              onChoose={setWay}
            />
          ))}
        </Tiles>
      </fieldset>
      {priceNote && <p className="muted">{priceNote}</p>}
      {tried && !way && <FieldError>select a way to play</FieldError>}
      {checkout.error && <Notice tone="danger">{checkout.error.message}</Notice>}
      <StepButtons
        onBack={onBack}
        onNext={pay}
        busy={checkout.busy}
        doing={way && whatNextDoes(way, byCard)}
      />
      {costs && (
        <p className={styles.free}>
          No purchase is necessary.
          <Button
            variant="quiet"
            busy={freeEntry.isPending}
            onClick={() => (way ? freeEntry.mutate(way.mode) : setTried(true))}
          >
            Ask for a free entry
          </Button>
        </p>
      )}
    </form>
  );
}
