import { type RefObject, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';

/** Long enough to see the last pick land. */
const PAUSE_MS = 450;

interface ShownRound {
  /** For the element that holds the rounds' headings. */
  top: RefObject<HTMLDivElement | null>;
  shown: number;
  show: (round: number) => void;
}

/** Whoever finishes the round that they are looking at is taken on to the next that is unfinished. */
export function useShownRound(inHand: number): ShownRound {
  const [shown, show] = useState(inHand);
  const top = useRef<HTMLDivElement>(null);
  const wasInHand = useRef(inHand);

  useEffect(() => {
    const isFinished = shown === wasInHand.current && inHand > shown;
    wasInHand.current = inHand;
    if (!isFinished) return;
    const timer = setTimeout(() => {
      const headings = top.current?.querySelectorAll('h3');
      const heading = headings?.[inHand - 1];
      const wasHidden = heading?.offsetParent === null;
      const hadFocus = headings?.[shown - 1]?.parentElement?.contains(document.activeElement);
      flushSync(() => show(inHand));
      // Where every round is in view, nothing has moved.
      if (!wasHidden || !hadFocus) return;
      heading.focus({ preventScroll: true });
      top.current?.querySelector('[role="radiogroup"]')?.scrollIntoView({ block: 'nearest' });
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [inHand, shown]);

  return { top, shown, show };
}
