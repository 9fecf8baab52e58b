const BAR_WIDTH = 24;
/** A log gets a line for each of this many parts. */
const LOGGED_PARTS = 10;

export interface Progress {
  update(done: number): void;
  /** Ends the bar's line, so that other output can follow. It may be called again. */
  end(): void;
}

interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** For work whose end cannot be foreseen: a line that is redrawn in a terminal, and added to a log. */
export function statusLine(out: Output = process.stderr): {
  show(text: string): void;
  end(): void;
} {
  let shown = '';
  return {
    show(text) {
      out.write(out.isTTY ? `\r${text.padEnd(shown.length)}` : `${text}\n`);
      shown = text;
    },
    end() {
      if (out.isTTY && shown) out.write('\n');
      shown = '';
    },
  };
}

/** A bar that redraws itself in a terminal, and a few plain lines anywhere else. */
export function progressBar(label: string, total: number, out: Output = process.stderr): Progress {
  const line = statusLine(out);
  let loggedParts = 0;
  const update = (done: number): void => {
    const share = total > 0 ? Math.min(1, done / total) : 1;
    if (out.isTTY) {
      const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      line.show(`${label} ${bar} ${done}/${total}`);
    } else if (Math.floor(share * LOGGED_PARTS) > loggedParts) {
      loggedParts = Math.floor(share * LOGGED_PARTS);
      line.show(`${label}: ${done}/${total}`);
    }
  };
  update(0);
  return { update, end: () => line.end() };
}
