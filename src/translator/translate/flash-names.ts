/** The names that Flash and JavaScript have taken before a movie has any of its own. */
import { FIXED_NAMES } from '../../runtime/actionscript/realm';
import { CLIP_PROPERTIES } from '../tree';

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** What every movie has on `_global` and can count on, so that it needs no `?.`. */
export const CORE_GLOBALS = words(`
  Object Array String Number Boolean Math Date MovieClip Key Mouse Stage
  parseInt parseFloat isNaN isFinite escape unescape ASSetPropFlags`);

export const GLOBALS = words(`
  ${[...CORE_GLOBALS].join(' ')} Function Error Button AsBroadcaster TextField TextFormat TextSnapshot
  Selection Color Sound System SharedObject ContextMenu ContextMenuItem XML XMLNode XMLSocket LoadVars
  LocalConnection MovieClipLoader NetConnection NetStream Video Camera Microphone PrintJob
  Accessibility flash setInterval clearInterval setTimeout clearTimeout updateAfterEvent trace
  ASnative ASSetNative ASSetNativeAccessor NaN Infinity`);

export const STAGE_PROPERTIES: ReadonlySet<string> = new Set(CLIP_PROPERTIES);

/** The methods that a clip has in every SWF version. */
export const CLIP_METHODS = words(`
  play stop nextFrame prevFrame gotoAndPlay gotoAndStop attachMovie duplicateMovieClip swapDepths
  removeMovieClip localToGlobal globalToLocal hitTest getBounds getBytesLoaded getBytesTotal`);

export const MATH_FUNCTIONS = words(`
  abs sin cos tan exp log sqrt round floor ceil atan asin acos min max atan2 pow random`);
export const MATH_CONSTANTS = words('PI E SQRT2 SQRT1_2 LN2 LN10 LOG2E LOG10E');

/** Built-in functions and methods that change nothing, so that it matters not when or whether they run. */
export const QUIET_FUNCTIONS = words(`
  ${[...MATH_FUNCTIONS].filter((name) => name !== 'random').join(' ')}
  parseInt parseFloat isNaN isFinite escape unescape Number String Boolean Array Object Date Color
  TextFormat toString valueOf charAt charCodeAt fromCharCode concat indexOf lastIndexOf slice substr
  substring split join toUpperCase toLowerCase hitTest getBounds getDepth getNextHighestDepth isDown
  getInstanceAtDepth getBytesLoaded getBytesTotal getCode getAscii getRGB getTransform getTextFormat
  getTextExtent getFocus getVolume getPan getTime getFullYear getMonth getDate getHours getMinutes
  getSeconds hasOwnProperty`);

/** Members of built-in objects that are no functions. */
export const FIELDS = words(`
  ${CLIP_PROPERTIES.join(' ')} _root _parent _global _level0 prototype length message name _listeners
  enabled useHandCursor hitArea trackAsMenu tabIndex tabEnabled tabChildren focusEnabled _lockroot menu
  filters blendMode transform cacheAsBitmap scrollRect scale9Grid xMin xMax yMin yMax x y
  text htmlText html variable type autoSize border borderColor background backgroundColor textColor
  textWidth textHeight embedFonts multiline wordWrap password selectable maxChars restrict scroll
  maxscroll hscroll maxhscroll bottomScroll condenseWhite font size color bold italic underline align url
  target leftMargin rightMargin indent blockIndent leading bullet tabStops ascent descent
  ra rb ga gb ba bb aa ab matrixType position duration width height scaleMode showMenu capabilities
  version os language data loaded status attributes childNodes firstChild lastChild nextSibling
  previousSibling parentNode nodeName nodeType nodeValue ignoreWhite caption visible`);

/** Members of built-in objects. Scripts are not alone in giving these their values. */
export const MEMBERS = words(`
  ${[...FIXED_NAMES, ...FIELDS, ...CLIP_METHODS, ...MATH_FUNCTIONS].join(' ')}
  ${[...QUIET_FUNCTIONS].filter((name) => !GLOBALS.has(name)).join(' ')}
  arguments super watch unwatch addProperty isPrototypeOf isPropertyEnumerable registerClass call apply
  push pop shift unshift splice sort sortOn reverse addListener removeListener broadcastMessage
  createEmptyMovieClip createTextField setMask startDrag stopDrag getURL loadMovie unloadMovie
  loadVariables getSWFVersion getRect clear moveTo lineTo curveTo lineStyle beginFill beginGradientFill
  endFill attachBitmap setTextFormat setNewTextFormat getNewTextFormat removeTextField replaceSel
  setFocus setSelection setRGB setTransform attachSound loadSound start setVolume setPan hide show
  getLocal flush load send sendAndLoad
  onLoad onUnload onEnterFrame onData onPress onRelease onReleaseOutside onRollOver onRollOut onDragOver
  onDragOut onMouseDown onMouseUp onMouseMove onMouseWheel onKeyDown onKeyUp onSetFocus onKillFocus
  onChanged onScroller onResize onSoundComplete`);

/**
 * What JavaScript's own strings, numbers and booleans answer to. Such a member is never read from a
 * value that may be one of those: it would be the page's.
 */
export const PRIMITIVE_MEMBERS = words(`
  anchor at big blink bold charAt charCodeAt codePointAt concat endsWith fixed fontcolor fontsize
  includes indexOf isWellFormed italics lastIndexOf link localeCompare match matchAll normalize padEnd
  padStart repeat replace replaceAll search slice small split startsWith strike sub substr substring sup
  toLocaleLowerCase toLocaleUpperCase toLowerCase toUpperCase toWellFormed trim trimEnd trimLeft
  trimRight trimStart toExponential toFixed toPrecision toString toLocaleString valueOf constructor
  hasOwnProperty isPrototypeOf propertyIsEnumerable __proto__ __defineGetter__ __defineSetter__
  __lookupGetter__ __lookupSetter__`);

export const RESERVED_WORDS = words(`
  arguments await break case catch class const continue debugger default delete do else enum eval export
  extends false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof undefined var void while
  with yield async of globalThis require exports`);
