const AA = 4.5;
/** Below this, a colour is light enough that black letters suit it better. */
const WORTH_DARKENING = 3;

const linear = (channel: number): number =>
  channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;

function contrastWithWhite(channels: readonly number[]): number {
  const [red = 0, green = 0, blue = 0] = channels.map((channel) => linear(channel / 255));
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/** Letters that read on `#rrggbb`: black on a light colour, else white, darkening it just enough. */
export function legibleOn(hex: string): { color: string; background: string } {
  let channels = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  if (contrastWithWhite(channels) < WORTH_DARKENING) return { color: '#000', background: hex };
  while (contrastWithWhite(channels) < AA)
    channels = channels.map((channel) => Math.floor(channel * 0.97));
  const digits = channels.map((channel) => channel.toString(16).padStart(2, '0'));
  return { color: '#fff', background: `#${digits.join('')}` };
}
