/**
 * The built-ins of the ActionScript 2.0 language reference, by the path to their owner. It says what
 * Flash has, and nothing of what we have.
 *
 * Left out is what is only a variable, in Flash too, until something looks at it: event handlers,
 * `tabIndex` and its like, `hitArea`, `trackAsMenu`, `menu` and a SharedObject's `data`.
 */
type Reference = Readonly<Record<string, string>>;

export const GLOBAL = '_global';
export const ARRAY = 'Array.prototype';
export const BUTTON = 'Button.prototype';
export const CLIP = 'MovieClip.prototype';
export const FIELD = 'TextField.prototype';

const PLACED = `_x _y _xscale _yscale _alpha _visible _width _height _rotation _target _name _url
  _parent _xmouse _ymouse _quality _highquality _soundbuftime getDepth`;
const LISTENED_TO = 'addListener removeListener';
const LOADED =
  'load send sendAndLoad addRequestHeader getBytesLoaded getBytesTotal contentType loaded';
const DATE_PARTS = 'FullYear Month Date Hours Minutes Seconds Milliseconds'.split(' ');
const DATE_METHODS = ['get', 'set', 'getUTC', 'setUTC'].flatMap((verb) =>
  DATE_PARTS.map((part) => verb + part),
);

export const IN_EVERY_VERSION: Reference = {
  _global: `Accessibility Array AsBroadcaster Boolean Button Camera Color ContextMenu ContextMenuItem
    CustomActions Date Error Function Key LoadVars LocalConnection Math Microphone Mouse MovieClip
    MovieClipLoader NetConnection NetStream Number Object PrintJob Selection SharedObject Sound Stage
    String System TextField TextFormat TextSnapshot Video XML XMLNode XMLSocket XMLUI MMExecute
    clearInterval clearTimeout escape isFinite isNaN parseFloat parseInt setInterval setTimeout
    showRedrawRegions unescape updateAfterEvent Infinity NaN`,
  Array: 'CASEINSENSITIVE DESCENDING NUMERIC RETURNINDEXEDARRAY UNIQUESORT',
  'Array.prototype': `length concat join pop push reverse shift slice sort sortOn splice toString unshift`,
  AsBroadcaster: `initialize broadcastMessage ${LISTENED_TO}`,
  'Boolean.prototype': 'toString valueOf',
  'Button.prototype': `${PLACED} _focusrect enabled useHandCursor`,
  'Color.prototype': 'getRGB getTransform setRGB setTransform',
  Date: 'UTC',
  'Date.prototype': `${DATE_METHODS.join(' ')} getDay getUTCDay getTime setTime getTimezoneOffset
    getYear getUTCYear setYear toString valueOf`,
  'Error.prototype': 'message name toString',
  'Function.prototype': 'apply call',
  Key: `BACKSPACE CAPSLOCK CONTROL DELETEKEY DOWN END ENTER ESCAPE HOME INSERT LEFT PGDN PGUP RIGHT
    SHIFT SPACE TAB UP getAscii getCode isAccessible isDown isToggled _listeners ${LISTENED_TO}`,
  'LoadVars.prototype': `${LOADED} decode toString`,
  'LocalConnection.prototype': 'close connect domain send',
  Math: `E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2 abs acos asin atan atan2 ceil cos exp floor log max
    min pow random round sin sqrt tan`,
  Mouse: `hide show ${LISTENED_TO}`,
  'MovieClip.prototype': `${PLACED} _currentframe _droptarget _focusrect _framesloaded _lockroot
    _totalframes enabled useHandCursor attachAudio attachMovie beginFill beginGradientFill clear
    createEmptyMovieClip createTextField curveTo duplicateMovieClip endFill getBounds getBytesLoaded
    getBytesTotal getInstanceAtDepth getNextHighestDepth getSWFVersion getTextSnapshot getURL
    globalToLocal gotoAndPlay gotoAndStop hitTest lineStyle lineTo loadMovie loadVariables
    localToGlobal moveTo nextFrame play prevFrame removeMovieClip setMask startDrag stop stopDrag
    swapDepths unloadMovie`,
  Number: 'MAX_VALUE MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY',
  'Number.prototype': 'toString valueOf',
  Object: 'registerClass',
  'Object.prototype': `addProperty constructor hasOwnProperty isPropertyEnumerable isPrototypeOf
    toString unwatch valueOf watch`,
  Selection: `getBeginIndex getCaretIndex getEndIndex getFocus setFocus setSelection ${LISTENED_TO}`,
  SharedObject: 'getLocal getRemote',
  'SharedObject.prototype': 'clear close connect flush getSize send setFps',
  'Sound.prototype': `attachSound checkPolicyFile duration getBytesLoaded getBytesTotal getPan
    getTransform getVolume id3 loadSound position setPan setTransform setVolume start stop`,
  Stage: `align displayState fullScreenSourceRect height scaleMode showMenu width ${LISTENED_TO}`,
  String: 'fromCharCode',
  'String.prototype': `length charAt charCodeAt concat indexOf lastIndexOf slice split substr substring
    toLowerCase toString toUpperCase valueOf`,
  System: 'capabilities security IME exactSettings setClipboard showSettings useCodepage',
  'System.capabilities': `avHardwareDisable hasAccessibility hasAudio hasAudioEncoder hasEmbeddedVideo
    hasIME hasMP3 hasPrinting hasScreenBroadcast hasScreenPlayback hasStreamingAudio hasStreamingVideo
    hasVideoEncoder isDebugger language localFileReadDisable manufacturer os pixelAspectRatio
    playerType screenColor screenDPI screenResolutionX screenResolutionY serverString version
    windowlessDisable`,
  'System.security': 'allowDomain allowInsecureDomain loadPolicyFile sandboxType',
  TextField: 'StyleSheet getFontList',
  'TextField.prototype': `${PLACED} autoSize background backgroundColor border borderColor
    bottomScroll condenseWhite embedFonts hscroll html htmlText length maxChars maxhscroll maxscroll
    mouseWheelEnabled multiline password restrict scroll selectable styleSheet text textColor
    textHeight textWidth type variable wordWrap getNewTextFormat getTextFormat removeTextField
    replaceSel replaceText setNewTextFormat setTextFormat ${LISTENED_TO}`,
  'TextField.StyleSheet.prototype': 'clear getStyle getStyleNames load parseCSS setStyle transform',
  'TextFormat.prototype': `align blockIndent bold bullet color font indent italic kerning leading
    leftMargin letterSpacing rightMargin size tabStops target underline url getTextExtent`,
  'XML.prototype': `${LOADED} createElement createTextNode docTypeDecl idMap ignoreWhite parseXML
    status xmlDecl`,
  'XMLNode.prototype': `attributes childNodes firstChild lastChild localName namespaceURI nextSibling
    nodeName nodeType nodeValue parentNode prefix previousSibling appendChild cloneNode
    getNamespaceForPrefix getPrefixForNamespace hasChildNodes insertBefore removeNode toString`,
};

