import type { BuiltIn } from './define';
import { markGap } from './gaps';
import { definePackaged, packageNamed } from './package';

/** It answers as it does in a page that has not let its movie run scripts. */
export const externalInterfaceClass: BuiltIn = () => {
  definePackaged('external', 'ExternalInterface', {
    statics: { available: false, addCallback: () => false, call: () => null },
  });
  markGap('page', packageNamed('external'), 'ExternalInterface');
};
