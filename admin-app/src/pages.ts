import {
  ControlOutlined,
  DeploymentUnitOutlined,
  HistoryOutlined,
  InboxOutlined,
  MailOutlined,
  SafetyOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import { AutopilotPage } from './autopilot/autopilot-page';
import { DeskCount } from './desk/desk-count';
import { DeskPage } from './desk/desk-page';
import type { LeaguePage, SitePage } from './frame/page';
import { FilesPage } from './imports/files-page';
import { InboxPage } from './inbox/inbox-page';
import { LeagueLogPage, SiteLogPage } from './log/log-pages';
import { MailPage } from './mail/mail-page';
import { OverviewPage } from './overview/overview-page';
import { MoneyPage } from './payments/money-page';
import { PostseasonPage } from './postseason/postseason-page';
import { ReleasesPage } from './releases/releases-page';
import { SchedulePage } from './schedule/schedule-page';
import { ScoresPage } from './scores/scores-page';
import { SecurityPage } from './security/security-page';
import { LeagueSettingsPage } from './settings/league-settings-page';
import { SiteSettingsPage } from './settings/site-settings-page';
import { UsersPage } from './users/users-page';

/** The tabs of a league. Their views can call `useLeague`. */
export const LEAGUE_PAGES: LeaguePage[] = [
  { path: '', label: 'Overview', View: OverviewPage },
  { path: 'desk', label: 'Desk', View: DeskPage, Count: DeskCount },
  { path: 'scores', label: 'Scores', View: ScoresPage },
  { path: 'schedule', label: 'Schedule', View: SchedulePage },
  { path: 'money', label: 'Money', View: MoneyPage },
  { path: 'postseason', label: 'Postseason', View: PostseasonPage },
  { path: 'autopilot', label: 'Autopilot', View: AutopilotPage },
  { path: 'files', label: 'Import and export', View: FilesPage },
  { path: 'settings', label: 'Rules and prices', View: LeagueSettingsPage },
  { path: 'log', label: 'Log', View: LeagueLogPage },
];

/** The side bar's links below the leagues. */
export const SITE_PAGES: SitePage[] = [
  { path: 'users', label: 'Users', Icon: TeamOutlined, View: UsersPage },
  { path: 'inbox', label: 'Inbox', Icon: InboxOutlined, View: InboxPage },
  { path: 'mail', label: 'Mail', Icon: MailOutlined, View: MailPage },
  { path: 'site', label: 'Site settings', Icon: ControlOutlined, View: SiteSettingsPage },
  { path: 'log', label: 'Site log', Icon: HistoryOutlined, View: SiteLogPage },
  { path: 'releases', label: 'Releases', Icon: DeploymentUnitOutlined, View: ReleasesPage },
  { path: 'security', label: 'Security', Icon: SafetyOutlined, View: SecurityPage },
];
