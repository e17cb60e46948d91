package dev.subsoil.examples.dig.art;

/** Gives each kind of the arcade presets one of Subsoil's own pictures. The arcade's characters are not drawn. */
final class StandIns {
    private StandIns() {}

    /** Returns the kind whose picture to draw: the stand-in, or else the kind itself. */
    static String of(String kind) {
        return switch (kind) {
            case "pooka" -> "seep";
            case "fygar" -> "arcmite";
            case "creep" -> "grub";
            case "digger" -> "borer";
            case "alphamonster" -> "warden";
            case "blue" -> "drone";
            case "apple" -> "bulb";
            case "cherry" -> "glowcap";
            case "carrot", "rutabaga" -> "shell";
            case "mushroom", "cucumber" -> "fern";
            case "eggplant", "bell-pepper" -> "ammonite";
            case "tomato", "onion" -> "trilobite";
            case "watermelon" -> "fishbone";
            case "galaxian" -> "claw";
            case "pineapple" -> "skull";
            default -> kind;
        };
    }
}
