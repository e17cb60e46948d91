package dev.subsoil.dig;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.CRC32;

/**
 * One game as a release played it.
 *
 * @param name what a failure calls it
 * @param trusted the config as a server would give it: a preset by its name, or else empty, for the replay's own
 * @param replay the whole game
 * @param saveStep the step after which it was saved
 * @param save that save
 * @param future what a host saw from the save on, as {@link #futureOf} sums it up
 */
record CorpusCase(String name, String trusted, String replay, int saveStep, String save, List<String> future) {
    static final ObjectMapper MAPPER = new ObjectMapper();
    static final List<DigRule> RULES = List.of(new ChaosRule("chaos"), new ChaosRule("havoc"), new DrunkRule());
    private static final int STEPS_AN_ENTRY = 150;

    /** Plays on, and gives for each stretch the step, the checksum, and a digest of the events, state and field. */
    static List<String> futureOf(DigCombat game, List<DigInput> inputs) {
        List<String> future = new ArrayList<>();
        CRC32 seen = new CRC32();
        for (int i = 1; i <= inputs.size(); i++) {
            game.step(inputs.get(i - 1));
            for (DigEvent event : game.drain()) {
                seen.update(DigJson.write(event).getBytes(UTF_8));
            }
            if (i % STEPS_AN_ENTRY == 0 || i == inputs.size()) {
                seen.update(DigJson.write(game.state()).getBytes(UTF_8));
                seen.update(game.field().toText().getBytes(UTF_8));
                game.field().items().forEach(item -> seen.update((item.id() + item.kind()).getBytes(UTF_8)));
                future.add(game.stepCount() + " " + Long.toHexString(game.checksum()) + " " + seen.getValue());
            }
        }
        return future;
    }

    /** Lists what a save has: each key that is set, and each word that a key has, as {@code state.nest.food=out}. */
    static Set<String> factsOf(String save) {
        try {
            JsonNode json = MAPPER.readTree(save);
            Set<String> facts = new TreeSet<>();
            collect("state", json.get("state"), facts);
            collect("field", json.get("field"), facts);
            collect("opened", json.path("opened"), facts);
            return facts;
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void collect(String path, JsonNode node, Set<String> facts) {
        if (node.isObject()) {
            node.properties().forEach(entry -> collect(path + "." + entry.getKey(), entry.getValue(), facts));
        } else if (node.isArray()) {
            node.forEach(element -> collect(path, element, facts));
        } else if (node.isTextual() && path.matches(".*(phase|status|food|role|origin|exit|By|Cause|weapon)")) {
            facts.add(path + "=" + node.asText());
        } else if (node.isTextual() ? !node.asText().isEmpty() : node.asDouble() > 0) {
            facts.add(path);
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
