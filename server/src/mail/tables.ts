import type { OptionalMail } from '@drawsheet/contracts';

export interface MailTables {
  mail_opt_outs: { user_id: number; kind: OptionalMail };
  /** What has been queued, so that each goes once to a player in a week. */
  weekly_mail: { week_id: number; kind: OptionalMail; user_id: number };
}
