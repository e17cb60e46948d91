package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.ItemSpawn;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a newcomer needs to know before a round: its goal, and what the keys do. */
final class Briefing {
    private final DigCombat game;
    private final DigCombatConfig config;
    private final DigRound round;

    Briefing(DigCombat game) {
        this.game = game;
        config = game.config();
        round = game.roundDef();
    }

    /** Returns the goal, in the designer's words if there are any, and the round's hint. */
    List<String> goal() {
        List<String> lines = new ArrayList<>();
        round.properties()
                .text("goal")
                .or(() -> config.properties().text("goal"))
                .or(this::goalOfTheRules)
                .ifPresent(lines::add);
        round.properties().text("hint").ifPresent(lines::add);
        return lines;
    }

    /** Returns the keys of a player who has the keyboard to themselves. */
    List<String> controls() {
        List<String> lines = new ArrayList<>(List.of("The arrows, or W A S D, move and dig."));
        if (config.harpoon().isPresent()) {
            lines.add("Space hooks a creature. Stand still and tap it again to finish it off.");
        } else if (config.ball().isPresent()) {
            lines.add("Space throws your ball, which bounces along the tunnels.");
        } else if (!config.extensions().isEmpty()) {
            lines.add("Space is the fire button."); // A rule may give it a use.
        }
        round.objects().stream()
                .findFirst()
                .ifPresent(object ->
                        lines.add("Loose " + plural(object.kind()) + " fall when you dig under them, so step aside."));
        List<String> own = GameProperties.plainKeys(game);
        if (!own.isEmpty()) {
            lines.add(String.join("    ", own));
        }
        return lines;
    }

    private Optional<String> goalOfTheRules() {
        if (config.versus() && game.seatCount() > 1) {
            return Optional.of("Be the last player with a life.");
        }
        Set<String> ways = new LinkedHashSet<>();
        itemKinds().stream().filter(kind -> kindOf(kind).clears()).forEach(exit -> ways.add(wayOut(exit)));
        (round.clearWhen().isEmpty() ? config.clearWhen() : round.clearWhen())
                .forEach(condition -> wayOf(condition).ifPresent(ways::add));
        String clock = game.state()
                .timeLeft()
                .map(seconds -> " You have " + (int) Math.ceil(seconds) + " seconds.")
                .orElse("");
        return ways.isEmpty()
                ? Optional.empty()
                : Optional.of("To win the round, " + String.join(", or ", ways) + "." + clock);
    }

    private Optional<String> wayOf(ClearCondition condition) {
        return switch (condition) {
            case ENEMIES ->
                Optional.of("defeat every creature")
                        .filter(way ->
                                !round.enemies().isEmpty() || round.nest().isPresent());
            case CHERRIES ->
                config.cherries()
                        .filter(cherry -> itemKinds().contains(cherry.kind()))
                        .map(cherry -> "take every " + cherry.kind());
            case EXTRA -> config.extra().map(word -> "spell " + word.letters());
            case DIAMOND ->
                config.diamond()
                        .filter(diamond -> game.round() >= diamond.fromRound())
                        .map(diamond -> "find the diamond");
            case EXIT, RULE -> Optional.empty();
        };
    }

    private String wayOut(String exit) {
        int quota = kindOf(exit).requiresCount();
        String fetch = kindOf(exit)
                .requires()
                .map(key -> (quota == 1 ? "find the " + key : "collect " + quota + " " + plural(key)) + " and ")
                .orElse("");
        return fetch + "reach the " + exit;
    }

    private static String plural(String noun) {
        return noun.endsWith("s")
                ? noun
                : noun.replaceFirst("(?<=[^aeiou])y$", "ie").replaceFirst("(x|ch|sh)$", "$1e") + "s";
    }

    /** Some objects are taken as items. */
    private List<String> itemKinds() {
        return Stream.concat(
                        round.items().stream().map(ItemSpawn::kind),
                        round.objects().stream()
                                .map(object -> Objects.requireNonNull(
                                        config.objectKinds().get(object.kind())))
                                .flatMap(kind -> kind.item().stream()))
                .distinct()
                .toList();
    }

    private ItemKindDef kindOf(String item) {
        return config.itemKinds().getOrDefault(item, ItemKindDef.builder().build());
    }
}
