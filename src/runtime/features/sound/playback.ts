import type { BasePlayer } from '../../player/base-player';
import type { Extension } from '../../player/extension';
import { createjs } from '../../symbols/createjs';
import { type Stage, libraryOf } from '../../symbols/symbol';
import type { Mixer, Voice } from './mixer';
import type { Channel, Speaker } from './speaker';
import { type SoundSymbol, lapOf } from './symbols';

/** A stream that has drifted this many milliseconds from its timeline is brought back. */
const MAX_DRIFT = 150;

/** Makes a speaker play what a mixer holds. */
export class Playback implements Extension {
  /** A voice has no channel yet while its sound loads. */
  private readonly channels = new Map<Voice, Channel | undefined>();
  private readonly stopListening: () => void;

  constructor(
    private readonly mixer: Mixer,
    private readonly speaker: Speaker,
    private readonly player: BasePlayer,
  ) {
    const { movie } = mixer;
    const sounds = soundsOf(movie.definition).map(({ source }) => [source, source] as const);
    const named = movie.definition.sounds?.map(({ name, source }) => [name, source] as const);
    speaker.learn(Object.fromEntries([...sounds, ...(named ?? [])]));
    speaker.onChange = () => this.follow();
    this.stopListening = movie.listen({ update: () => this.follow() });
    this.follow();
  }

  paused(): void {
    this.follow();
  }

  dispose(): void {
    this.stopListening();
  }

  private follow(): void {
    const { mixer, speaker, channels } = this;
    const isHeard = (voice: Voice): boolean =>
      speaker.isAudible && mixer.voices.has(voice) && !(isStream(voice) && this.player.paused);
    for (const [voice, channel] of channels) {
      if (isHeard(voice)) continue;
      channels.delete(voice);
      // A sound that the movie counts as over may have begun late, and is left to finish.
      if (isStream(voice) || !mixer.hasEnded(voice)) channel?.stop();
    }
    for (const voice of mixer.voices) {
      const channel = channels.get(voice);
      if (channel) this.adjust(voice, channel);
      else if (!channels.has(voice) && isHeard(voice) && !mixer.hasEnded(voice)) this.start(voice);
    }
  }

  /** From where it has got to, since music may have begun before the browser allowed sound. */
  private start(voice: Voice): void {
    const { cue } = voice;
    const elapsed = this.mixer.elapsed(voice);
    this.channels.set(voice, undefined);
    void this.speaker.open(cue.sound.source).then((play) => {
      if (!play || !this.channels.has(voice) || this.channels.get(voice)) return;
      const lap = lapOf(cue);
      const loop = (cue.loops ?? 1) - 1 - Math.floor(elapsed / lap);
      const channel = play({
        startTime: (cue.sound.leadIn ?? 0) + (cue.from ?? 0),
        duration: lap,
        offset: elapsed % lap,
        loop,
      });
      // The speaker hands out finished channels again.
      for (const [other, used] of this.channels) if (used === channel) this.channels.delete(other);
      this.channels.set(voice, channel);
      this.adjust(voice, channel);
    });
  }

  private adjust(voice: Voice, channel: Channel): void {
    const [left, right] = this.mixer.loudnessOf(voice);
    const loudest = Math.max(left, right);
    channel.volume = loudest;
    channel.pan = loudest > 0 ? (right - left) / loudest : 0;
    if (!isStream(voice) || this.mixer.hasEnded(voice)) return;
    const due = this.mixer.elapsed(voice) % lapOf(voice.cue);
    if (channel.playState !== createjs.Sound.PLAY_SUCCEEDED) channel.play({ offset: due });
    else if (Math.abs(channel.position - due) > MAX_DRIFT) channel.position = due;
  }
}

function isStream({ cue }: Voice): boolean {
  return cue.sync === 'stream';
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
