/** What a project's development server does for the tools of its page. */
import { mkdirSync, writeFileSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { CATALOGUE_ROUTE, PLAYS_ROUTE, SCRIPTS_ROUTE } from '../development/routes';
import { EXPLORED, PLAYS_FOLDER, readPlayFile } from '../plays/play-file';
import { catalogueOf } from './catalogue';
import { scriptTexts } from './script-texts';

/** Gives the answer's text. What it throws is the asker's fault, and is told to them. */
type Route = (project: string, request: IncomingMessage, query: URLSearchParams) => Promise<string>;

const ROUTES: Readonly<Record<string, Route>> = {
  [CATALOGUE_ROUTE]: (project) =>
    new Promise((resolve) => resolve(JSON.stringify(catalogueOf(project)))),
  [PLAYS_ROUTE]: savePlay,
  [SCRIPTS_ROUTE]: (project) => new Promise((resolve) => resolve(scriptTexts(project))),
};
const MOST_BYTES = 20e6;

/** For webpack-dev-server's `setupMiddlewares`. They come last, after its own checks of who asks. */
export function withTools(project: string): (middlewares: unknown[]) => unknown[] {
  function tools(request: IncomingMessage, response: ServerResponse, next: () => void): void {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://localhost');
    const route = ROUTES[pathname];
    if (!route) return next();
    const answer = (status: number, body: string): void =>
      void response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(body);
    route(project, request, searchParams).then(
      (body) => answer(200, body),
      (error: Error) => answer(400, error.message),
    );
  }
  return (middlewares) => [...middlewares, tools];
}

async function savePlay(
  project: string,
  request: IncomingMessage,
  query: URLSearchParams,
): Promise<string> {
  const { method, headers } = request;
  // A browser sends another site's JSON only if we have said that it may.
  if (method !== 'POST' || headers['content-type'] !== 'application/json')
    throw new Error('a play must be posted as JSON');
  if (!(Number(headers['content-length']) <= MOST_BYTES))
    throw new Error('a play may have 20 MB at most');
  const name = (query.get('name') ?? '').trim().replace(/\s+/g, '-');
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]{0,59}$/u.test(name))
    throw new Error('give it a name of letters, digits and dashes');
  if (EXPLORED.test(name)) throw new Error('that name is kept for the plays that npm test finds');
  const [file, play] = [`${PLAYS_FOLDER}${name}.json`, await text(request)];
  readPlayFile(JSON.parse(play));
  mkdirSync(path.join(project, PLAYS_FOLDER), { recursive: true });
  try {
    writeFileSync(path.join(project, file), play, { flag: 'wx' });
  } catch (cause) {
    const isThere = (cause as NodeJS.ErrnoException).code === 'EEXIST';
    throw isThere ? new Error(`there is a ${file} already`, { cause }) : cause;
  }
  return file;
}
