"""Every cue, rendered offline by Chromium and measured."""

from pathlib import Path

import pytest

from tests.browser.server import serving

SOUND = Path(__file__).parents[2] / "templates" / "js" / "sound"

# `events` are [seconds, event]. Chromium's limiter opens slowly at first, so cues start after 1 s.
RENDER = """async events => {
    const { CUES } = await import("./cues.js");
    const { createSynth } = await import("./synth.js");
    const rate = 48000;
    const context = new OfflineAudioContext(1, 5 * rate, rate);
    const play = createSynth(context);
    for (const [at, event] of events) play(CUES[event.type](event), 1 + at);
    const samples = (await context.startRendering()).getChannelData(0);
    const loudest = part => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    const onset = samples.findIndex(sample => Math.abs(sample) > 1e-4);
    const tone = samples.slice(onset + 0.05 * rate, onset + 0.15 * rate);
    return {
        peak: loudest(samples),
        first_millisecond: loudest(samples.slice(onset, onset + rate / 1000)),
        tail: loudest(samples.slice(-rate / 2)),
        hertz: 10 * tone.filter((sample, i) => sample > 0 && tone[i - 1] <= 0).length,
    };
}"""

FIGURES = {"length": 16, "combo": 5, "seconds": 1, "star": 3, "depth": 10}


@pytest.fixture(scope="module")
def studio(chromium):
    with serving(SOUND) as url, chromium.new_page() as page:
        page.goto(url)
        yield page


@pytest.fixture(scope="module")
def events(studio):
    names = studio.evaluate("import('./cues.js').then(({CUES}) => Object.keys(CUES))")
    assert {"match", "bonus", "miss", "countdown", "star", "won", "lost"} <= set(names)
    return [{"type": name, **figures} for name in names for figures in ({}, FIGURES)]


def test_each_cue_is_audible_starts_softly_and_dies_away(studio, events):
    for event in events:
        sound = studio.evaluate(RENDER, [[0, event]])
        assert 0.03 < sound["peak"] < 0.7, event
        assert sound["first_millisecond"] < sound["peak"] / 4, event
        assert sound["tail"] < 1e-4, event


def test_nothing_clips_even_with_every_cue_at_once(studio, events):
    assert studio.evaluate(RENDER, [[0, event] for event in events])["peak"] < 1


def test_the_pitch_climbs_with_the_chain(studio):
    chain = [[[0, {"type": "select", "length": length}]] for length in range(1, 9)]
    pitches = [studio.evaluate(RENDER, events)["hertz"] for events in chain]
    assert pitches == sorted(set(pitches))
