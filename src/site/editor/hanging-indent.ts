import { Decoration, EditorView } from '@codemirror/view';

const HANG = 4;
/** Or a deep line would have no room left on a phone. */
const DEEPEST = 12;

/** The rest of a folded line stays to the right of its start, so the code keeps its shape. */
export const hangingIndent = EditorView.decorations.compute(['doc'], ({ doc }) => {
  const lines = Array.from({ length: doc.lines }, (_, at) => doc.line(at + 1));
  return Decoration.set(
    lines.map(({ from, text }) => {
      const indent = Math.min(text.search(/[^ ]|$/) + HANG, DEEPEST);
      const style = `padding-left: calc(${indent}ch + 6px); text-indent: -${indent}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
});
