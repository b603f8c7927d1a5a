import { Failed, Spinner } from '@drawsheet/shared-ui';
import { type ComponentType, createElement, type ReactElement, useEffect, useState } from 'react';

export const NOT_FETCHED = new Error(
  'Part of the page could not be fetched. Check your connection and try again.',
);

/** A component whose code is fetched when it is first shown. Unlike `React.lazy`, it can try again. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  const cache: { View?: ComponentType<Props> } = {};
  const fetchOnce = async (): Promise<typeof cache> => ({ View: (cache.View ??= await load()) });

  return function OnDemand(props: Props): ReactElement {
    const [{ View, failed }, setState] = useState<typeof cache & { failed?: true }>({ ...cache });
    useEffect(() => {
      if (!View && !failed) fetchOnce().then(setState, () => setState({ failed: true }));
    }, [View, failed]);

    if (View) return createElement(View, props);
    return failed ? <Failed error={NOT_FETCHED} onRetry={() => setState({})} /> : <Spinner />;
  };
}
