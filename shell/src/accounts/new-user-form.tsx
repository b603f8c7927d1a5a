import { type Body, POLICY } from '@drawsheet/contracts';
import { TextField } from '@drawsheet/shared-ui';
import type { ReactElement } from 'react';
import { object } from 'yup';
import { ApiForm } from '../forms/api-form';
import { birthdate, newPasswordRules, profileRules } from '../forms/field-rules';
import { NewPasswordFields, ProfileFields } from '../forms/fields';

export type NewUser = Body<'signUp'>;

const schema = object({ ...profileRules, birthdate, ...newPasswordRules });

const blank: NewUser = {
  first_name: '',
  last_name: '',
  username: '',
  email: '',
  birthdate: '',
  password: '',
  password_confirm: '',
};

interface NewUserFormProps {
  submitLabel: string;
  onSubmit: (user: NewUser) => Promise<void>;
}

export function NewUserForm(props: NewUserFormProps): ReactElement {
  return (
    <ApiForm initialValues={blank} schema={schema} {...props}>
      <ProfileFields />
      <TextField
        name="birthdate"
        label="Birthdate"
        type="date"
        max="9999-12-31"
        autoComplete="bday"
        hint={`You must be ${POLICY.minimumAge} or older. Other players never see it.`}
      />
      <NewPasswordFields label="Password" />
    </ApiForm>
  );
}
