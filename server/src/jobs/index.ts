import { forgetExpired } from '../accounts/forget-expired';
import { backUpDaily } from '../backups/back-up';
import { MAIL_JOBS } from '../mail/jobs';
import { watchPostseasons } from '../postseason/follow-results';
import { awardPrizes } from '../prizes/follow-awards';
import type { Job } from './job';

export const JOBS: readonly Job<never>[] = [
  backUpDaily,
  forgetExpired,
  ...MAIL_JOBS,
  awardPrizes,
  watchPostseasons,
];
