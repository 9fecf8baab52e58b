/**
 * A script's syntax tree: what its bytecode does, with control flow, registers and constant pools
 * undone. No conversion is folded in, so each operator means what its action means in the movie's
 * SWF version.
 *
 * Operands are evaluated as Flash's stack has them: in the order of the fields below, and every
 * list of arguments or elements FROM LAST TO FIRST. A node converts its operands, and looks up the
 * function that it calls, only after all of them have been evaluated.
 */

export type Primitive = string | number | boolean | null | undefined;

export interface Literal {
  kind: 'literal';
  value: Primitive;
}

/**
 * A name on the scope chain, `this` and `_root` among them, or a path such as `/hero:speed`.
 * Where `name` is no literal, the author wrote `eval` or `set`.
 */
export interface Variable {
  kind: 'variable';
  name: Expression;
}

/**
 * A register, or a temporary of the decompiler's. It starts undefined, and neither the scope chain
 * nor an inner function can see it. Its name is unique among its function's locals, but may be a
 * reserved word or the name of a `Variable`.
 */
export interface Local {
  kind: 'local';
  name: string;
}

export interface Member {
  kind: 'member';
  object: Expression;
  name: Expression;
}

/** `getProperty` and `setProperty`. An empty target is the current one. See `CLIP_PROPERTIES`. */
export interface ClipProperty {
  kind: 'property';
  target: Expression;
  index: Expression;
}

export type Place = Variable | Local | Member | ClipProperty;

export type PreloadName = 'this' | 'arguments' | 'super' | '_root' | '_parent' | '_global';

/** What the function was given in a register when it was called. No scope can shadow it. */
export interface Preloaded {
  kind: 'preloaded';
  name: PreloadName;
}

/**
 * Evaluates the target's operands, then the value, then stores it, and gives that value.
 * Bytecode spells `a.b += 1` out as `a.b = a.b + 1`, and so does the tree: see `compoundOf`.
 */
export interface Assignment {
  kind: 'assign';
  target: Place;
  value: Expression;
}

/** `i++` for its value: reads the target, runs `i = increment(i)`, and gives what it read as it was. */
export interface Postfix {
  kind: 'postfix';
  operator: 'increment' | 'decrement';
  target: Place;
}

/** `increment` is its operand as a number plus one; it stores nothing. */
export type UnaryOperator = '!' | 'typeof' | 'increment' | 'decrement';

export interface Unary {
  kind: 'unary';
  operator: UnaryOperator;
  operand: Expression;
}

/** SWF 4's own: `+`, `==` and `<` on numbers alone, and `and` and `or` with no short cut. */
type OldOperator = 'numberAdd' | 'numberEquals' | 'numberLess' | 'and' | 'or';
/** These take both operands as strings. `add` joins them. */
type StringOperator = 'add' | 'eq' | 'lt' | 'gt';
type ArithmeticOperator = '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '<<' | '>>' | '>>>';
/** Bytecode has no `!=`, `<=` or `>=`: `a >= b` is `!(a < b)`, which is true of NaN. */
type Comparison = '==' | '===' | '<' | '>' | 'instanceof';

export type BinaryOperator = OldOperator | StringOperator | ArithmeticOperator | Comparison;

export interface Binary {
  kind: 'binary';
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
}

export interface Logical {
  kind: 'logical';
  operator: '&&' | '||';
  left: Expression;
  right: Expression;
}

export interface Conditional {
  kind: 'conditional';
  test: Expression;
  then: Expression;
  otherwise: Expression;
}

/** `name(…)` or `new name(…)`: the name is looked up as a `Variable`'s is. */
export interface Call {
  kind: 'call' | 'new';
  args: Expression[];
  name: Expression;
}

/** `object.name(…)` or `new object.name(…)`. With an undefined or empty name, `object` is called. */
export interface MethodCall {
  kind: 'callMethod' | 'newMethod';
  args: Expression[];
  object: Expression;
  name: Expression;
}

export interface ArrayLiteral {
  kind: 'array';
  elements: Expression[];
}

/** Entries are evaluated first to last, then set last to first, which `for…in` shows. */
export interface ObjectLiteral {
  kind: 'object';
  entries: { name: Expression; value: Expression }[];
}

export interface Deletion {
  kind: 'delete';
  target: Variable | Member;
}

/** The functions that are actions, so that no script can replace them. */
export type IntrinsicName =
  | 'Number' // (value)
  | 'String' // (value)
  | 'int' // (value)
  | 'length' // (text)
  | 'mblength'
  | 'substring' // (text, start from 1, count)
  | 'mbsubstring'
  | 'ord' // (text)
  | 'mbord'
  | 'chr' // (code)
  | 'mbchr'
  | 'random' // (limit)
  | 'getTimer' // ()
  | 'targetPath' // (clip)
  | 'cast' // (constructor, value)
  | 'frameLoaded' // (frame from 1, or label): the test of `ifFrameLoaded`
  | 'pop'; // (): see `CommandName`

/** Unlike a call's, its operands are evaluated first to last. */
export interface Intrinsic {
  kind: 'intrinsic';
  name: IntrinsicName;
  operands: Expression[];
}

export interface Parameter {
  name: string;
  /** The `Local` that receives it. Without one it is a `Variable` of the function's scope. */
  local?: string;
}

/** What a whole script and a function have in common. */
export interface Body {
  /** Every `Local` that it uses, other than parameters. */
  locals: string[];
  body: Statement[];
}

export interface FunctionLiteral extends Body {
  kind: 'function';
  parameters: Parameter[];
  /**
   * Where both `_parent` and `_global` are preloaded and the clip has no parent, Flash skips a
   * register: `_parent` then reads as `_global`, and `_global` as undefined.
   */
  preloads: PreloadName[];
  /** Which of `this`, `arguments` and `super` the function's header suppresses. */
  suppresses: PreloadName[];
}

