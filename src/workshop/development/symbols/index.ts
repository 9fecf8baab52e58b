/** The page that shows every symbol, picture, sound and font of a project, with its file and its uses. */
import { element } from '../../../runtime/player/dom';
import type { Stage } from '../../../runtime/symbols/symbol';
import { CATALOGUE_ROUTE, type Catalogue, type CatalogueItem } from '../routes';
import { type Asset, KINDS, kindOf, previewOf } from './previews';
import styles from './symbols.css?raw';

/** `stages` are by their folders. */
export async function showSymbols(stages: Readonly<Record<string, Stage>>): Promise<void> {
  const query = new URLSearchParams(location.search);
  const search = element('input', {
    type: 'search',
    'aria-label': 'Search',
    placeholder: 'Name, file or words',
    value: query.get('search') ?? '',
  });
  const kind = element(
    'select',
    { 'aria-label': 'Kind' },
    element('option', { value: '' }, 'All kinds'),
    ...Object.values(KINDS).map((name) => element('option', {}, name)),
  );
  kind.value = query.get('kind') ?? '';
  const status = element('span', { role: 'status' }, 'Loading…');
  const main = element('main');
  const header = element(
    'header',
    {},
    element('h1', {}, 'Symbols'),
    search,
    kind,
    status,
    element('a', { href: './' }, 'Play the movie'),
  );
  document.body.append(element('style', {}, styles), header, main);

  const response = await fetch(CATALOGUE_ROUTE);
  if (!response.ok) return status.replaceChildren(await response.text());
  for (const movie of (await response.json()) as Catalogue) {
    const stage = stages[movie.folder];
    await stage?.download?.fetch();
    if (stage) main.append(sectionOf(movie, stage));
  }

  const cards = [...main.querySelectorAll('article')];
  const filter = (): void => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const card of cards) {
      const { kind: own, words: text = '' } = card.dataset;
      card.hidden =
        (kind.value !== '' && own !== kind.value) || !words.every((word) => text.includes(word));
    }
    status.textContent = `${cards.filter(({ hidden }) => !hidden).length} of ${cards.length}`;
    // Each saved edit loads the page again, and it should still show what is being worked on.
    history.replaceState(
      null,
      '',
      `?${new URLSearchParams({ search: search.value, kind: kind.value })}${location.hash}`,
    );
  };
  header.addEventListener('input', filter);
  main.addEventListener('click', ({ target }) => {
    if (!(target instanceof HTMLAnchorElement)) return;
    search.value = kind.value = '';
    filter();
  });
  filter();
}

function sectionOf({ folder, items, unused }: Catalogue[number], stage: Stage): HTMLElement {
  const assetAt = (entry: number): Asset => stage.download?.entry(entry, {}) as Asset;
  const idOf = (entry: number): string => `${folder}${entry}`;
  const linkTo = (entry: number): HTMLElement =>
    element('a', { href: `#${idOf(entry)}` }, assetAt(entry).name);
  const inOrder = new Intl.Collator('en', { numeric: true }).compare;
  const rank = ({ entry }: CatalogueItem): number =>
    Object.values(KINDS).indexOf(kindOf(assetAt(entry)));
  const cards = items
    .toSorted((a, b) => rank(a) - rank(b) || inOrder(assetAt(a.entry).name, assetAt(b.entry).name))
    .map(({ entry, file = '', isExported, users, scripts }) => {
      const asset = assetAt(entry);
      const words = [asset.name, file, wordsIn(asset)].join(' ').toLowerCase();
      return element(
        'article',
        { id: idOf(entry), 'data-kind': kindOf(asset), 'data-words': words },
        previewOf(asset, stage),
        element('h3', {}, asset.name),
        element('p', {}, factsOf(asset, isExported)),
        element('code', {}, file),
        listed('In ', users.map(linkTo)),
        listed(
          'Named in ',
          scripts.map((script) => element('code', {}, script)),
        ),
      );
    });
  return element(
    'section',
    {},
    element('h2', {}, folder || 'The movie'),
    listed(
      'Nothing imports ',
      unused.map((file) => element('code', {}, file)),
    ),
    element('div', { class: 'cards' }, ...cards),
  );
}

function listed(start: string, items: readonly HTMLElement[]): HTMLElement | string {
  if (items.length === 0) return '';
  return element(
    'p',
    { class: 'uses' },
    start,
    ...items.flatMap((item, at) => (at > 0 ? [', ', item] : [item])),
  );
}

function factsOf(asset: Asset, isExported: boolean): string {
  const facts = [
    kindOf(asset),
    'frames' in asset && asset.frames > 1 && `${asset.frames} frames`,
    'width' in asset && `${asset.width} × ${asset.height}`,
    isExported && 'exported',
  ];
  return facts.filter(Boolean).join(' · ');
}

function wordsIn(asset: Asset): string {
  if ('runs' in asset) return asset.runs.map(({ text }) => text).join(' ');
  return 'text' in asset ? (asset.text ?? '') : '';
}
