import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../src/cli/input-error';
import { type Choice, chosen } from './choice';
import type { Players } from './players';
import { projectOf } from './project';
import { percent } from './sheet';

export interface TraceOptions extends Choice {
  readonly group?: string;
  readonly out: string;
}

interface Recording {
  readonly name: string;
  readonly group: string;
  readonly frames: number;
}

/** The share of each group that must print exactly what Flash Player printed. */
const NEEDED = { timeline: 0.95, language: 0.75, display: 0.7, xml: 0.6 };

/** Gives whether every group has its share. A wrong output is kept as NAME.txt. */
export async function checkTraces(
  players: Players,
  folder: string,
  list: string,
  options: TraceOptions,
) {
  const listed: Recording[] = JSON.parse(readFileSync(list, 'utf8'));
  const inGroup = listed.filter(({ group }) => (options.group ?? group) === group);
  const names = chosen(
    inGroup.map(({ name }) => name),
    options,
  );
  const groups = new Map<string, boolean[]>();
  mkdirSync(options.out, { recursive: true });
  for (const { name, group, frames } of inGroup.filter(({ name }) => names.includes(name))) {
    const read = (file: string) => readFileSync(path.join(folder, name, file));
    const expected = read('output.txt').toString().replaceAll('\r\n', '\n');
    const { output, fault, death } = await projectOf(read('test.swf')).then(
      (files) => players.playPort(files, { frames, pictured: [] }),
      (error) => ({ output: '', fault: undefined, death: messageOf(error) }),
    );
    const isSame = output === expected;
    groups.set(group, [...(groups.get(group) ?? []), isSame]);
    const trouble = death ?? fault;
    if (!isSame) writeFileSync(path.join(options.out, `${name.replaceAll('/', '-')}.txt`), output);
    if (!isSame) console.log(`FAIL ${group} ${name}: ${whereTheyPart(output, expected)}`);
    if (trouble) console.log(`     ${name} ended badly: ${trouble}`);
  }
  const verdicts = [...groups].map(([group, results]) => {
    const passed = results.filter(Boolean).length;
    console.log(`${group}: ${passed} of ${results.length} (${percent(passed / results.length)})`);
    return passed >= (NEEDED[group] ?? 1) * results.length;
  });
  return verdicts.length > 0 && !verdicts.includes(false);
}

function whereTheyPart(output: string, expected: string): string {
  const [ours, flash] = [output.split('\n'), expected.split('\n')];
  const line = [...ours, ...flash].findIndex((_, index) => ours[index] !== flash[index]);
  const shown = (lines: string[]) => JSON.stringify(lines[line]?.slice(0, 80)) ?? 'nothing';
  return `line ${line + 1} of ${flash.length - 1} is ${shown(ours)}, and Flash has ${shown(flash)}`;
}
