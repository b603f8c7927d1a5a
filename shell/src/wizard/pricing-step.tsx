import type { LeagueDetail } from '@drawsheet/contracts';
import { FieldError } from '@drawsheet/shared-ui';
import { type ReactElement, useState } from 'react';
import { Tiles } from '../frame/tiles';
import { PITCHES } from '../leagues/pitches';
import { leagueName } from '../leagues/season-list';
import { PaymentInstructions } from '../payment/payment-instructions';
import { PriceOption, type WayToPlay, waysToPlay } from './price-option';
import { StepButtons } from './step-frame';

interface PricingStepProps {
  league: LeagueDetail;
  onBack: () => void;
}

export function PricingStep({ league, onBack }: PricingStepProps): ReactElement {
  const [way, setWay] = useState<WayToPlay>();
  const [tried, setTried] = useState(false);
  const [paying, setPaying] = useState(false);
  const { priceNote } = PITCHES[league.kind];

  if (way && paying)
    return <PaymentInstructions league={league} way={way} onBack={() => setPaying(false)} />;

  return (
    <>
      <p className="muted">One payment covers all of {leagueName(league)}.</p>
      <fieldset aria-label="Way to play">
        <Tiles columns={2}>
          {waysToPlay(league).map((each) => (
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
      <StepButtons onBack={onBack} onNext={() => (way ? setPaying(true) : setTried(true))} />
    </>
  );
}
