import { element } from '../../../runtime/player/dom';
import { encodeMatch } from '../../../game/session/link';
import { type Match, gameOf } from '../../../game/session/match';
import { LINK_PREFIX } from './address';
import { actionButton, openDialog } from './dialog';

const FILE_NAME = 'nine-stones-game.json';
const FROM_A_FILE =
  'This copy is a file, so the whole link works on this computer only. The part from # on works after the address of any copy.';

/** The turns on the board, without the undone ones. */
export function linkTo(match: Match): string {
  const page = location.href.replace(/[?#].*/, '');
  return page + LINK_PREFIX + encodeMatch({ ...match, turns: match.turns.slice(0, match.at) });
}

export function openShare(match: Match): void {
  // A puzzle is shared unsolved unless the player says otherwise, or the link would spoil it.
  const withStones = element('input', { type: 'checkbox' });
  withStones.checked = !match.puzzle;
  const choice = element('label', {}, withStones, ' With my stones');
  choice.hidden = match.at === 0;

  const field = element('input', { readonly: '', 'aria-label': 'Link to this game' });
  const said = element('span', { 'aria-live': 'polite' });
  const showLink = (): void => {
    field.value = linkTo(withStones.checked ? match : { ...match, at: 0 });
    said.textContent = '';
  };
  withStones.addEventListener('change', showLink);
  field.addEventListener('focus', () => field.select());
  showLink();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      said.textContent = 'Copied.';
    } catch {
      field.focus();
      said.textContent = 'This browser will not copy for us: the link is selected for you.';
    }
  }

  const json = encodeURIComponent(`${JSON.stringify([gameOf(match)])}\n`);
  const download = { class: 'button', download: FILE_NAME, href: `data:application/json,${json}` };
  const command = `nine-stones replay ${FILE_NAME}${match.swf === 7 ? ' --swf 7' : ''}`;
  openDialog(
    'Share',
    element(
      'p',
      {},
      `The link holds this ${match.puzzle ? 'puzzle' : 'game and its dice'}, and plays the same anywhere.`,
    ),
    field,
    ...(location.protocol === 'file:' ? [element('p', { class: 'aside' }, FROM_A_FILE)] : []),
    element('p', { class: 'row' }, actionButton('Copy link', copy, 'primary'), choice, said),
    element('a', download, 'Export as JSON'),
    element('p', { class: 'aside' }, 'For ', element('code', {}, command)),
  );
}
