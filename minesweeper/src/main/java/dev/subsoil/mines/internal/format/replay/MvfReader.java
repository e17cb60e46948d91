package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.internal.format.bytes.ByteReader;
import dev.subsoil.mines.internal.format.bytes.MineList;
import dev.subsoil.mines.internal.format.layout.MbfLayout;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.MouseGame;
import dev.subsoil.mines.internal.format.mouse.MousePlayer;
import dev.subsoil.mines.internal.format.mouse.MousePlayer.Button;
import dev.subsoil.mines.internal.format.mouse.PointerTrack;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * The binary MVF replay of Minesweeper Clone, of any release. It holds samples of the pointer and its buttons, and the
 * events are the differences between them.
 */
public final class MvfReader {
    private static final String NAME = "MVF";
    private static final String SIGNATURE = "\u0011Minesweeper Clone";

    /** Where the header's line of copyright ends, in the last digit of a year that tells the release. */
    private static final int YEAR_AT = 27;

    private static final int FIELDS_OF_097 = 74;
    private static final int FIELDS_OF_2006 = 71;
    private static final int FIELDS_OF_BLANK_HEADER = 7;
    private static final int CHECKSUM_BYTES = 32;

    /** Releases from 2006 on measure the pointer from this far outside the board. */
    private static final int MARGIN_OF_2006 = 32;

    private static final int EARLY_SAMPLE_BYTES = 8;
    private static final int EARLY_NAME_BYTES = 100;

    /** How far from the end of the file the time is: before 0.76, in 0.76, and from 0.8 to 0.96. */
    private static final int TAIL_WITHOUT_NAME = 13;

    private static final int TAIL_OF_076 = 113;
    private static final int TAIL_OF_08 = 125;

    private final byte[] bytes;
    private final ByteReader in;
    private final Claims claims = new Claims("Minesweeper Clone");
    private boolean leftWasDown;
    private boolean rightWasDown;
    private boolean middleWasDown;

    private MvfReader(byte[] bytes) {
        this.bytes = bytes;
        this.in = new ByteReader(bytes, NAME);
    }

    public static MouseGame read(byte[] bytes) {
        MvfReader file = new MvfReader(bytes);
        if (hasBlankHeader(bytes)) {
            return file.readFields(FIELDS_OF_BLANK_HEADER);
        }
        return hasSignature(bytes) ? file.readWithHeader() : file.readEarlyRelease();
    }

    public static boolean resembles(byte[] bytes) {
        return hasSignature(bytes) || hasBlankHeader(bytes) || resemblesEarlyRelease(bytes);
    }

    private static boolean hasSignature(byte[] bytes) {
        return bytes.length >= SIGNATURE.length()
                && new String(bytes, 0, SIGNATURE.length(), StandardCharsets.ISO_8859_1).equals(SIGNATURE);
    }

    /** An altered 0.97 starts with two zeros, and has a month and a day where its fields begin. */
    private static boolean hasBlankHeader(byte[] bytes) {
        int month = FIELDS_OF_BLANK_HEADER;
        return bytes.length > month + 1
                && bytes[0] == 0
                && bytes[1] == 0
                && (bytes[month] >= 1 && bytes[month] <= 12)
                && (bytes[month + 1] >= 1 && bytes[month + 1] <= 31);
    }

    /** Before 0.97 a replay was the MBF layout of a ranked size, with the samples after it. */
    private static boolean resemblesEarlyRelease(byte[] bytes) {
        return MbfLayout.resembles(bytes)
                && ((bytes[0] == 8 && bytes[1] == 8) || ((bytes[0] == 16 || bytes[0] == 30) && bytes[1] == 16))
                && bytes.length >= MbfLayout.declaredLength(bytes) + 2 + EARLY_SAMPLE_BYTES + TAIL_WITHOUT_NAME;
    }

    private MouseGame readWithHeader() {
        in.skip(YEAR_AT);
        int year = in.u8();
        if (year < '5' || year > '8') {
            throw in.error("the release is unknown; 0.97 and those of 2006 and 2007 can be read");
        } else if (year == '8') {
            claims.mode = Mode.SEEN_BEFORE; // An altered 0.97, which replays known boards whatever its mode says.
        }
        return readFields(year == '6' || year == '7' ? FIELDS_OF_2006 : FIELDS_OF_097);
    }

    private MouseGame readFields(int start) {
        boolean from2006 = start == FIELDS_OF_2006;
        in.skip(start - in.position() + 7L + 1); // The date, and the level.
        readMode();
        claims.millis = from2006 ? in.unsigned(3) : readSecondsAndHundredths(in);
        if (!from2006) {
            long bbbv = in.u16();
            claims.bbbv = bbbv;
            claims.result(in.u16() == bbbv);
            in.skip(3 * 2L); // Counts of clicks, by rules of Clone's own.
        }
        boolean marks = in.u8() != 0;
        MousePlayer player = player(MineList.COLUMN_FIRST_FROM_1.readWithSize(in), marks);
        in.enter("the player's name");
        claims.player(in.take(in.u8()), false);
        in.enter("the samples");
        readShuffledSamples(player, from2006);
        in.enter("the checksum");
        in.skip(CHECKSUM_BYTES);
        return player.finish(claims);
    }

