package dev.subsoil.dig.internal.world;

import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.SeatState;
import java.util.List;

/**
 * An optional part of the rules. The object is immutable, and all copies of a game share it: its state is in {@link
 * Slots}. These are the things that every feature is asked in turn.
 */
public interface Feature {
    /** The earth and the items are in place, and nobody is yet. A save is read into a world in this state. */
    default void layOut(World world) {}

    /** Adds its part to the state that a host draws. */
    default void show(World world, DigState.Builder state) {}

    /** Tests that what was loaded fits the rest of the world. */
    default void check(World world, Place state) {}

    /** Takes over what outlasts a round from a world of another config, which these features played. */
    default void inherit(World world, World old, List<Feature> oldFeatures) {}

    /** Once it has inherited, adds to a list what the player had in the old world and has lost. */
    default void listLosses(World world, World old, List<Feature> oldFeatures, List<String> dropped) {}

    /** Finds the feature of a class among those of a game. */
    static <F extends Feature> F find(List<Feature> features, Class<F> type) {
        return features.stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .get();
    }

    /** A feature that draws on the planes of an observation. */
    interface Observed extends Feature {
        void observe(World world, Planes planes);
    }

    /** A feature that keeps something for each seat. */
    interface OfPlayers extends Feature {
        default void show(World world, Player player, SeatState.Builder state) {}

        default void check(World world, Player player, Place state) {}
    }

    /** A feature that also tests what was loaded for each enemy. */
    interface OfEnemies extends Feature {

        void check(World world, Enemy enemy, Place state);
    }

    /** A feature that at times puts one item of its own in the field. */
    interface Prize extends Feature {
        int NOWHERE = -1;

        /** Returns the cell in which it lies now, or {@link #NOWHERE}. */
        int prizeCell(World world);

        /** Returns whether the config has this prize at all. */
        boolean canAppear();

        String prizeId();

        String prizeKind(World world);

        default Item prize(World world) {
            return Items.item(prizeId(), prizeKind(world), world.grid().at(prizeCell(world)));
        }
    }
}
