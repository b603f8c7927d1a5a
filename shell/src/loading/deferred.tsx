import { type ComponentType, type ReactElement, startTransition, useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { CrashBoundary } from './crash-boundary';
import { LoadFailure, NOT_DOWNLOADED, Progress, UnavailableError } from './load-states';

export type Deferred<Props> = ComponentType<Props> & {
  /** Starts the fetch early. A failure is told when the component is shown. */
  prefetch: () => void;
};

/**
 * A component whose code is fetched when it is first shown. It stands in for `React.lazy`, which
 * remembers a failure for good and holds even a quick load behind its fallback for 300 ms.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): Deferred<Props> {
  let loaded: { Loaded: ComponentType<Props> } | undefined;
  let attempt: Promise<ComponentType<Props>> | undefined;
  const fetchCode = (): Promise<ComponentType<Props>> => (attempt ??= load());

  function Deferred(props: Props): ReactElement {
    const [code, setCode] = useState(loaded);
    const [failure, setFailure] = useState<{ message: string; needsReload?: boolean }>();
    const { pathname } = useLocation();

    useEffect(() => {
      if (code || failure) return;
      fetchCode().then(
        (Loaded) => startTransition(() => setCode((loaded ??= { Loaded }))),
        (error: unknown) => {
          console.error(error);
          attempt = undefined;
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
  }

  return Object.assign(Deferred, { prefetch: () => void fetchCode().catch(() => undefined) });
}

export function lazyPage(load: () => Promise<{ default: ComponentType }>): ComponentType {
  return deferred(async () => (await load()).default);
}
