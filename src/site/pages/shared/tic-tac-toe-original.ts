/** The SWFs that were compiled from stage/tic-tac-toe/original. */

async function bytesAt(address: URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error('A part of this page did not load. Try again.');
  return new Uint8Array(await response.arrayBuffer());
}

export function gameSwf(): Promise<Uint8Array<ArrayBuffer>> {
  return bytesAt(new URL('../../../../stage/tic-tac-toe/original/TicTacToe.swf', import.meta.url));
}

export function probeSwf(): Promise<Uint8Array<ArrayBuffer>> {
  return bytesAt(new URL('../../../../stage/tic-tac-toe/original/Probe.swf', import.meta.url));
}
