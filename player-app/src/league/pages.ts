import {
  BookOpen,
  CalendarDays,
  House,
  ListOrdered,
  type LucideIcon,
  Shirt,
  Trophy,
} from 'lucide-react';
import type { ComponentType } from 'react';
import { HomePage } from '../home/home-page';
import { onDemand } from '../parts/on-demand';

interface LeaguePage {
  /** Below the league's base path. */
  path: string;
  label: string;
  icon: LucideIcon;
  Page: ComponentType;
}

/** The routes, and the navigation in this order. Only Home is in the first download. */
export const pages: readonly LeaguePage[] = [
  { path: '', label: 'Home', icon: House, Page: HomePage },
  {
    path: '/Rankings',
    label: 'Rankings',
    icon: Trophy,
    Page: onDemand(async () => (await import('../tables/rankings-page')).RankingsPage),
  },
  {
    path: '/Standings',
    label: 'Standings',
    icon: ListOrdered,
    Page: onDemand(async () => (await import('../tables/standings-page')).StandingsPage),
  },
  {
    path: '/History',
    label: 'History',
    icon: CalendarDays,
    Page: onDemand(async () => (await import('../history/history-page')).HistoryPage),
  },
  {
    path: '/Teams',
    label: 'Teams',
    icon: Shirt,
    Page: onDemand(async () => (await import('../teams/teams-page')).TeamsPage),
  },
  {
    path: '/Rules',
    label: 'Rules',
    icon: BookOpen,
    Page: onDemand(async () => (await import('../rule-book/rules-page')).RulesPage),
  },
];
