package dev.subsoil.examples.dig.art;

/** The colours of each seat's hero. Each also wears its number, for those who see few colours. */
public enum Livery {
    AMBER(0xFFCF66, 0xC9702A),
    BLUE(0x86D0FF, 0x2A66D0),
    ROSE(0xFF9CC4, 0xC42E6E),
    GREEN(0xC0F080, 0x3E9A38);

    private static final int INK = 0x140E1C;

    private final int light;
    private final int dark;

    Livery(int light, int dark) {
        this.light = light;
        this.dark = dark;
    }

    public static Livery of(int seat) {
        return values()[seat];
    }

    /** Returns the colour for this player's words and marks. */
    public int rgb() {
        return light;
    }

    /** Draws the player's number, which counts from 1, on a disc 36 units wide. */
    public void badge(Pen pen) {
        pen.dot(0, 0, 18, INK);
        pen.dot(0, 0, 15.5, light);
        pen.text(Integer.toString(ordinal() + 1), 0, 0, 23, 0.5, INK);
    }

    /** Returns the colour of this livery that is as bright as one of the first. */
    int dye(int amber) {
        if (this == AMBER) {
            return amber;
        }
        double brightness = Rgb.green(amber);
        double shade = Rgb.green(AMBER.dark);
        return brightness < shade
                ? Rgb.times(dark, brightness / shade)
                : Rgb.mix(dark, light, (brightness - shade) / (Rgb.green(AMBER.light) - shade));
    }
}
