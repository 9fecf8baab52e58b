/** Takes both players through one play, and looks at them as often as it is told to. */
import type { Rectangle } from '../../runtime/player/rectangle';
import { pngOf } from '../lockstep/picture';
import { PortError, type PortFrame } from '../lockstep/port/frame';
import { type Play, framesIn } from '../plays/input-file';
import type { Survey } from '../plays/scout';
import type { Acceptance } from './accepted';
import type { Original, Probed } from './original';
import type { Behaviour, Difference, SoundDifference } from './outcome';
import { traceDifference } from './pair';
import { marked, placesAtGrain } from './places';
import type { StartedSound } from './witness';

export interface Sides {
  readonly original: Original;
  /** It is at frame 1. */
  readonly port: PortFrame;
  readonly acceptance: Acceptance;
}

/** Each gives the next frame to look at. The last frame is always looked at. */
export interface Looks {
  /** It is told how many values the last look compared. */
  behaviour(frame: number, facts: number): number;
  picture(frame: number): number;
  /** Whether to go on past a difference in drawing, of which these symbols have been listed. */
  readonly listed?: Set<string>;
  /** Whether to go on past values that differ while the pictures agree, of which these have been told. */
  readonly told?: Set<string>;
  onFrame?(frame: number): Promise<void>;
}

export interface Comparison {
  /** The part of the play that was compared. */
  readonly play: Play;
  readonly differences: readonly Difference[];
  readonly survey: Survey;
  readonly fault: string | undefined;
  /** Whether the probe answered at every look. */
  readonly wasRead: boolean;
}

export const EVERY_FRAME: Looks = {
  behaviour: (frame) => frame + 1,
  picture: (frame) => frame + 1,
};

const NO_SURVEY: Survey = { code: [], timelines: [] };
/** In one picture, only so many of the worst places are traced to their symbols. */
const MOST_PLACES = 12;
const MOST_CHANGES = 200;
/** More values than this that differ are a play that has gone another way. */
const MOST_PASSED = 8;
/** The players round a sound's length in their own ways. */
const SOUND_TOLERANCE_MS = 1;

export async function compare(sides: Sides, planned: Play, looks: Looks): Promise<Comparison> {
  const { original, port } = sides;
  const { inputs } = planned;
  const differences: Difference[] = [];
  const agreed = { behaviour: 0, picture: 0 };
  const due = { behaviour: looks.behaviour(0, 0), picture: looks.picture(0) };
  let [given, frame, wasRead] = [0, 1, true];
  const soFar = (): Play => ({ ...planned, inputs: inputs.slice(0, given) });

  try {
    for (let isOver = false; !isOver;) {
      const from = given;
      const until = Math.min(due.behaviour, due.picture);
      while (frame < until && given < inputs.length) if (inputs[given++] === 'tick') frame++;
      const batch = inputs.slice(from, given);
      // The port plays in a process of its own meanwhile.
      const played = port.give(...batch);
      played.catch(() => undefined);
      for (const input of batch) original.give(input);
      await played;
      await looks.onFrame?.(frame);
      isOver = given === inputs.length;

      // Behaviour is compared beside every picture, so that it is never taken for drawing.
      const probed = original.read();
      wasRead &&= probed !== undefined;
      const { behaviour, facts } = await behaviourOf(sides, probed, looks.told);
      due.behaviour = looks.behaviour(frame, facts);
      if (behaviour || isOver || frame >= due.picture) {
        const shown = await picturesOf(sides);
        const found = { play: soFar(), ran: [] };
        if (behaviour ?? (!looks.listed && shown.places.length > 0)) {
          differences.push({
            ...found,
            ...behaviour,
            agreed: agreed.behaviour,
            ...shown.at(shown.places),
          });
          const { changes = [], trace, sounds = [] } = behaviour ?? {};
          const isUnseen = !trace && sounds.length + shown.places.length === 0;
          if (!looks.told || !isUnseen || looks.told.size + changes.length > MOST_PASSED) break;
          for (const { path } of changes) looks.told.add(path);
        }
        for (const [drawn, places] of await newlyDrawn(sides, shown.places, looks.listed))
          differences.push({ ...found, drawn, agreed: agreed.picture, ...shown.at(places) });
        [agreed.picture, due.picture] = [frame, looks.picture(frame)];
      }
      agreed.behaviour = frame;
    }
  } catch (error) {
    if (!(error instanceof PortError)) throw error;
    given = Math.min(given, port.inputsBegun);
    const play = soFar();
    differences.push({
      play,
      agreed: framesIn(play.inputs) - 1,
      places: [],
      stop: error.message,
      ran: [],
    });
    return { play, differences, survey: NO_SURVEY, fault: port.takeFaults()[0], wasRead };
  }

  const survey = await port.survey();
  const ran = survey.code.filter(({ kind, lastRun }) => kind !== 'branch' && lastRun);
  return {
    play: soFar(),
    differences: differences.map((one) => (one.drawn ? one : { ...one, ran })),
    survey,
    fault: port.takeFaults()[0],
    wasRead,
  };
}

