import { signOut } from '@drawsheet/api-client';
import { LinkButton, Notice } from '@drawsheet/shared-ui';
import { type ReactElement, useState } from 'react';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { object } from 'yup';
import { api } from '../api/api';
import { ApiForm } from '../forms/api-form';
import { newPasswordRules } from '../forms/field-rules';
import { NewPasswordFields } from '../forms/fields';
import { AcceptInvitation } from './accept-invitation';
import { Aside, AuthScreen } from './auth-screen';

const schema = object(newPasswordRules);
const blank = { password: '', password_confirm: '' };

export default function ResetPasswordPage(): ReactElement {
  const { uid = '', token = '' } = useParams();
  const [query] = useSearchParams();
  const [changed, setChanged] = useState(false);

  const reset = async (passwords: typeof blank): Promise<void> => {
    await api.completePasswordReset({ body: { ...passwords, token, uidb64: uid } });
    // A reset ends every sign-in, so tokens left in this browser are dead.
    signOut();
    setChanged(true);
  };

  if (query.has('invited')) return <AcceptInvitation link={{ token, uidb64: uid }} />;

  if (changed)
    return (
      <AuthScreen title="Reset Password">
        <Notice tone="success">Your password has been successfully changed</Notice>
        <LinkButton size="large" to="/Login">
          Sign In
        </LinkButton>
      </AuthScreen>
    );

  return (
    <AuthScreen title="Reset Password" lead="Choose a new one. It signs you out everywhere.">
      <ApiForm initialValues={blank} schema={schema} submitLabel="Change Password" onSubmit={reset}>
        <NewPasswordFields label="New Password" />
      </ApiForm>
      <Aside>
        A link works once. <Link to="/ForgotPassword">Ask for a new link</Link>
      </Aside>
    </AuthScreen>
  );
}
