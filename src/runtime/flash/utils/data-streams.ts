import * as api from '../api';
import { type Value, defineInterface, type int, type uint } from '../language';
import type { ByteArray } from './byte-array';

export interface IDataInput {
  endian: string;
  objectEncoding: uint;
  readonly bytesAvailable: uint;
  readBoolean(): boolean;
  readByte(): int;
  readUnsignedByte(): uint;
  readShort(): int;
  readUnsignedShort(): uint;
  readInt(): int;
  readUnsignedInt(): uint;
  readFloat(): number;
  readDouble(): number;
  readBytes(target: ByteArray, offset?: uint, length?: uint): void;
  readUTF(): string;
  readUTFBytes(length: uint): string;
  readMultiByte(length: uint, charSet: string): string;
  readObject(): Value;
}
export const IDataInput = defineInterface<IDataInput>(api.IDataInput);

export interface IDataOutput {
  endian: string;
  objectEncoding: uint;
  writeBoolean(value: boolean): void;
  writeByte(value: int): void;
  writeShort(value: int): void;
  writeInt(value: int): void;
  writeUnsignedInt(value: uint): void;
  writeFloat(value: number): void;
  writeDouble(value: number): void;
  writeBytes(source: ByteArray, offset?: uint, length?: uint): void;
  writeUTF(text: string): void;
  writeUTFBytes(text: string): void;
  writeMultiByte(text: string, charSet: string): void;
  writeObject(value: Value): void;
}
export const IDataOutput = defineInterface<IDataOutput>(api.IDataOutput);

export interface IExternalizable {
  readExternal(input: IDataInput): void;
  writeExternal(output: IDataOutput): void;
}
export const IExternalizable = defineInterface<IExternalizable>(api.IExternalizable);
