/** `x * "2"` becomes `x * 2`. Flash 4 kept every number as text. */
import { propertyName } from '../analysis/flow';
import { type NameIndex, variableName } from '../analysis/name-index';
import type { Expression, Node, Script } from '../tree';
import { textOf, walk } from '../walk';
import { literal, rewrite } from './rewrite';

const NUMERIC = /^(numberAdd|numberEquals|numberLess|[-*/%&|^]|<<|>>>?)$/;
const LATER = /^([+<>]|===?|typeof)$/;
const NUMERIC_PROPERTIES = /^_(x|y|[xy]scale|alpha|width|height|rotation|visible)$/;

/** Whether the scripts have only Flash 4's actions, none of which can tell a number from its text. */
export function isFlash4(version: number, scripts: readonly Script[]): boolean {
  let isOld = version < 5;
  for (const script of isOld ? scripts : [])
    walk(
      script,
      (node) =>
        (isOld &&= !(
          'args' in node ||
          'object' in node ||
          ('operator' in node && LATER.test(node.operator))
        )),
    );
  return isOld;
}

/** `String.fromCharCode(104, 105)` and `chr(104)`, for the letters that every code page shares. */
function spelt(node: Node, names: NameIndex): Expression | undefined {
  const isMethod =
    node.kind === 'callMethod' &&
    textOf(node.name) === 'fromCharCode' &&
    variableName(node.object) === 'String';
  const isOwn = ['String', 'fromCharCode'].every(
    (name) => !names.isAssigned(name) && !names.isParameter(name) && !names.isInstance(name),
  );
  const given =
    isMethod && isOwn
      ? node.args
      : node.kind === 'intrinsic' && node.name === 'chr'
        ? node.operands
        : [];
  const codes = given.map((code) =>
    code.kind === 'literal' && typeof code.value === 'number' ? code.value : 0,
  );
  return codes.length > 0 && codes.every((code) => code >= 32 && code < 127)
    ? literal(String.fromCharCode(...codes))
    : undefined;
}

export function convertConstants(script: Script, names: NameIndex, isOld: boolean): void {
  rewrite(script, (node) => {
    const text =
      node.kind === 'callMethod' || node.kind === 'intrinsic' ? spelt(node, names) : undefined;
    if (text) return text;
    if (node.kind === 'property') node.index = asNumber(node.index);
    if (
      isOld &&
      node.kind === 'assign' &&
      node.target.kind === 'variable' &&
      String(Number(textOf(node.value))) === textOf(node.value)
    )
      node.value = asNumber(node.value);
    if (node.kind === 'binary' && NUMERIC.test(node.operator))
      [node.left, node.right] = [asNumber(node.left), asNumber(node.right)];
    if (
      node.kind === 'assign' &&
      node.target.kind === 'property' &&
      NUMERIC_PROPERTIES.test(propertyName(node.target.index) ?? '')
    )
      node.value = asNumber(node.value);
    if (node.kind !== 'intrinsic' || !node.operands[0]) return undefined;
    const operand = /^(Number|int|random)$/.test(node.name)
      ? (node.operands[0] = asNumber(node.operands[0]))
      : node.operands[0];
    const type = operand.kind === 'literal' && typeof operand.value;
    return (node.name === 'Number' && type === 'number') ||
      (node.name === 'String' && type === 'string')
      ? operand
      : undefined;
  });
}

/** Only plain decimals, which every version reads alike. */
function asNumber(operand: Expression): Expression {
  const text = textOf(operand) ?? '';
  return /^-?(0|[1-9]\d{0,14})(\.\d{1,8})?$/.test(text) ? literal(Number(text)) : operand;
}
