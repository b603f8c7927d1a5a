import clsx from 'clsx';
import type { ReactElement } from 'react';
import { initials, type Named } from '../format/names';
import { legibleOn } from './contrast';
import styles from './monogram.module.css';

type Size = 'small' | 'medium' | 'large';

export interface BadgedTeam {
  name: string;
  acronym?: string | null;
  /** `#rrggbb`. A team without one gets a colour from its name. */
  color?: string | null;
}

const fallbackColors = [
  '#1d4e89',
  '#8c2131',
  '#22603f',
  '#5b3a8c',
  '#9a4310',
  '#11606b',
  '#3d4a57',
  '#7d2a63',
];

function colorFromName(name: string): string {
  const sum = [...name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 0);
  return fallbackColors[sum % fallbackColors.length] ?? '#3d4a57';
}

function lettersOf({ name, acronym }: BadgedTeam): string {
  const words = name.trim().split(/\s+/);
  const derived = words.length > 1 ? words.map((word) => word[0]).join('') : name.slice(0, 3);
  return (acronym || derived).slice(0, 4);
}

/** Decorative: the team's name always stands beside it. */
export function TeamBadge({
  team,
  size = 'medium',
}: {
  team: BadgedTeam;
  size?: Size;
}): ReactElement {
  const letters = lettersOf(team);
  return (
    <span
      aria-hidden
      className={clsx(
        styles.monogram,
        styles.team,
        styles[size],
        letters.length > 3 && styles.tight,
      )}
      style={legibleOn(team.color ?? colorFromName(team.name))}
      data-letters={letters}
    />
  );
}

export function Avatar({ person, size = 'medium' }: { person: Named; size?: Size }): ReactElement {
  return (
    <span
      aria-hidden
      className={clsx(styles.monogram, styles.person, styles[size])}
      style={{ background: colorFromName(person.first_name + person.last_name) }}
      data-letters={initials(person)}
    />
  );
}
