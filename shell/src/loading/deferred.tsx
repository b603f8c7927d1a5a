import { type ComponentType, type ReactElement, startTransition, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { CrashBoundary } from './crash-boundary';
import { LoadFailure, NOT_DOWNLOADED, Progress, UnavailableError } from './load-states';

/**
 * A component whose code is fetched when it is first shown. It stands in for `React.lazy`, which
 * remembers a failure for good and holds even a quick load behind its fallback for 300 ms.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: { Loaded: ComponentType<Props> } | undefined;

  return function Deferred(props: Props): ReactElement {
    const [code, setCode] = useState(loaded);
    const [failure, setFailure] = useState<{ message: string; needsReload?: boolean }>();
    const { pathname } = useLocation();

    useEffect(() => {
      if (code || failure) return;
      load().then(
        (Loaded) => startTransition(() => setCode((loaded ??= { Loaded }))),
        (error: unknown) => {
          console.error(error);
          setFailure(
            // Browsers hold on to a remote's failed preloads and stalled requests.
            error instanceof UnavailableError
              ? { message: error.message, needsReload: true }
              : { message: NOT_DOWNLOADED },
          );
        },
      );
    }, [code, failure]);

    if (failure) return <LoadFailure {...failure} onRetry={() => setFailure(undefined)} />;
    if (!code) return <Progress />;
    return (
      <CrashBoundary pathname={pathname}>
        <code.Loaded {...props} />
      </CrashBoundary>
    );
  };
}

export function lazyPage(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return deferred(async () => (await load()).default);
}
