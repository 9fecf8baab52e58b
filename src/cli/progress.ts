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

/** A bar that redraws itself in a terminal, and a few plain lines anywhere else. */
export function progressBar(label: string, total: number, out: Output = process.stderr): Progress {
  let isLineOpen = false;
  let loggedParts = 0;
  const update = (done: number): void => {
    const share = total > 0 ? Math.min(1, done / total) : 1;
    if (out.isTTY) {
      const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
      out.write(`\r${label} ${bar} ${done}/${total}`);
      isLineOpen = true;
    } else if (Math.floor(share * LOGGED_PARTS) > loggedParts) {
      loggedParts = Math.floor(share * LOGGED_PARTS);
      out.write(`${label}: ${done}/${total}\n`);
    }
  };
  update(0);
  return {
    update,
    end() {
      if (isLineOpen) out.write('\n');
      isLineOpen = false;
    },
  };
}