export type Expression =
  | Literal
  | Place
  | Preloaded
  | Assignment
  | Postfix
  | Unary
  | Binary
  | Logical
  | Conditional
  | Call
  | MethodCall
  | ArrayLiteral
  | ObjectLiteral
  | Deletion
  | Intrinsic
  | FunctionLiteral;

/** The actions that give no value. Those of the timeline act on the current target. */
export type CommandName =
  | 'play'
  | 'stop'
  | 'nextFrame'
  | 'prevFrame'
  | 'stopAllSounds'
  | 'toggleHighQuality'
  | 'stopDrag'
  | 'trace' // (value)
  | 'gotoFrame' // (literal frame from 1), and stops. Compilers follow it with `play` to play on.
  | 'gotoLabel' // (literal label, never a path or a number), and stops
  | 'gotoAndPlay' // (frame, label or "path:frame"; then, if not 0, a literal scene offset to add)
  | 'gotoAndStop'
  | 'call' // (frame, label or "path:frame")
  | 'setTarget' // (path or clip); "" goes back to the script's own clip
  | 'duplicateMovieClip' // (source, name, depth with 16384 added)
  | 'removeMovieClip' // (target)
  | 'startDrag' // ([left, top, right, bottom,] lockCenter, target)
  | 'getURL' // (url, window, literal method: "", "GET" or "POST"); also "FSCommand:…" and "_levelN"
  | 'loadMovie' // (url, target, literal method)
  | 'loadVariables' // (url, target, literal method)
  | 'extends' // (subclass, superclass)
  | 'implements' // (…interfaces, constructor)
  // Hand-written bytecode may keep values on the stack in ways that no expression does. Such a body
  // has a list of its own, which starts empty, and whose `pop` gives undefined when it is empty.
  | 'push' // (value)
  | 'pushKeys'; // (object): pushes null, then its keys, so that they pop in the order of `for…in`

/** Its operands are evaluated first to last. */
export interface Command {
  kind: 'command';
  name: CommandName;
  operands: Expression[];
}

export interface ExpressionStatement {
  kind: 'expression';
  expression: Expression;
}

/** `var`, which takes effect when it runs. With no value it leaves an existing variable alone. */
export interface Declaration {
  kind: 'var';
  name: Expression;
  value?: Expression;
}

/** Defines the name as `var` would, when it runs: compilers have already hoisted it. */
export interface FunctionDeclaration {
  kind: 'functionDeclaration';
  name: string;
  function: FunctionLiteral;
}

export interface If {
  kind: 'if';
  test: Expression;
  then: Statement[];
  otherwise: Statement[];
}

/** A statement has a label only where some `break` or `continue` names it. */
interface Labelled {
  label?: string;
}

/** A `while` loop, or with `init` or `update` a `for` loop. With no test it is endless. */
export interface Loop extends Labelled {
  kind: 'loop';
  init?: Declaration | ExpressionStatement;
  test?: Expression;
  update: Expression[];
  body: Statement[];
}

export interface DoWhile extends Labelled {
  kind: 'doWhile';
  body: Statement[];
  test: Expression;
}

/** The keys are listed once, before the first pass. `declares` is `for (var key in …)`. */
export interface ForIn extends Labelled {
  kind: 'forIn';
  object: Expression;
  key: Variable | Local;
  declares: boolean;
  body: Statement[];
}

/** As JavaScript's, with ActionScript's `===`. The case with no test is the default. */
export interface Switch extends Labelled {
  kind: 'switch';
  value: Expression;
  cases: { test?: Expression; body: Statement[] }[];
}

/** Something to `break` out of, for a forward jump that no other statement expresses. */
export interface Block extends Labelled {
  kind: 'block';
  body: Statement[];
}

/** Means what it does in JavaScript, with a label or without. */
export interface Jump {
  kind: 'break' | 'continue';
  label?: string;
}

export interface Exit {
  kind: 'return' | 'throw';
  value: Expression;
}

export interface Try {
  kind: 'try';
  body: Statement[];
  /** A `Variable` here always has a literal name. */
  handler?: { caught: Variable | Local; body: Statement[] };
  finalizer?: Statement[];
}

/** The body is skipped if the object is undefined or null. */
export interface With {
  kind: 'with';
  object: Expression;
  body: Statement[];
}

/** Just `setTarget(target)`, the body, then `setTarget("")`. Nothing jumps out of the body. */
export interface TellTarget {
  kind: 'tellTarget';
  target: Expression;
  body: Statement[];
}

export type Statement =
  | ExpressionStatement
  | Command
  | Declaration
  | FunctionDeclaration
  | If
  | Loop
  | DoWhile
  | ForIn
  | Switch
  | Block
  | Jump
  | Exit
  | Try
  | With
  | TellTarget;

/** A frame script, an init action, or the handler of a button or a clip event. */
export interface Script extends Body {
  kind: 'script';
}

export type Node = Script | Statement | Expression;

/** The properties that `ClipProperty` numbers, in order. */
export const CLIP_PROPERTIES = [
  '_x',
  '_y',
  '_xscale',
  '_yscale',
  '_currentframe',
  '_totalframes',
  '_alpha',
  '_visible',
  '_width',
  '_height',
  '_rotation',
  '_target',
  '_framesloaded',
  '_name',
  '_droptarget',
  '_url',
  '_highquality',
  '_focusrect',
  '_soundbuftime',
  '_quality',
  '_xmouse',
  '_ymouse',
] as const;
