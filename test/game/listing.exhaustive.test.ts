import { readMoveListing } from '../../src/game/compare/beetle-swf';
import { ListingError } from '../../src/game/listing';

test.each(['{', '\n;{', 'a ', ' ', '“', '// }\n{', '/*', '} ', 'if ', '\xa0', 'a'])(
  'a megabyte of %j is refused, and does not hang',
  (unit) => {
    const text = `_root.a = = ${unit.repeat(1_000_000 / unit.length)};`;
    expect(() => readMoveListing(text)).toThrow(ListingError);
  },
);
