export { ByteArray } from './byte-array';
export { getClassByAlias, registerClassAlias } from './class-aliases';
export { CompressionAlgorithm, Endian } from './constants';
export { IDataInput, IDataOutput, IExternalizable } from './data-streams';
export {
  getDefinitionByName,
  getQualifiedClassName,
  getQualifiedSuperclassName,
} from './definitions';
export { describeType } from './describe-type';
export { Dictionary } from './dictionary';
export { Proxy, flash_proxy } from './proxy';
export { Timer, clearInterval, clearTimeout, getTimer, setInterval, setTimeout } from './timers';
