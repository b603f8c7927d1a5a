import type { Actor } from './actor';
import type { StagedLeague } from './staged-league';

/** Returns a function that waits for the stream's next event. */
export async function watchLeague(
  origin: string,
  { kind, id }: Pick<StagedLeague, 'kind' | 'id'>,
  actor: Actor,
  headers = {},
) {
  const { token } = await actor.logIn();
  const response = await fetch(`${origin}/api/${kind}/live/?league=${id}`, {
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
  if (response.headers.get('content-type') !== 'text/event-stream')
    throw new Error(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  return async () => {
    for (;;) {
      const event = /id: (.*)\nevent: league\ndata: (.*)\n\n/.exec(text);
      if (event) {
        text = text.slice(event.index + event[0].length);
        return { id: event[1], ...JSON.parse(event[2]) };
      }
      const { value, done } = await reader.read();
      if (done) throw new Error('The stream has ended');
      text += value;
    }
  };
}
