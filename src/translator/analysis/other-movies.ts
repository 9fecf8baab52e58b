/**
 * What the other SWFs of a title may do to this one. Their scripts are not followed: under any name that
 * they use, they may put any value on any object, and may keep and call whatever they find.
 */
import type { Script } from '../tree';
import { textOf, walk } from '../walk';
import { apiMembers } from './flash-api';
import { lastName, nameIn, namesSetBy, prefixOf } from './name-index';
import type { Operations } from './operations';
import { ANY_TEXT, type Pattern } from './patterns';
import type { StageThings, Treatment } from './stage';

const TREATMENTS: ReadonlyMap<string, Treatment> = new Map([
  ['swapdepths', 'swapped'],
  ['duplicatemovieclip', 'copied'],
  ['removemovieclip', 'removed'],
  ['_name', 'renamed'],
  ['unloadmovie', 'emptied'],
  ['loadmovie', 'emptied'],
  ['loadclip', 'emptied'],
  ['attachmovie', 'given children'],
  ['text', 'given text'],
]);

interface Reach {
  readonly used: Set<Pattern>;
  readonly changed: Set<Pattern>;
  readonly deleted: Set<Pattern>;
}

function reachOf(scripts: readonly Script[]): Reach {
  const reach: Reach = { used: new Set(), changed: new Set(), deleted: new Set() };
  const patternIn = (node: Parameters<typeof nameIn>[0]): Pattern | undefined => {
    const name = nameIn(node);
    const start = name && lastName(prefixOf(name));
    return name && textOf(name) === undefined ? start && start + ANY_TEXT : start;
  };
  for (const script of scripts) {
    walk(script, (node) => {
      const isSetting = node.kind === 'assign' || node.kind === 'postfix';
      const changed = [...namesSetBy(node), isSetting ? patternIn(node.target) : undefined];
      // A string may come to be a name.
      if (node.kind === 'literal' && typeof node.value === 'string')
        reach.used.add(lastName(node.value));
      reach.used.add(node.kind === 'command' ? node.name : (patternIn(node) ?? ''));
      for (const name of changed) reach.changed.add(lastName(name ?? ''));
      if (node.kind === 'delete') reach.deleted.add(patternIn(node.target) ?? '');
      return true;
    });
  }
  for (const names of Object.values(reach) as Set<Pattern>[]) names.delete('');
  return reach;
}

export function admitOthers(
  operations: Operations,
  stage: StageThings,
  scripts: readonly Script[],
): void {
  const { world, fromPlayer } = operations;
  const { used, changed, deleted } = reachOf(scripts);
  const owners = world
    .cell()
    .addThing(world.anyClip)
    .addThing(world.anyObject)
    .addThing(world.global);
  const isFlashs = (name: string): boolean =>
    /^(_parent|_root|_global|prototype|__proto__)$/.test(name) ||
    apiMembers('MovieClip').get(name)?.accepts !== undefined;
  for (const name of changed)
    if (!isFlashs(name)) operations.write(owners, world.spell(name), fromPlayer);
  for (const name of deleted)
    for (const { deleted: own } of owners.things) own.add(world.spell(name));
  for (const name of used) {
    const treatment = TREATMENTS.get(name.toLowerCase());
    if (treatment)
      for (const wild of [world.anyClip, world.anyObject]) stage.treat(wild, treatment);
    if (!world.names.isAssigned(name) && !name.endsWith(ANY_TEXT)) continue;
    for (const owner of owners.things)
      owner.reader(world.spell(name)).onThing((found) => operations.handOver(found));
  }
}
