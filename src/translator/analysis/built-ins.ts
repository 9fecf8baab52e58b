/** Which of the optional built-ins a movie's scripts could reach. When in doubt, they could. */
import {
  OPTIONAL_GLOBALS,
  type OptionalBuiltIn,
} from '../../runtime/actionscript/built-ins/optional';
import type { Expression, Node, Script } from '../tree';
import { textOf, walk } from '../walk';
import { variableIn } from './bindings';
import { type NameIndex, prefixOf } from './name-index';

const BITMAP_NAMES = ['flash.display.BitmapData', 'BitmapData', 'attachBitmap', 'beginBitmapFill'];

/** The ways to one that do not go through `_global`. */
const MEMBERS: Partial<Record<OptionalBuiltIn, readonly string[]>> = {
  flashPackage: [
    'transform',
    'filters',
    'blendMode',
    'cacheAsBitmap',
    'opaqueBackground',
    'scrollRect',
    'scale9Grid',
    ...BITMAP_NAMES,
  ],
  bitmapDataClass: BITMAP_NAMES,
  soundClass: ['stopAllSounds'],
};

export function builtInsWithinReach(
  names: NameIndex,
  scripts: Iterable<Script>,
  bases: readonly unknown[],
): OptionalBuiltIn[] {
  const texts = new Set(bases.filter((base) => typeof base === 'string'));
  /** How each computed name of a variable or a global is known to start. */
  const starts = new Set(names.hasOpenGlobal ? [''] : []);
  for (const script of scripts) {
    walk(script, (node) => {
      if (node.kind === 'command') texts.add(node.name);
      if (node.kind === 'literal' && typeof node.value === 'string') texts.add(node.value);
      const name = globalNameIn(node);
      if (name && textOf(name) === undefined) starts.add(prefixOf(name).toLowerCase());
      return true;
    });
  }
  // A name may be one step of a path, but a sentence is no name.
  const steps = new Set(
    [...texts].flatMap((text) => (/\s/.test(text) ? [] : text.toLowerCase().split(/[./:]/))),
  );
  const isNamed = (name: string): boolean => steps.has(name.toLowerCase());
  const isComputed = (name: string): boolean =>
    [...starts].some((start) => start.includes('_global') || name.toLowerCase().startsWith(start));
  const isMember = (name: string): boolean =>
    isNamed(name) ||
    (names.version >= 8 && (name.includes('.') ? isComputed(name) : names.mayBeComputed(name)));
  return (Object.keys(OPTIONAL_GLOBALS) as OptionalBuiltIn[]).filter(
    (builtIn) =>
      OPTIONAL_GLOBALS[builtIn].some((name) => isNamed(name) || isComputed(name)) ||
      MEMBERS[builtIn]?.some(isMember),
  );
}

/** The name by which a node may look something up on `_global`. */
function globalNameIn(node: Node): Expression | undefined {
  if (node.kind !== 'member' && node.kind !== 'callMethod' && node.kind !== 'newMethod') {
    return variableIn(node);
  }
  const owner = 'name' in node.object ? node.object.name : undefined;
  const ownerName = typeof owner === 'object' ? textOf(owner) : owner;
  return ownerName?.toLowerCase().endsWith('_global') ? node.name : undefined;
}
