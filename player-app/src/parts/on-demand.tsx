import { Failed, Spinner } from '@drawsheet/shared-ui';
import { type ComponentType, createElement, type ReactElement, useEffect, useState } from 'react';

export const NOT_FETCHED = new Error(
  'Part of the page could not be fetched. Check your connection and try again.',
);

/** `prefetch` starts the fetch early. If that fails, showing the component tries again. */
export type OnDemand<Props> = ComponentType<Props> & { prefetch?: () => void };

/** A component whose code is fetched when it is first shown. Unlike `React.lazy`, it can try again. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  const cache: { View?: ComponentType<Props> } = {};
  const fetchOnce = async (): Promise<typeof cache> => ({ View: (cache.View ??= await load()) });

  function OnDemand(props: Props): ReactElement {
    const [{ View, failed }, setState] = useState<typeof cache & { failed?: true }>({ ...cache });
    useEffect(() => {
      if (!View && !failed) fetchOnce().then(setState, () => setState({ failed: true }));
    }, [View, failed]);

    if (View) return createElement(View, props);
    return failed ? <Failed error={NOT_FETCHED} onRetry={() => setState({})} /> : <Spinner />;
  }

  return Object.assign(OnDemand, { prefetch: () => void fetchOnce().catch(() => undefined) });
}
