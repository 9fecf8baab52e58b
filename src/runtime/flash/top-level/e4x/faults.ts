import { TypeError, numbered } from '../../language';

/** Flash's own words, with `%1` and `%2` for the details. */
const TEXTS = {
  1083: 'The prefix "%1" for element "%2" is not bound.',
  1085: 'The element type "%1" must be terminated by the matching end-tag "</%1>".',
  1086: 'The %1 method only works on lists containing one item.',
  1087: 'Assignment to indexed XML is not allowed.',
  1088: 'The markup in the document following the root element must be well-formed.',
  1089: 'Assignment to lists with more than one item is not supported.',
  1090: 'XML parser failure: element is malformed.',
  1091: 'XML parser failure: Unterminated CDATA section.',
  1093: 'XML parser failure: Unterminated DOCTYPE declaration.',
  1094: 'XML parser failure: Unterminated comment.',
  1097: 'XML parser failure: Unterminated processing instruction.',
  1104: 'Attribute "%1" was already specified for element "%2".',
  1117: 'Invalid XML name: %1.',
  1118: 'Illegal cyclical loop between nodes.',
  1123: 'Filter operator not supported on type %1.',
};

export function fault(id: keyof typeof TEXTS, ...details: string[]): Error {
  const text = TEXTS[id].replace(/%(\d)/g, (_, at: string) => details[Number(at) - 1] ?? '');
  return numbered(TypeError, id, text);
}
