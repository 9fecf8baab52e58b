import { SOUNDS } from '../../../../assets/sounds';
import { wavDataUri } from '../../../../assets/synth';
import { watch } from '../../../support/play-page';
import { openHostPage } from '../../../support/player-page';
import { useSite } from '../../../support/site';

const site = useSite();
const HOST = '<div id="host" style="width:200px"></div>';
const DATA_URI = wavDataUri(SOUNDS.winsound());
const WAV = Buffer.from(DATA_URI.split(',')[1], 'base64');

const soundsStarted = (page, count) =>
  page.waitForFunction((count) => window['seen'].sounds.length === count, count);

test.each(['mouse', 'finger'])('the very first press of a %s is heard', async (hand) => {
  // Started by the page itself: a script that the test runs there would count as a gesture.
  const start = `<script>onload = () => playButtonMovie({ sounds: { click: '${DATA_URI}' } })</script>`;
  const page = await openHostPage(site, HOST + start, { prepare: watch, hasTouch: true });
  if (hand === 'mouse') await page.mouse.click(50, 50);
  else await page.touchscreen.tap(50, 50);
  await soundsStarted(page, 1);
});

test('a sound plays whatever its address looks like', async () => {
  const page = await openHostPage(site, HOST, { prepare: watch });
  await page.route('**/sounds/**', (route) => route.fulfill({ body: WAV }));
  const names = await page.evaluate(async (dataUri) => {
    const sounds = {
      blob: URL.createObjectURL(await (await fetch(dataUri)).blob()),
      bare: 'sounds/click',
      upper: 'sounds/CLICK.WAV',
      query: 'sounds/get.php?id=5',
      untyped: dataUri.replace('audio/wav', 'application/octet-stream'),
    };
    window['playButtonMovie']({ sounds });
    return Object.keys(sounds);
  }, DATA_URI);
  await page.mouse.click(150, 50);
  for (const [index, name] of names.entries()) {
    await page.evaluate((name) => window['player'].movie.startSound(name), name);
    await soundsStarted(page, index + 1);
  }
});

test('a sound that is missing or stalls silences no other, and is asked for again', async () => {
  const page = await openHostPage(site, HOST, { prepare: watch });
  await page.route('**/stalls.wav', () => undefined);
  await page.route('**/late.wav', (route) => route.fulfill({ body: WAV }));
  await page.route('**/late.wav', (route) => route.fulfill({ status: 404 }), { times: 1 });
  const sounds = { late: 'late.wav', stalls: 'stalls.wav', click: DATA_URI };
  await page.evaluate((sounds) => window['playButtonMovie']({ sounds }), sounds);
  await Promise.all([page.waitForEvent('console'), page.mouse.click(50, 50)]);
  await soundsStarted(page, 1);
  await page.evaluate(() => window['player'].movie.startSound('late'));
  await soundsStarted(page, 2);
  expect(site.console.splice(0)).toEqual([expect.stringContaining('404')]);
});

test('long music is decoded when it is wanted, and again if other music has taken its room', async () => {
  const page = await openHostPage(site, HOST, { prepare: watch });
  const asked: string[] = [];
  const silence = wavDataUri({ rate: 3000, samples: new Int16Array(125 * 3000) });
  const music = Buffer.from(silence.split(',')[1], 'base64');
  await page.route('**/*.wav', (route) => {
    asked.push(route.request().url().split('/').at(-1));
    return route.fulfill({ body: asked.at(-1) === 'click.wav' ? WAV : music });
  });
  await page.evaluate(() => {
    const { Movie, Player, stillClip, sounds: feature } = window['nine'];
    const sound = (name, duration) => ({ name, source: `${name}.wav`, duration });
    const sounds = [sound('day', 125_000), sound('night', 125_000), sound('click', 1300)];
    const stage = { width: 200, height: 100, frameRate: 12, background: '#ffffff', sounds };
    const movie = new Movie({ ...stage, root: stillClip('root', {}), features: [feature] });
    window['player'] = new Player(document.getElementById('host'), movie);
  });
  await Promise.all([page.waitForResponse('**/click.wav'), page.mouse.click(50, 50)]);
  expect(asked).toEqual(['click.wav']);
  for (const [index, name] of ['day', 'day', 'night', 'day'].entries()) {
    await page.evaluate((name) => {
      const { speaker } = window['player'];
      speaker.muted = true;
      speaker.muted = false;
      speaker.play(name);
    }, name);
    await soundsStarted(page, index + 1);
  }
  expect(asked.slice(1)).toEqual(['day.wav', 'night.wav', 'day.wav']);
});
