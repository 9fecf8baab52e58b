/** The names that Flash has taken before a movie has any of its own. */
import { FIXED_NAMES } from '../../runtime/actionscript/realm';
import { CLIP_PROPERTIES } from '../tree';
import { API_GLOBALS, API_MEMBER_NAMES } from './flash-api';

export function words(text: string): ReadonlySet<string> {
  return new Set(text.trim().split(/\s+/));
}

/** Those that the API does not declare are looked up as the script runs. */
export const GLOBALS = words(`
  ${[...API_GLOBALS].filter((name) => !name.startsWith('_')).join(' ')}
  TextSnapshot Video trace ASSetNative ASSetNativeAccessor ASconstructor NaN Infinity`);

export const STAGE_PROPERTIES: ReadonlySet<string> = new Set(CLIP_PROPERTIES);

/** Members of built-in objects, whose spelling wins where names ignore case. Constants are left out. */
export const MEMBERS = words(`
  ${[...FIXED_NAMES, ...API_MEMBER_NAMES].filter((name) => /^[_a-z]/.test(name)).join(' ')}
  arguments super matrixType capabilities version os language caption visible onMouseWheel onResize`);

/** Built-in functions that change nothing, so that it matters not when or whether they run. */
export const QUIET_FUNCTIONS =
  /^((get|is|has|to|parse[IF]|char|subs)\w*|abs|a?sin|a?cos|a?tan2?|exp|log|sqrt|round|floor|ceil|min|max|pow|(un)?escape|valueOf|fromCharCode|concat|(lastI|i)ndexOf|slice|split|join|hitTest|[A-Z]\w*)$/;
