package dev.subsoil.examples.dig.window;

import static dev.subsoil.examples.sound.Sound.Voice.BELL;
import static dev.subsoil.examples.sound.Sound.Voice.BRASS;
import static dev.subsoil.examples.sound.Sound.Voice.GRIT;
import static dev.subsoil.examples.sound.Sound.Voice.REED;
import static dev.subsoil.examples.sound.Sound.notes;
import static dev.subsoil.examples.sound.Sound.slide;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.examples.dig.view.Gauges;
import dev.subsoil.examples.sound.Sound;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The sound of each event: glassy chimes in open fourths and fifths, and the grinding of stone. */
final class DigSounds {
    private static final int[] RISING = {74, 76, 79, 81, 83, 86, 88, 91};
    private static final int LEAST_TREASURE = 500;

    private final Map<DigEventKind, Sound> fixed = new EnumMap<>(DigEventKind.class);
    private final List<Sound> ladder =
            Arrays.stream(RISING).mapToObj(pitch -> notes(BELL, 0.22, pitch)).toList();

    private final Sound tick = notes(BELL, 0.05, 96).quieter(0.8);
    private final Sound clink = notes(BELL, 0.06, 91, 98).quieter(0.7);
    private final Sound jingle = notes(BELL, 0.05, 98, 93, 100, 95).then(notes(BELL, 0.4, 103));
    private final Sound powerUp = slide(REED, 0.25, 62, 86).then(notes(BELL, 0.3, 93));
    private long secondsLeft;

    DigSounds() {
        for (DigEventKind kind : DigEventKind.values()) {
            fixed.put(kind, compose(kind));
        }
    }

    /** Each coat of salt, and each item of a streak, rings one note higher. */
    Sound of(DigEvent event, DigCombatConfig config) {
        if (event instanceof DigEvent.Pump pump) {
            return rung(pump.stage() * 2 - 1);
        } else if (event instanceof DigEvent.Cherry item) {
            return rung(item.streak());
        } else if (event instanceof DigEvent.Bonus bonus && config.itemKinds().containsKey(bonus.what())) {
            return taking(bonus.what(), config);
        }
        return Objects.requireNonNull(fixed.get(event.kind()));
    }

    /** Returns a tick for each of the clock's last seconds, and else silence. Call it once a frame. */
    Optional<Sound> ofClock(DigState state) {
        long before = secondsLeft;
        secondsLeft = (long) Math.ceil(state.timeLeft().orElse(0.0));
        return secondsLeft == before - 1 && secondsLeft <= Gauges.LOW_SECONDS && secondsLeft > 0
                ? Optional.of(tick)
                : Optional.empty();
    }

    /** An item sounds like what it does. */
    private Sound taking(String item, DigCombatConfig config) {
        ItemKindDef kind = Objects.requireNonNull(config.itemKinds().get(item));
        if (kind.effect().isPresent()) {
            return powerUp;
        }
        boolean isKey = config.itemKinds().values().stream()
                .anyMatch(other -> other.requires().equals(Optional.of(item)) && other.requiresCount() == 1);
        return isKey
                ? jingle
                : kind.score() < LEAST_TREASURE ? clink : Objects.requireNonNull(fixed.get(DigEventKind.BONUS));
    }

    private Sound rung(int count) {
        return ladder.get(Math.max(0, Math.min(ladder.size(), count) - 1));
    }

    private static Sound compose(DigEventKind kind) {
        return switch (kind) {
            case ROUND_START, CONTINUE -> notes(BELL, 0.24, 50, 57, 64).then(notes(BELL, 0.8, 71));
            case PLAYING -> notes(BELL, 0.3, 81).quieter(0.6);
            case DIG -> slide(GRIT, 0.09, 84, 72).quieter(0.35);
            case HARPOON -> slide(GRIT, 0.16, 118, 100).quieter(0.45);
            case HIT -> notes(BELL, 0.2, 74);
            case POP -> slide(GRIT, 0.07, 125, 120).then(notes(BELL, 0.045, 103, 96, 101, 93, 98));
            case DEFLATE -> slide(BELL, 0.15, 72, 67).quieter(0.4);
            case GHOST -> slide(REED, 0.5, 43, 36).quieter(0.6);
            case MATERIALISE -> slide(BELL, 0.12, 55, 70).quieter(0.6);
            case WINDUP -> slide(BRASS, 0.45, 38, 62).quieter(0.4);
            case FIRE -> slide(GRIT, 0.4, 108, 92).quieter(0.8);
            case WOBBLE -> notes(GRIT, 0.09, 62, 58, 62, 58).quieter(0.6);
            case FALL -> slide(GRIT, 0.3, 80, 64).quieter(0.5);
            case LAND -> slide(BELL, 0.25, 45, 28).quieter(1.6);
            case BREAK, EAT -> notes(GRIT, 0.06, 96, 86, 78);
            case CRUSH -> slide(GRIT, 0.3, 72, 48).quieter(1.4);
            case THROW -> slide(REED, 0.1, 64, 76).quieter(0.6);
            case BOUNCE -> notes(BELL, 0.04, 67).quieter(0.35);
            case CATCH_BALL -> notes(BELL, 0.07, 69, 76).quieter(0.7);
            case BALL_KILL, KILL -> slide(GRIT, 0.1, 100, 80).then(notes(BELL, 0.1, 79, 86));
            case VEGETABLE, DIAMOND -> notes(BELL, 0.12, 93, 86, 98).quieter(0.7);
            case BONUS, LETTER -> notes(BELL, 0.08, 79, 86, 84).then(notes(BELL, 0.4, 91));
            case FOOD -> slide(REED, 0.5, 74, 50).then(notes(BELL, 0.4, 62));
            case OPEN -> notes(GRIT, 0.07, 66, 70, 66, 70, 66, 70).quieter(0.5);
            case SPEND -> notes(BELL, 0.06, 98, 91, 86).quieter(0.7);
            case STUN -> notes(BRASS, 0.06, 67).then(slide(BELL, 0.3, 86, 84));
            case EFFECT_END -> slide(REED, 0.3, 81, 62).quieter(0.6);
            case THAW -> slide(REED, 0.35, 50, 69).quieter(0.7);
            case SPAWN, TRANSFORM -> notes(BRASS, 0.05, 43, 45, 43).quieter(0.4);
            case ALPHA -> notes(REED, 0.06, 81, 83, 81, 83, 88).quieter(0.5);
            case SPEED_UP, ESCAPE -> notes(BRASS, 0.09, 57, 63, 57, 63).quieter(0.5);
            case DEATH ->
                slide(GRIT, 0.2, 95, 70).then(notes(BELL, 0.3, 58, 51)).then(notes(BELL, 0.7, 45));
            case EXTRA_LIFE -> notes(BELL, 0.09, 74, 81, 88, 83, 90).then(notes(BELL, 0.5, 95));
            case CLEAR ->
                Sound.rest(0.3).then(notes(BELL, 0.15, 62, 69, 76, 73)).then(notes(BELL, 0.8, 80));
            case DROP_IN, RESPAWN -> notes(BELL, 0.08, 69, 76, 81);
            case DROP_OUT -> notes(BELL, 0.08, 81, 76, 69).quieter(0.6);
            case KNOCKOUT -> notes(BRASS, 0.08, 55, 62, 67);
            case GAME_OVER -> notes(BELL, 0.5, 64, 57, 59).then(notes(BELL, 1.4, 50));
            default -> Sound.rest(0);
        };
    }
}
