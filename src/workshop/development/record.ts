import { freshSeed } from '../../rules/dice';
import { button, element } from '../../runtime/player/dom';
import { writePlayFile } from '../plays/play-file';
import { Recording } from './recording';
import { PLAYS_ROUTE } from './routes';
import type { Workbench } from './workbench';

/** A recording ends by loading the page again, which should then say what became of it. */
const LAST_WORD = 'nine-stones:recorded';

export function recordTool(bench: Workbench): HTMLElement {
  const status = element('span', { role: 'status' }, sessionStorage.getItem(LAST_WORD) ?? '');
  const tool = element('span', { class: 'workbench-tool' });
  const show = (words: string, ...controls: Node[]): void => {
    status.textContent = words;
    tool.replaceChildren(...controls, status);
  };
  sessionStorage.removeItem(LAST_WORD);

  async function record(): Promise<void> {
    show('Starting again…');
    const recording = await Recording.start((options) => bench.restart(options), freshSeed());
    const stop = button('Stop', () => offerToSave(writePlayFile(recording.stop())));
    stop.ariaPressed = 'true';
    show('Recording a play for npm test, from frame 1 and with no saved games.', stop);
  }

  function offerToSave(text: string): void {
    const name = element('input', {
      'aria-label': "The play's name",
      placeholder: 'level-2',
      required: '',
    });
    const discard = button('Discard', () => location.reload());
    const form = element(
      'form',
      { class: 'workbench-tool' },
      name,
      element('button', {}, 'Save'),
      discard,
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      save(name.value, text).catch((error: Error) => {
        const href = URL.createObjectURL(new Blob([text]));
        const link = element('a', { href, download: `${name.value}.json` }, 'Download');
        show(`Not saved: ${error.message}`, form, link);
      });
    });
    show('', form);
    name.focus();
  }

  show(
    status.textContent,
    button('Record', () => void record()),
  );
  return tool;
}

async function save(name: string, body: string): Promise<void> {
  const response = await fetch(`${PLAYS_ROUTE}?${new URLSearchParams({ name })}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
  });
  if (response.status === 404) throw new Error("this server is not the project's own");
  if (!response.ok) throw new Error(await response.text());
  sessionStorage.setItem(
    LAST_WORD,
    `Saved ${await response.text()}. Run npm test to accept what it does.`,
  );
  location.reload();
}
