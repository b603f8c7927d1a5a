import { ControlOutlined, InboxOutlined, SafetyOutlined, TeamOutlined } from '@ant-design/icons';
import type { LeaguePage, SitePage } from './frame/page';
import { FilesPage } from './imports/files-page';
import { InboxPage } from './inbox/inbox-page';
import { OverviewPage } from './overview/overview-page';
import { SchedulePage } from './schedule/schedule-page';
import { SecurityPage } from './security/security-page';
import { LeagueSettingsPage } from './settings/league-settings-page';
import { SiteSettingsPage } from './settings/site-settings-page';
import { UsersPage } from './users/users-page';

/** The tabs of a league. Their views can call `useLeague`. */
export const LEAGUE_PAGES: LeaguePage[] = [
  { path: '', label: 'Overview', View: OverviewPage },
  { path: 'schedule', label: 'Schedule', View: SchedulePage },
  { path: 'files', label: 'Import and export', View: FilesPage },
  { path: 'settings', label: 'Rules and prices', View: LeagueSettingsPage },
];

/** The side bar's links below the leagues. */
export const SITE_PAGES: SitePage[] = [
  { path: 'users', label: 'Users', Icon: TeamOutlined, View: UsersPage },
  { path: 'inbox', label: 'Inbox', Icon: InboxOutlined, View: InboxPage },
  { path: 'site', label: 'Site settings', Icon: ControlOutlined, View: SiteSettingsPage },
  { path: 'security', label: 'Security', Icon: SafetyOutlined, View: SecurityPage },
];
