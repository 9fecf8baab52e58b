import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

export const RIGHT_CAPSTONE = readFileSync(
  `${__dirname}/../course/capstone/stored-answer.txt`,
  'utf8',
);

/** A hand-in's text, written without the product's help. Every answer claims a tick. */
export function handIn(name: string, answers: Record<string, string>, fields = {}) {
  const entries = Object.entries(answers).map(([id, code]) => [id, { code, passed: true }]);
  const head = { format: 'nine-stones hand-in', version: 1, name, saved: '2030-01-31T09:00:00Z' };
  return JSON.stringify({ ...head, answers: Object.fromEntries(entries), ...fields }, null, 2);
}

export const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

export function givenFile(path: string, content: string | Buffer) {
  const bytes = new Uint8Array(Buffer.from(content));
  return { path, size: bytes.length, bytes: async () => bytes };
}
