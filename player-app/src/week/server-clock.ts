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

/** The time by the server's clock, anew every second. */
export function useServerTime({ localDeadline, pick_window }: CurrentWeek): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return now + Date.parse(pick_window) - localDeadline;
}

/** Whole seconds until the deadline, and never under 0. */
export function useSecondsLeft(week: CurrentWeek): number {
  return Math.max(0, Math.floor((Date.parse(week.pick_window) - useServerTime(week)) / 1000));
}
