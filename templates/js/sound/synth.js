// Turns notes into Web Audio nodes, on a live context or an offline one.

/**
 * @typedef {object} Note
 * @property {keyof typeof VOICES} voice
 * @property {number} pitch semitones above middle C
 * @property {number} at seconds after the cue starts
 * @property {number} length seconds
 * @property {number} level 0 to 1
 * @property {number} [slide] semitones to glide by
 */

const MIDDLE_C = 261.63;
const ATTACK = 0.012;
const SILENT = 0.0005;

/**
 * A voice is a few partials: [wave, multiple of the pitch, share of the level, share of the length].
 * High partials that die early are what make a tone sound struck.
 * @satisfies {Record<string, [OscillatorType | "noise", number, number, number][]>}
 */
const VOICES = {
  marimba: [
    ["sine", 1, 0.8, 1],
    ["sine", 4, 0.2, 0.3],
  ],
  bell: [
    ["sine", 1, 0.65, 1],
    ["sine", 2, 0.25, 0.7],
    ["sine", 3, 0.1, 0.4],
  ],
  reed: [["triangle", 1, 1, 1]],
  air: [["noise", 1, 1, 1]],
};

/**
 * @param {BaseAudioContext} context
 * @returns {(notes: Note[], when: number) => void} plays notes from a time on the context's clock
 */
export function createSynth(context) {
  // Cues pile up in a cascade; the limiter keeps their sum from clipping.
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 6, ratio: 20 });
  limiter.connect(new GainNode(context, { gain: 0.5 })).connect(context.destination);
  const hiss = noiseBuffer(context);

  return (notes, when) => {
    for (const { voice, pitch, at, length, level, slide = 0 } of notes) {
      for (const [wave, multiple, loudness, lasting] of VOICES[voice]) {
        const begin = when + at;
        const end = begin + ATTACK + length * lasting;
        const { source, tuned } = wave === "noise" ? noise(context, hiss) : tone(context, wave);
        tuned.frequency.setValueAtTime(hertz(pitch) * multiple, begin);
        tuned.frequency.exponentialRampToValueAtTime(hertz(pitch + slide) * multiple, end);
        tuned.connect(envelope(context, level * loudness, begin, end)).connect(limiter);
        source.start(begin);
        source.stop(end);
      }
    }
  };
}

/** @param {number} pitch */
function hertz(pitch) {
  return MIDDLE_C * 2 ** (pitch / 12);
}

/**
 * @param {BaseAudioContext} context
 * @param {number} level
 * @param {number} begin
 * @param {number} end
 */
function envelope(context, level, begin, end) {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, begin);
  node.gain.linearRampToValueAtTime(level, begin + ATTACK);
  node.gain.exponentialRampToValueAtTime(SILENT, end);
  return node;
}

/**
 * @param {BaseAudioContext} context
 * @param {OscillatorType} type
 */
function tone(context, type) {
  const source = new OscillatorNode(context, { type });
  return { source, tuned: source };
}

/**
 * @param {BaseAudioContext} context
 * @param {AudioBuffer} buffer
 */
function noise(context, buffer) {
  const source = new AudioBufferSourceNode(context, { buffer, loop: true });
  const tuned = new BiquadFilterNode(context, { type: "bandpass", Q: 0.8 });
  source.connect(tuned);
  return { source, tuned };
}

/** @param {BaseAudioContext} context */
function noiseBuffer(context) {
  const buffer = context.createBuffer(1, 2 ** 14, context.sampleRate);
  buffer.getChannelData(0).set(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1));
  return buffer;
}