    private void readMode() {
        int number = in.u8();
        switch (number) {
            case 0, 1 -> {}
            case 2 -> claims.mode = claims.mode == Mode.CLASSIC ? Mode.DENSITY : claims.mode;
            case 3 -> claims.mode = Mode.SEEN_BEFORE;
            case 4 -> claims.mode = Mode.CHEAT;
            default -> throw in.error(number + " is not a mode; it must be 1 to 4");
        }
    }

    private static long readSecondsAndHundredths(ByteReader from) {
        return 1000L * from.u16() + 10L * from.u8();
    }

    private static MousePlayer player(Board board, boolean marks) {
        return new MousePlayer(board.withQuestionMarks(marks), PointerTrack.CLASSIC_CELL_PIXELS, NAME);
    }

    private void readShuffledSamples(MousePlayer player, boolean from2006) {
        MvfShuffle shuffle = new MvfShuffle(in.u16(), from2006 ? 6 : 5);
        for (long left = in.unsigned(3); left > 0; left--) {
            long sample = shuffle.read(in);
            long millis = from2006 ? bits(sample, 25, 22) : 1000 * bits(sample, 28, 10) + 10 * bits(sample, 21, 7);
            if (from2006) {
                player.moveTo(millis, bits(sample, 14, 11) - MARGIN_OF_2006, bits(sample, 3, 11) - MARGIN_OF_2006);
            } else {
                player.moveTo(millis, bits(sample, 12, 9), bits(sample, 3, 9));
            }
            setButtons(player, (sample & 4) != 0, (sample & 1) != 0, (sample & 2) != 0);
            claims.millisFromPress = millis;
        }
    }

    private static long bits(long sample, int lowest, int count) {
        return (sample >>> lowest) & ((1L << count) - 1);
    }

    private MouseGame readEarlyRelease() {
        Board board = MineList.COLUMN_FIRST_FROM_0.readWithSize(in);
        in.enter("the samples");
        MousePlayer player = player(board, in.u8() != 0);
        in.skip(1);
        int tail = earlyTailLength();
        ByteReader samples = in.section("the samples", Math.max(0, in.remaining() - tail));
        in.enter("the time");
        long stated = readSecondsAndHundredths(in);
        claims.millis = stated;
        claims.player(in.take(tail == TAIL_WITHOUT_NAME ? 0 : EARLY_NAME_BYTES), false);
        readEarlySamples(samples, stated, player);
        if (!player.isOver()) {
            // Nothing else marks the end of such a file.
            throw new InvalidDataException(
                    NAME, "the samples end before the board is won or lost, so the file is cut short or altered");
        }
        return player.finish(claims);
    }

    /** The checksum is digits up to 0.76, which brought in a name that is padded with spaces. */
    private int earlyTailLength() {
        if (!isDigitFromEnd(1) && !isDigitFromEnd(22)) {
            return TAIL_OF_08;
        }
        int start = Math.max(0, bytes.length - TAIL_WITHOUT_NAME);
        boolean padded = Arrays.equals(Arrays.copyOfRange(bytes, start, start + 3), new byte[] {' ', ' ', ' '});
        return padded ? TAIL_OF_076 : TAIL_WITHOUT_NAME;
    }

    private boolean isDigitFromEnd(int distance) {
        int at = bytes.length - distance;
        return at >= 0 && bytes[at] >= '0' && bytes[at] <= '9';
    }

    /** There is no count of samples: what follows the last one is out of order in time. */
    private void readEarlySamples(ByteReader samples, long stated, MousePlayer player) {
        long last = 0;
        while (samples.remaining() >= EARLY_SAMPLE_BYTES) {
            long millis = 1000L * samples.u8() + 10L * samples.u8();
            if (millis < last || millis > stated) {
                break;
            }
            last = millis;
            int buttons = samples.u8();
            player.moveTo(millis, samples.u16(), samples.u16());
            samples.skip(1);
            setButtons(player, (buttons & 1) != 0, (buttons & 4) != 0, (buttons & 2) != 0);
        }
        setButtons(player, false, false, false);
        claims.millisFromPress = last;
    }

    private void setButtons(MousePlayer player, boolean left, boolean right, boolean middle) {
        pressIf(left && !leftWasDown, Button.LEFT, player);
        pressIf(right && !rightWasDown, Button.RIGHT, player);
        pressIf(middle && !middleWasDown, Button.MIDDLE, player);
        releaseIf(!left && leftWasDown, Button.LEFT, player);
        releaseIf(!right && rightWasDown, Button.RIGHT, player);
        releaseIf(!middle && middleWasDown, Button.MIDDLE, player);
        leftWasDown = left;
        rightWasDown = right;
        middleWasDown = middle;
    }

    private static void pressIf(boolean wentDown, Button button, MousePlayer player) {
        if (wentDown) {
            player.press(button);
        }
    }

    private static void releaseIf(boolean cameUp, Button button, MousePlayer player) {
        if (cameUp) {
            player.release(button);
        }
    }
}
