/** All that a command says goes through here, since much of it is a stranger's text. */

/** What a terminal would obey: every control character but a tab and the end of a line. */
const CONTROLS = /(?![\t\n]|\r\n)\p{Cc}/gu;

/** Spells those out as JSON does, so that JSON keeps its value. A pipe may end in a terminal too. */
export function inert(text: string): string {
  return text.replace(CONTROLS, (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** A line of the result, on standard output. */
export function print(line: string): void {
  printText(`${line}\n`);
}

/** A part of the result that has its own line ends. */
export function printText(text: string): void {
  const bytes = Buffer.from(inert(text));
  process.stdout.write(bytes.subarray(0, -1));
  // Node says nothing of a write that a full disk cuts short. The next one fails aloud.
  process.stdout.write(bytes.subarray(-1));
}

/** A line about the work, on standard error. */
export function tell(line: string): void {
  process.stderr.write(`${inert(line)}\n`);
}
