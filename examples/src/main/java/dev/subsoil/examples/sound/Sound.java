package dev.subsoil.examples.sound;

import java.util.Arrays;
import java.util.Random;

/** A short run of notes. */
public final class Sound {
    static final int SAMPLE_RATE = 22_050;

    /** The shape of a note's wave. */
    public enum Voice {
        /** A sine with an octave above it that dies away, like struck glass. */
        BELL,
        /** A soft triangle. */
        REED,
        /** A sine with strong harmonics. */
        BRASS,
        /** Noise, darker at a lower pitch. */
        GRIT
    }

    private final float[] samples;

    private Sound(float[] samples) {
        this.samples = samples;
    }

    public static Sound rest(double seconds) {
        return new Sound(new float[(int) (seconds * SAMPLE_RATE)]);
    }

    /** Makes notes of equal length. Pitches are MIDI numbers: 60 is middle C, and 12 more is an octave up. */
    public static Sound notes(Voice voice, double secondsEach, int... pitches) {
        Sound all = rest(0);
        for (int pitch : pitches) {
            all = all.then(slide(voice, secondsEach, pitch, pitch));
        }
        return all;
    }

    /** Makes one note that glides between two pitches. */
    public static Sound slide(Voice voice, double seconds, double fromPitch, double toPitch) {
        Sound sound = rest(seconds);
        Random noise = new Random(1);
        double phase = 0;
        double grain = 0;
        for (int i = 0; i < sound.samples.length; i++) {
            double progress = (double) i / sound.samples.length;
            phase += 440 * Math.pow(2, (fromPitch + (toPitch - fromPitch) * progress - 69) / 12) / SAMPLE_RATE;
            if (phase >= 1) {
                phase -= 1;
                grain = noise.nextDouble() * 2 - 1;
            }
            double angle = 2 * Math.PI * phase;
            double wave = switch (voice) {
                case BELL -> (Math.sin(angle) + 0.4 * Math.sin(2 * angle)) * (1 - progress) * (1 - progress);
                case REED -> 4 * Math.abs(phase - 0.5) - 1;
                case BRASS -> 0.6 * Math.sin(angle) + 0.4 * Math.sin(2 * angle) + 0.25 * Math.sin(3 * angle);
                case GRIT -> grain * (1 - progress);
            };
            double fade = Math.min(1, Math.min(i, sound.samples.length - i) / (0.005 * SAMPLE_RATE)); // No clicks.
            sound.samples[i] = (float) (0.2 * wave * fade);
        }
        return sound;
    }

    public Sound then(Sound next) {
        float[] joined = Arrays.copyOf(samples, samples.length + next.samples.length);
        System.arraycopy(next.samples, 0, joined, samples.length, next.samples.length);
        return new Sound(joined);
    }

    /** Returns this sound at a fraction of its loudness. */
    public Sound quieter(double fraction) {
        float[] scaled = samples.clone();
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] *= (float) fraction;
        }
        return new Sound(scaled);
    }

    int length() {
        return samples.length;
    }

    float sample(int index) {
        return samples[index];
    }
}
