import { assertCurrentPassword } from '../accounts/own-account';
import { userById } from '../accounts/users';
import { act } from '../audit/act';
import { route } from '../http/route';
import { closeAccount } from './close-account';
import { ownData } from './own-data';

export const privacyRoutes = [
  route('downloadOwnData', async ({ services, caller, reply }) => {
    reply
      .type('application/json')
      .header('content-disposition', 'attachment; filename="my-drawsheet-data.json"');
    return JSON.stringify(await ownData(services, caller.id), null, 2);
  }),

  route('closeAccount', async ({ services, caller, body, request }) => {
    const user = await userById(services.db, caller.id);
    await assertCurrentPassword(services, user, body.current_password, request.ip);
    await act(services, caller.id, (action) => closeAccount(action, user));
    return { message: 'Your account is closed' };
  }),
];
