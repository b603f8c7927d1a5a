// Runs in the shell ahead of React. The remote must use this copy, the one that sees React's root.
import runtime from 'react-refresh/runtime';

runtime.injectIntoGlobalHook(globalThis);
Object.assign(globalThis, { drawsheetRefresh: runtime });
