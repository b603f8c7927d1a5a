import { Flex, Modal } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Hint } from '../layout/hint';
import { useLeagueLoad } from '../league/league-context';
import { Loaded } from '../requests/loaded';
import type { GameChange } from './is-ruling';
import { RulingEffects } from './ruling-effects';

interface Props {
  changes: GameChange[];
  onApply: () => void;
  afterClose: () => void;
}

export function RulingDialog({ changes, onApply, afterClose }: Props): ReactNode {
  const [open, setOpen] = useState(true);
  const preview = useLeagueLoad(
    ['ruling', changes],
    (api) => api.previewRuling({ body: { games: changes } }),
    { once: true },
  );
  const apply = (): void => {
    if (open) onApply();
    setOpen(false);
  };
  return (
    <Modal
      open={open}
      title="What this ruling changes"
      width={600}
      style={{ top: 24 }}
      okText="Apply the ruling"
      cancelText="Go back"
      okButtonProps={{ danger: true, disabled: !preview.isSuccess }}
      onOk={apply}
      onCancel={() => setOpen(false)}
      afterClose={afterClose}
    >
      <Flex vertical gap={12}>
        <Loaded query={preview} what="the preview">
          {(effects) => <RulingEffects effects={effects} />}
        </Loaded>
        <Hint>
          Nothing is saved yet. A ruling on a game that counts is logged for every player to read,
          and mailed to those whom it touches.
        </Hint>
      </Flex>
    </Modal>
  );
}
