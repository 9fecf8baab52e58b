import { type Server, createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import sirv from 'sirv';

/** The built site lies beside the built command. */
export const SITE_FOLDER = path.join(__dirname, '..', 'site');

export interface SiteServer {
  /** It ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a folder's files, and nothing else, on loopback. Port 0 takes any free port. */
export async function serveSite(folder: string, port: number): Promise<SiteServer> {
  // sirv lists the folder once and answers from that list, so no address can reach outside it.
  const files = sirv(folder, {
    etag: true,
    setHeaders: (response) => response.setHeader('Cache-Control', 'no-cache'),
  });
  const server: Server = createServer((request, response) => {
    const refuse = (status: number, words: string): void => {
      response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${words}\n`);
    };
    if (request.method !== 'GET' && request.method !== 'HEAD') refuse(405, 'Method not allowed');
    else files(request, response, () => refuse(404, 'Not found'));
  });
  await new Promise<void>((resolve, reject) => {
    server.once('error', reject).listen(port, '127.0.0.1', resolve);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
