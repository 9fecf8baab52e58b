import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { type Stage, libraryOf } from '../../symbols/symbol';
import { onEachStage } from '../loading/arrivals';
import { type Channel, ROOM_MS, isPlaying, webAudio } from './decoded';
import type { Mixer, Voice } from './mixer';
import type { Speaker } from './speaker';
import { StreamPace } from './stream-pace';
import { type SoundSymbol, isStream, lapOf, lengthOf } from './symbols';

/** Makes a speaker play what a mixer holds. */
export class Playback implements Extension {
  /** A voice has no channel while its sound loads, nor once that has played out. */
  private readonly playing = new Map<Voice, { channel?: Channel }>();
  private readonly streams: StreamPace;
  private readonly stopListening: () => void;
  private readonly stopLearning: () => void;

  constructor(
    private readonly mixer: Mixer,
    private readonly speaker: Speaker,
    private readonly player: BasePlayer,
  ) {
    const { movie } = mixer;
    this.streams = new StreamPace(mixer, player, audioTime);
    this.stopLearning = onEachStage(movie, (stage) => this.learn(stage));
    speaker.onChange = () => this.follow();
    this.stopListening = movie.listen({ update: () => this.follow() });
    this.follow();
  }

  pace(): boolean {
    // A stream that was left behind must go to its timeline, which would otherwise wait for it.
    this.follow();
    return this.streams.correct();
  }

  paused(): void {
    this.follow();
  }

  dispose(): void {
    this.stopListening();
    this.stopLearning();
  }

  private learn(stage: Stage): void {
    const all = soundsOf(stage).sort((a, b) => a.duration - b.duration);
    const sounds = all.map(({ source }) => [source, source] as const);
    const named = stage.sounds?.map(({ name, source }) => [name, source] as const);
    if (sounds.length === 0) return;
    playDespiteSilentSwitch();
    // The short ones must be prompt. Music for which there is no room can start a moment late.
    let room = ROOM_MS;
    const late = all.filter(({ duration }) => (room -= duration) < 0);
    const onDemand = late.flatMap(({ name, source }) => [name, source]);
    this.speaker.learn(Object.fromEntries([...sounds, ...(named ?? [])]), onDemand);
    // The click that asked for a file came before there was any sound to wake for.
    if (this.player.movie.ticks > 0 && navigator.userActivation?.hasBeenActive)
      this.speaker.wake({ type: 'click' });
  }

  private follow(): void {
    const { mixer, playing, streams } = this;
    for (const [voice, { channel }] of playing) {
      if (this.isHeard(voice) && !streams.isLeftBehind(voice)) continue;
      playing.delete(voice);
      streams.stop(voice);
      // A sound that the movie counts as over may have begun late, and is left to finish.
      if (isPlaying(channel) && (isStream(voice.cue) || !mixer.hasEnded(voice))) channel.stop();
    }
    for (const voice of mixer.voices) {
      if (playing.has(voice)) this.adjust(voice);
      else if (this.isHeard(voice) && !mixer.hasEnded(voice)) this.start(voice);
    }
  }

  /** A hidden tab holds the whole movie. Under a pause, a sound that is no stream plays out. */
  private isHeard(voice: Voice): boolean {
    const isHeld = document.hidden || (isStream(voice.cue) && !this.player.clock.isRunning);
    return this.speaker.isAudible && this.mixer.voices.has(voice) && !isHeld;
  }

  /** From where it has got to, since music may have begun before the browser allowed sound. */
  private start(voice: Voice): void {
    const { cue } = voice;
    const elapsed = this.mixer.elapsed(voice);
    const take: { channel?: Channel } = {};
    this.playing.set(voice, take);
    void this.speaker.open(cue.sound.source).then((play) => {
      if (!play || this.playing.get(voice) !== take) return;
      // A stream's timeline has gone on while it loaded.
      const position = isStream(cue) ? this.streams.start(voice) : elapsed;
      if (position >= lengthOf(cue)) return;
      const lap = lapOf(cue);
      const channel = play({
        startTime: (cue.sound.leadIn ?? 0) + (cue.from ?? 0),
        duration: lap,
        offset: position % lap,
        loop: (cue.loops ?? 1) - 1 - Math.floor(position / lap),
      });
      // The speaker hands out finished channels again.
      for (const other of this.playing.values())
        if (other.channel === channel) delete other.channel;
      take.channel = channel;
      this.adjust(voice);
    });
  }

  private adjust(voice: Voice): void {
    const channel = this.playing.get(voice)?.channel;
    if (!isPlaying(channel)) return;
    const [left, right] = this.mixer.loudnessOf(voice);
    const loudest = Math.max(left, right);
    channel.volume = loudest;
    channel.pan = loudest > 0 ? (right - left) / loudest : 0;
  }
}

function audioTime(): number {
  return (webAudio()?.context?.currentTime ?? 0) * 1000;
}

/** An iPhone's silent switch mutes Web Audio, though not a video. A page's own choice stands. */
function playDespiteSilentSwitch(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession?.type === 'auto') audioSession.type = 'playback';
}

/** Every sound that a stage exports or cues. */
export function soundsOf(stage: Stage): SoundSymbol[] {
  const cues = libraryOf(stage).flatMap((symbol) => {
    if (symbol.kind === 'button') return Object.values(symbol.sounds ?? {});
    const layers = symbol.kind === 'clip' ? symbol.layers : [];
    return layers.flatMap(({ keyframes }) => keyframes.flatMap(({ sound }) => sound ?? []));
  });
  return [...new Set([...(stage.sounds ?? []), ...cues.map(({ sound }) => sound)])];
}
