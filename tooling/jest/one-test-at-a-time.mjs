// jest asks an AsyncLocalStorage which test is running, and on Node 20 that slows every promise.
// No test here is concurrent, so the answer is the last one that began and has not ended.
import { AsyncLocalStorage } from 'node:async_hooks';

const running = new WeakMap();

AsyncLocalStorage.prototype.getStore = function () {
  return running.get(this);
};

AsyncLocalStorage.prototype.run = async function (store, work) {
  const outer = running.get(this);
  running.set(this, store);
  try {
    return await work();
  } finally {
    running.set(this, outer);
  }
};