/** What differs and is not accepted, and how many values were compared. */
async function behaviourOf(
  { original, port, acceptance }: Sides,
  probed: Probed | undefined,
  told: ReadonlySet<string> | undefined,
): Promise<{ behaviour?: Behaviour; facts: number }> {
  const [ours, theirs] = [port.takeTraces(), original.takeTraces()];
  const unaccepted = (lines: readonly string[]): string[] =>
    lines.filter((line) => !acceptance.covers('trace', line));
  const trace =
    traceDifference(ours, theirs) && traceDifference(unaccepted(ours), unaccepted(theirs));
  if (!probed) return { behaviour: trace && { trace }, facts: 0 };

  const testimony = await port.testify(probed.reading);
  const changes = testimony.changes
    .filter(({ path }) => !acceptance.covers('value', path) && !told?.has(path))
    .slice(0, MOST_CHANGES);
  const sounds = soundsApart(testimony.sounds, probed).filter(
    ({ name }) => !acceptance.covers('sound', name),
  );
  const isSame = !trace && changes.length + sounds.length === 0;
  return { behaviour: isSame ? undefined : { trace, changes, sounds }, facts: testimony.facts };
}

/** Ruffle does not tell a sound's name, so it is known by its length. Where that is NaN, a script started some sound or none. */
function soundsApart(ours: readonly StartedSound[], probed: Probed): SoundDifference[] {
  const theirs = probed.sounds.filter((ms) => !Number.isNaN(ms));
  let unknown = probed.sounds.length - theirs.length;
  const apart: SoundDifference[] = [];
  for (const { name, duration, isOnKeyframe } of ours) {
    if (isOnKeyframe && !probed.marksKeyframes) continue;
    const at = theirs.findIndex((other) => Math.abs(other - duration) <= SOUND_TOLERANCE_MS);
    if (at >= 0) theirs.splice(at, 1);
    else if (isOnKeyframe || unknown-- <= 0) apart.push({ name, startedIn: 'port' });
  }
  return [
    ...apart,
    ...theirs.map((ms) => ({ name: `${Math.round(ms)} ms`, startedIn: 'original' as const })),
  ];
}

interface Pictures {
  readonly places: readonly Rectangle[];
  /** Both, with these places marked. */
  at(places: readonly Rectangle[]): Pick<Difference, 'places' | 'ours' | 'theirs'>;
}

/** The project is not trusted to say what size its picture is. */
async function picturesOf({ original, port }: Sides): Promise<Pictures> {
  const { picture: theirs, grain = 1 } = original.view();
  const { width, height } = theirs;
  const ours = new ImageData((await port.pixels({ width, height })).data, width, height);
  return {
    places: placesAtGrain(ours, theirs, grain),
    at: (places) => ({
      places,
      ours: pngOf(marked(ours, places)),
      theirs: pngOf(marked(theirs, places)),
    }),
  };
}

/** The places, by the symbols drawn there that are neither listed yet nor accepted. */
async function newlyDrawn(
  { port, acceptance }: Sides,
  places: readonly Rectangle[],
  listed = new Set<string>(),
): Promise<[Difference['drawn'], Rectangle[]][]> {
  const found = new Map<string, [Difference['drawn'], Rectangle[]]>();
  const all = places.length > 0 ? await port.drawnAt(places) : [];
  for (const [at, drawn] of all.entries()) {
    const { symbol, symbols } = drawn;
    if (listed.has(symbol) || symbols.some((one) => acceptance.covers('drawing', one))) continue;
    if (!found.has(symbol) && found.size < MOST_PLACES) found.set(symbol, [drawn, []]);
    found.get(symbol)?.[1].push(places[at] as Rectangle);
  }
  for (const symbol of found.keys()) listed.add(symbol);
  return [...found.values()];
}
