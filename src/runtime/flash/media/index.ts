export { Sound, SoundChannel, SoundLoaderContext, SoundMixer } from './sound';
export { SoundTransform } from './sound-transform';
