// Preloaded into a server under test: a browser's requests, and their answers, each wait at random.
const { Server } = module.require('node:http');

const late = (work) => void setTimeout(work, Math.random() ** 2 * Number(process.env.JITTER_MS));

const { emit } = Server.prototype;
Server.prototype.emit = function (event, ...args) {
  const [request, response] = args;
  if (event !== 'request' || !request.headers['user-agent']?.includes('Chrome'))
    return emit.call(this, event, ...args);
  const end = response.end.bind(response);
  response.end = (...last) => {
    late(() => end(...last));
    return response;
  };
  late(() => emit.call(this, event, ...args));
  return true;
};
