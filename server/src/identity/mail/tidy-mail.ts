import { batches } from '../../platform/db/database';
import type { Job } from '../../platform/jobs/job';
import { isStale } from '../../platform/mail/queue-mail';
import type { Envelope } from '../../platform/mail/queue-mail';
import { drop, envelopeOf, unsent } from '../../platform/mail/unsent';
import { HOUR } from '../../platform/time';
import { NO_ADDRESS } from './deliver';

/** Without a mail server nothing is tried, and the list would fill with last month's reminders. */
export const tidyMail: Job = {
  kind: 'tidy-mail',
  every: HOUR,
  async run({ db, clock }) {
    const closed = await db
      .selectFrom('users')
      .select('id')
      .where('email_key', 'like', `%${NO_ADDRESS}`)
      .execute();
    const unreachable = new Set(closed.map(({ id }) => id));
    const isUseless = (mail: Envelope): boolean =>
      isStale(mail, clock()) || (unreachable.has(mail.to) && !mail.address);
    // A large site with no mail server holds a message for every player.
    const ids = await unsent(db).select('id').execute();
    for (const some of batches(ids.map(({ id }) => id))) {
      const rows = await db
        .selectFrom('outbox')
        .select(['id', 'payload'])
        .where('id', 'in', some)
        .execute();
      await drop(
        db,
        rows.filter((row) => isUseless(envelopeOf(row))),
      );
    }
  },
};
