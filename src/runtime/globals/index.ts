/**
 * Flash's globals, for a project's scripts to import. Each is that of the movie whose script is
 * running, so use them inside functions. The one thing that works as a module loads is `extends`.
 */
import { globalsOfRunningMovie, standIn } from '../actionscript/imported-globals';
import { onRealmChange } from '../actionscript/realm';
import type { Value } from '../actionscript/value';
import type * as display from './display';
import type * as language from './language';
import type * as player from './player';

export type { AnyClip, Bounds, ColorTerms, Frame, Placed, Target, TextExtent } from './display';
export type { Callable, FlashArray, FlashObject, Numeric } from './language';
export type { Attributes } from './player';

export type Button = display.Button;
export type Color = display.Color;
export type Date = language.Date;
export type Error = language.Error;
export type LoadVars = player.LoadVars;
export type MovieClip = display.MovieClip;
export type SharedObject = player.SharedObject;
export type Sound = player.Sound;
export type TextField = display.TextField;
export type TextFormat = display.TextFormat;
export type XML = player.XML;
export type XMLNode = player.XMLNode;

/** A project adds `root` and `global` to this, to give `_root` and `_global` their types. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Project {}

export let _root: Project extends { root: infer Root } ? Root : display.AnyClip;
export let _global: Project extends { global: infer Global } ? Global : Value;

export let Array: language.ArrayClass = standIn('Array');
export let Boolean: language.BooleanClass = standIn('Boolean');
export let Button: display.ButtonClass = standIn('Button');
export let Color: display.ColorClass = standIn('Color');
export let Date: language.DateClass = standIn('Date');
export let Error: language.ErrorClass = standIn('Error');
/** @since 6 */
export let Function: language.FunctionClass = standIn('Function');
export let LoadVars: player.LoadVarsClass = standIn('LoadVars');
export let MovieClip: display.MovieClipClass = standIn('MovieClip');
export let Number: language.NumberClass = standIn('Number');
export let Object: language.ObjectClass = standIn('Object');
export let SharedObject: player.SharedObjectClass = standIn('SharedObject');
export let Sound: player.SoundClass = standIn('Sound');
export let String: language.StringClass = standIn('String');
export let TextField: display.TextFieldClass = standIn('TextField');
export let TextFormat: display.TextFormatClass = standIn('TextFormat');
export let XML: player.XMLClass = standIn('XML');
export let XMLNode: player.XMLNodeClass = standIn('XMLNode');

export let AsBroadcaster: language.AsBroadcasterObject;
export let Key: player.KeyObject;
export let Math: language.MathObject;
export let Mouse: player.MouseObject;
export let Selection: player.SelectionObject;
export let Stage: player.StageObject;

export let Accessibility: Value;
export let ContextMenu: Value;
export let ContextMenuItem: Value;
export let LocalConnection: Value;
export let MovieClipLoader: Value;
export let NetConnection: Value;
export let NetStream: Value;
export let PrintJob: Value;
export let System: Value;
export let XMLSocket: Value;
/** @since 8 */
export let flash: Value;

export let parseInt: (text: unknown, radix?: number) => number;
export let parseFloat: (text: unknown) => number;
export let isNaN: (value: unknown) => boolean;
export let isFinite: (value: unknown) => boolean;
export let escape: (text: unknown) => string;
export let unescape: (text: unknown) => string;
/** It takes a function, or an object and the name of its method; then the delay and any arguments. */
export let setInterval: (target: object, ...rest: unknown[]) => number;
export let setTimeout: (target: object, ...rest: unknown[]) => number;
export let clearInterval: (id: unknown) => void;
export let clearTimeout: (id: unknown) => void;
export let updateAfterEvent: () => void;
export let ASSetPropFlags: (target: unknown, names: unknown, set: number, clear?: unknown) => void;
export let ASnative: (table: number, index: number) => Value;

/* eslint-disable @typescript-eslint/no-unsafe-assignment -- the declarations above give the types */
onRealmChange(() => {
  // prettier-ignore
  ({
    _root, _global, Array, Boolean, Button, Color, Date, Error, Function, LoadVars, MovieClip, Number,
    Object, SharedObject, Sound, String, TextField, TextFormat, XML, XMLNode, AsBroadcaster, Key, Math,
    Mouse, Selection, Stage, Accessibility, ContextMenu, ContextMenuItem, LocalConnection,
    MovieClipLoader, NetConnection, NetStream, PrintJob, System, XMLSocket, flash, parseInt,
    parseFloat, isNaN, isFinite, escape, unescape, setInterval, setTimeout, clearInterval, clearTimeout,
    updateAfterEvent, ASSetPropFlags, ASnative,
  } = globalsOfRunningMovie());
});
