/**
 * ActionScript for the start of a prelude. It defines `expose(name, method)`, which offers a
 * function to `RuffleFrame.call`. ExternalInterface came with Flash 8, but older movies can unhide it.
 */
export const EXPOSE_PRELUDE = `
ASSetPropFlags(_global, "flash", 0, 65528);
ASSetPropFlags(_global.flash.external.ExternalInterface, null, 0, 65528);
_global.expose = function (name, method) {
  _global.flash.external.ExternalInterface.addCallback(name, null, method);
};
`;
