import { useMutation } from '@tanstack/react-query';
import { Alert, Flex, Modal } from 'antd';
import type { ReactNode } from 'react';
import { useModalControl } from '../dialogs/dialogs';
import { counted } from '../layout/counted';
import { Warnings } from '../layout/warnings';
import { useLeague } from '../league/league-context';
import { useSave } from '../requests/use-save';

export function ImportGames(): ReactNode {
  const { api } = useLeague();
  const modal = useModalControl();
  const dryRun = useMutation({
    mutationFn: (body: File) => api.importGames({ body, query: { dry_run: true } }),
  });
  const apply = useSave({
    send: (body: File) => api.importGames({ body }),
    done: ({ created, updated }) => `${counted(created, 'game')} created, ${updated} updated`,
  });
  const { data: preview, variables: file } = dryRun;

  return (
    <Modal
      {...modal}
      title="Import games"
      okText="Import"
      okButtonProps={{ disabled: preview?.problems.length !== 0 }}
      confirmLoading={dryRun.isPending || apply.isPending}
      onOk={() => file && apply.mutate(file, { onSuccess: modal.onCancel })}
    >
      <Flex vertical gap={12}>
        <input
          type="file"
          aria-label="Schedule file"
          onChange={({ target }) =>
            target.files?.[0] ? dryRun.mutate(target.files[0]) : dryRun.reset()
          }
        />
        {dryRun.isError && <Alert type="error" title={dryRun.error.message} />}
        {preview && (
          <Alert
            type={preview.problems.length > 0 ? 'error' : 'info'}
            title={`${preview.created} to create, ${preview.updated} to update, ${preview.unchanged} unchanged, ${preview.skipped} skipped`}
            description={
              <Warnings
                messages={preview.problems.map(({ row, message }) => `Row ${row}: ${message}`)}
              />
            }
          />
        )}
      </Flex>
    </Modal>
  );
}
