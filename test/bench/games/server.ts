import { once } from 'node:events';
import { readFileSync, statSync } from 'node:fs';
import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { PEERS } from '../folders';
import { packed } from './project';

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.wasm': 'application/wasm' };
/** Whatever address a movie names, it reaches only this server. */
const POLICY = `default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'; form-action 'none'`;

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/** Serves a folder gzipped, as any host would. `warm` packs files beforehand, so that no visit waits for that. */
export async function serve(folder = PEERS) {
  const answers = new Map<string, { body: Uint8Array; headers: Record<string, string> }>();
  function answerWith(file: string) {
    if (answers.has(file)) return answers.get(file);
    const plain = readFileSync(file);
    const body = packed(plain);
    const headers = {
      'Content-Type': TYPES[path.extname(file)] ?? 'application/octet-stream',
      'Content-Length': String(body.length),
      'Content-Security-Policy': POLICY,
      ...(body !== plain && { 'Content-Encoding': 'gzip' }),
    };
    return answers.set(file, { body, headers }).get(file);
  }
  const server = createServer((request, response) => {
    const file = path.join(folder, new URL(request.url, 'http://localhost').pathname);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return response.writeHead(404).end();
    const { body, headers } = answerWith(file);
    response.writeHead(200, headers).end(body);
  });
  return {
    url: `http://127.0.0.1:${await listen(server)}/`,
    warm: (files: string[]) => files.forEach(answerWith),
    close: () => void server.close(),
  };
}
