import { signIn } from '@drawsheet/api-client';
import { TextField } from '@drawsheet/shared-ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { object } from 'yup';
import { api } from '../api/api';
import { ApiForm } from '../forms/api-form';
import { anyEmail, givenPassword } from '../forms/field-rules';
import { EmailField } from '../forms/fields';
import { useReturnState } from '../guards/signed-out';
import { Aside, AuthScreen } from './auth-screen';

const schema = object({ email: anyEmail, password: givenPassword });

export default function SignInPage(): ReactElement {
  const returnState = useReturnState();
  return (
    <AuthScreen
      title="Sign In"
      lead={returnState ? 'We will take you straight to the page you wanted.' : 'Welcome back.'}
    >
      <ApiForm
        initialValues={{ email: '', password: '' }}
        schema={schema}
        submitLabel="Sign In"
        onSubmit={async (body) => signIn(await api.logIn({ body }))}
      >
        <EmailField />
        <TextField
          name="password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
      </ApiForm>
      <Aside>
        <Link to="/ForgotPassword">Forgot Password</Link>
      </Aside>
      <Aside>
        New here?{' '}
        <Link to="/signup" state={returnState}>
          Sign Up
        </Link>
      </Aside>
    </AuthScreen>
  );
}
