declare module 'react-refresh/runtime' {
  const runtime: { injectIntoGlobalHook(global: typeof globalThis): void };
  export default runtime;
}
