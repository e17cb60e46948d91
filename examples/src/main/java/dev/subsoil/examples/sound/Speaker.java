package dev.subsoil.examples.sound;

import java.nio.ByteBuffer;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Mixes sounds to the default device on a thread of its own. With no device it is silent. */
public final class Speaker implements AutoCloseable {
    private static final int CHUNK_SAMPLES = 256;

    private static final class Playing {
        final Sound sound;
        int position;

        Playing(Sound sound) {
            this.sound = sound;
        }
    }

    private final Queue<Playing> playing = new ConcurrentLinkedQueue<>();
    private volatile boolean open = true;

    private Speaker() {}

    public static Speaker open() {
        Speaker speaker = new Speaker();
        Thread thread = new Thread(speaker::run, "speaker");
        thread.setDaemon(true);
        thread.start();
        return speaker;
    }

    /** Starts a sound over any that are playing, and returns at once. */
    public void play(Sound sound) {
        if (open) {
            playing.add(new Playing(sound));
        }
    }

    @Override
    public void close() {
        open = false;
    }

    private void run() {
        AudioFormat format = new AudioFormat(Sound.SAMPLE_RATE, 16, 1, true, true);
        try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
            line.open(format, CHUNK_SAMPLES * 12);
            line.start();
            while (open) {
                byte[] chunk = mix();
                line.write(chunk, 0, chunk.length);
            }
        } catch (LineUnavailableException | IllegalArgumentException | SecurityException noDevice) {
            close();
        }
    }

    private byte[] mix() {
        float[] sum = new float[CHUNK_SAMPLES];
        for (Playing voice : playing) {
            for (int i = 0; i < CHUNK_SAMPLES && voice.position < voice.sound.length(); i++) {
                sum[i] += voice.sound.sample(voice.position++);
            }
        }
        playing.removeIf(voice -> voice.position == voice.sound.length());
        ByteBuffer bytes = ByteBuffer.allocate(CHUNK_SAMPLES * 2);
        for (float sample : sum) {
            bytes.putShort((short) (Math.max(-1, Math.min(1, sample)) * Short.MAX_VALUE));
        }
        return bytes.array();
    }
}
