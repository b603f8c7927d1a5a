import { download, signOut } from '@drawsheet/api-client';
import { pathOf } from '@drawsheet/contracts';
import { Button, Modal, Notice, TextField } from '@drawsheet/shared-ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import toast from 'react-hot-toast';
import { object } from 'yup';
import { api } from '../api/api';
import { ApiForm } from '../forms/api-form';
import { givenPassword } from '../forms/field-rules';
import { useUser } from '../guards/signed-in';
import styles from './own-data.module.css';

const schema = object({ current_password: givenPassword });

function CloseAccount({ onClose }: { onClose: () => void }): ReactElement {
  const userId = useUser().user_id;
  return (
    <Modal title="Close your account?" onClose={onClose}>
      <ApiForm
        initialValues={{ current_password: '' }}
        schema={schema}
        submitLabel="Close My Account for Good"
        isFinal
        onSubmit={async (body) => {
          const { message } = await api.closeAccount({ userId, body });
          signOut();
          toast.success(message);
        }}
      >
        <Notice tone="warning">
          This cannot be undone. You will not be able to play on, claim a prize or ask for a refund.
        </Notice>
        <p>
          Your name, email and birthdate are removed. Past cards, results and payments stay, under
          “Former player”.
        </p>
        <TextField
          name="current_password"
          label="Password"
          type="password"
          autoComplete="current-password"
        />
      </ApiForm>
    </Modal>
  );
}

export function OwnData(): ReactElement {
  const userId = useUser().user_id;
  const [closing, setClosing] = useState(false);
  const fetching = useMutation({
    mutationFn: () =>
      download({ path: pathOf('downloadOwnData', {}, { userId }) }, 'my-drawsheet-data.json'),
  });
  return (
    <div className={styles.data}>
      <p>Take a copy of all that we store about you, or close your account.</p>
      {fetching.error && <Notice tone="danger">{fetching.error.message}</Notice>}
      <Button
        variant="secondary"
        icon={Download}
        busy={fetching.isPending}
        onClick={() => fetching.mutate()}
      >
        Download My Data
      </Button>
      <Button variant="quiet" onClick={() => setClosing(true)}>
        Close My Account
      </Button>
      {closing && <CloseAccount onClose={() => setClosing(false)} />}
    </div>
  );
}