/** Flash hides these from older movies, in which the names are free. */
export const SINCE_SWF_8: Reference = {
  'Button.prototype': 'blendMode cacheAsBitmap filters scale9Grid',
  'MovieClip.prototype': `attachBitmap beginBitmapFill blendMode cacheAsBitmap filters forceSmoothing
    getRect lineGradientStyle opaqueBackground scale9Grid scrollRect transform`,
  'TextField.prototype': 'antiAliasType filters gridFitType sharpness thickness',
  'flash.display': 'BitmapData',
  'flash.external': 'ExternalInterface',
  'flash.filters': `BevelFilter BitmapFilter BlurFilter ColorMatrixFilter ConvolutionFilter
    DisplacementMapFilter DropShadowFilter GlowFilter GradientBevelFilter GradientGlowFilter`,
  'flash.geom': 'ColorTransform Matrix Point Rectangle Transform',
  'flash.geom.ColorTransform.prototype': `alphaMultiplier alphaOffset blueMultiplier blueOffset
    greenMultiplier greenOffset redMultiplier redOffset rgb concat toString`,
  'flash.geom.Matrix.prototype': `a b c d tx ty clone concat createBox createGradientBox
    deltaTransformPoint identity invert rotate scale toString transformPoint translate`,
  'flash.geom.Point': 'distance interpolate polar',
  'flash.geom.Point.prototype': 'length x y add clone equals normalize offset subtract toString',
  'flash.geom.Rectangle.prototype': `bottom bottomRight height left right size top topLeft width x y
    clone contains containsPoint containsRectangle equals inflate inflatePoint intersection intersects
    isEmpty offset offsetPoint setEmpty toString union`,
  'flash.geom.Transform.prototype': `colorTransform concatenatedColorTransform concatenatedMatrix
    matrix pixelBounds`,
  'flash.net': 'FileReference FileReferenceList',
  'flash.text': 'TextRenderer',
};
