import { byId } from '../../../runtime/player/dom';
import type { Report } from '../../../workshop/project/report';

const FIRST_UNICODE_VERSION = 6;

/** Those of Windows, on which nearly all old movies were made, by their names in a TextDecoder. */
const CODE_PAGES = {
  'windows-1252': 'Western',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1257': 'Baltic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gbk: 'Simplified Chinese',
  big5: 'Traditional Chinese',
  'euc-kr': 'Korean',
  macintosh: 'Western, on a Mac',
  'utf-8': 'Unicode',
};

/** The choice of how an old movie's text is read. */
export class CodePageChoice {
  private readonly menu = byId('encoding', HTMLSelectElement);

  constructor(onChoice: (encoding: string) => void) {
    const { menu } = this;
    for (const [name, script] of Object.entries(CODE_PAGES)) {
      menu.add(new Option(`${script} (${name})`, name));
    }
    menu.addEventListener('change', () => onChoice(menu.value));
  }

  show({ swfVersion, encoding }: Report): void {
    byId('code-page').hidden = swfVersion >= FIRST_UNICODE_VERSION;
    this.menu.value = encoding;
  }
}
