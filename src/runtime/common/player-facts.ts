/** The last Flash Player, as Ruffle names it on every machine. */
export const VERSION = 'LNX 32,0,0,0';

/** What a movie is told of its player. */
export const CAPABILITIES = {
  version: VERSION,
  manufacturer: 'Adobe Linux',
  os: 'Linux',
  language: 'en',
  playerType: 'PlugIn',
  serverString: `A=t&SA=t&MP3=t&V=${encodeURIComponent(VERSION)}&L=en&PT=PlugIn`,
  screenResolutionX: 1920,
  screenResolutionY: 1080,
  screenDPI: 72,
  screenColor: 'color',
  pixelAspectRatio: 1,
  hasAudio: true,
  hasStreamingAudio: true,
  hasMP3: true,
  hasIME: true,
  hasStreamingVideo: false,
  hasEmbeddedVideo: false,
  hasAudioEncoder: false,
  hasVideoEncoder: false,
  hasAccessibility: false,
  hasPrinting: false,
  hasScreenBroadcast: false,
  hasScreenPlayback: false,
  windowlessDisable: false,
  isDebugger: false,
  avHardwareDisable: true,
  localFileReadDisable: true,
};
