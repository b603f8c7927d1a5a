import { assertCurrentPassword } from '../accounts/own-account';
import { presentUser, userById } from '../accounts/users';
import { act } from '../audit/act';
import { writeLog } from '../audit/write-log';
import { route } from '../http/route';
import { setRole } from './set-role';
import { beginTwoFactor, endTwoFactor, hasTwoFactor, spendCode } from './two-factor';

export const managerRoutes = [
  route('setRole', async ({ services, caller, params, body }) =>
    presentUser(
      await act(services, caller.id, (action) => setRole(action, params.id, body.is_superuser)),
    ),
  ),

  route('twoFactor', async ({ services, caller }) => ({
    enabled: await hasTwoFactor(services.db, caller.id),
  })),

  route('beginTwoFactor', async ({ services, caller, body, request }) => {
    const user = await userById(services.db, caller.id);
    await assertCurrentPassword(services, user, body.current_password, request.ip);
    return beginTwoFactor(services.db, user);
  }),

  route('confirmTwoFactor', async ({ services, caller, body }) => {
    await spendCode(services, caller.id, body.code, (action) =>
      writeLog(action, 'user.two-factor', 'Switched on sign-in codes.'),
    );
    return { enabled: true };
  }),

  route('endTwoFactor', async ({ services, caller, body }) => {
    await spendCode(services, caller.id, body.code, (action) => endTwoFactor(action, caller.id));
    return { enabled: false };
  }),
];
