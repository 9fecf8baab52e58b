import { transform } from 'sucrase';

/** TypeScript as JavaScript that takes `exports` and `require`. Every line keeps its number. */
export function toCommonJs(source: string): string {
  return transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true })
    .code;
}
