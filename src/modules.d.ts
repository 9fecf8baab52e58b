declare module '*.as' {
  const source: string;
  export default source;
}

declare module '*?raw' {
  const source: string;
  export default source;
}

declare module '*.css';
declare module 'easeljs/lib/easeljs.js';
declare module 'soundjs/lib/soundjs.js';
declare module 'tweenjs/lib/tweenjs.js';

declare module 'jpeg-js/lib/decoder.js' {
  export { decode as default } from 'jpeg-js';
}

declare module 'svgpath/lib/transform_parse.js' {
  export default function parseTransform(text: string): {
    toArray(): [number, number, number, number, number, number];
  };
}
