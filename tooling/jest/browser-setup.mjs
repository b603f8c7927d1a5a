import '@testing-library/jest-dom';
import { configure } from '@testing-library/dom';

// Pages are compiled when first shown, which takes a busy machine a while.
configure({ asyncUtilTimeout: 20_000 });

// Not after each, which would come before a file's own last look at its fake timers.
beforeEach(() => void jest.useRealTimers());

const ignore = () => undefined;

globalThis.matchMedia = (media) => ({
  media,
  matches: false,
  addEventListener: ignore,
  removeEventListener: ignore,
});

globalThis.ResizeObserver = class {
  observe = ignore;
  unobserve = ignore;
  disconnect = ignore;
};

// Node's own MessageChannel would keep the test process alive.
globalThis.MessageChannel = class {
  port1 = { onmessage: ignore };
  port2 = { postMessage: (data) => setTimeout(() => this.port1.onmessage({ data })) };
};

// jsdom has no layout and no top layer.
globalThis.scrollTo = ignore;
globalThis.Element.prototype.scrollIntoView = ignore;
globalThis.HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};
globalThis.HTMLDialogElement.prototype.close = function () {
  this.open = false;
};
