import { reportOn } from '../../../src/workshop/verify/report';
import type { CodePart } from '../../../src/workshop/plays/scout';

test('the report lists a long function to its end, open though another ran after it', () => {
  const file = 'stage/main.scripts.ts';
  const source = [...Array(200).fill('step();'), 'if (a < b) changed();', 'stop();'].join('\n');
  const part = (line: number, lastLine: number, order: number): CodePart => ({
    kind: 'function',
    file,
    line,
    lastLine,
    lastRun: { frame: 1, order },
  });
  const play = { seed: 0, inputs: [] };
  const difference = { play, agreed: 0, places: [], ran: [part(1, 201, 1), part(202, 202, 2)] };
  const html = reportOn(
    {
      frames: 1,
      plays: [play],
      survey: { code: [], timelines: [] },
      differences: [difference],
      accepted: [],
      unchecked: [],
    },
    { movie: 'a.swf', replay: () => '', inputFile: 'a.json', files: new Map([[file, source]]) },
  );
  const [, listing] = html.match(/<details open>[^]*?<\/details>/g)!;
  expect(listing).toContain('201  if (a &#60; b) changed();');
});
