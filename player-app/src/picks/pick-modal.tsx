import { Modal } from '@drawsheet/shared-ui';
import type { ReactElement } from 'react';
import { onDemand } from '../parts/on-demand';
import { type ModalParam, useModalParam } from '../parts/use-modal-param';
import { TimeLeft } from '../week/countdown';
import { useWeek } from '../week/use-week';

const PickFormLoader = onDemand(
  async () => (await import('../pick-form/pick-form-loader')).PickFormLoader,
);

/** `?picks=7` is the card for week 7. */
export function usePickModal(): ModalParam {
  return useModalParam('picks');
}

export function PickModal(): ReactElement | null {
  const { value, close } = usePickModal();
  const current = useWeek();
  const week = Number(value);
  if (!week) return null;
  const clock = current?.isOpen && current.week === week && (
    <>
      {' '}
      · locks in <TimeLeft until={current} />
    </>
  );
  return (
    <Modal
      title="Choose your teams"
      subtitle={
        <>
          Week {week}
          {clock}
        </>
      }
      size="full"
      onClose={close}
    >
      <PickFormLoader week={week} onDone={close} />
    </Modal>
  );
}
