// The package offers its source as its types, and that does not pass our checks. See tsconfig.json.

/** Takes a whole .lzma file. */
export function decompress(data: Uint8Array): Uint8Array;
