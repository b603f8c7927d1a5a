import type { Output } from '@drawsheet/contracts';
import { useEffect, useState } from 'react';

export type CurrentWeek = Output<'currentWeek'> & {
  /** The deadline as this device's clock will read it, however wrongly that clock is set. */
  localDeadline: number;
};

export function withClock(week: Output<'currentWeek'>): CurrentWeek {
  const left = Date.parse(week.pick_window) - Date.parse(week.server_time);
  return { ...week, localDeadline: Date.now() + left };
}

/** Whole seconds until the deadline, and never under 0. */
export function useSecondsLeft({ localDeadline }: CurrentWeek): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return Math.max(0, Math.floor((localDeadline - now) / 1000));
}
