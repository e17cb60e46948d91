package dev.subsoil.dig.internal.config.file;

import static dev.subsoil.core.internal.schema.Containers.orBlank;
import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.DOUBLE;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.ObjectPhase;

/** The keys of what a game's field lists. */
final class FieldPartKeys {

    private FieldPartKeys() {}

    static final class ObjectKeys extends Struct<LooseObject> {
        ObjectKeys() {
            super(LooseObject.class);
        }

        @Override
        public LooseObject blank() {
            return LooseObject.builder()
                    .id("")
                    .kind("")
                    .x(1)
                    .y(1)
                    .previousX(1)
                    .previousY(1)
                    .phase(ObjectPhase.values()[0])
                    .timer(1)
                    .progress(1)
                    .build();
        }

        @Override
        public LooseObject visit(Keys keys, LooseObject object) {
            return object.withId(keys.required("id", TEXT, object.id()))
                    .withKind(keys.required("kind", TEXT, object.kind()))
                    .withX(keys.required("x", DOUBLE, object.x()))
                    .withY(keys.required("y", DOUBLE, object.y()))
                    .withPreviousX(keys.required("previousX", DOUBLE, object.previousX()))
                    .withPreviousY(keys.required("previousY", DOUBLE, object.previousY()))
                    .withPhase(keys.required("phase", choice(ObjectPhase.values(), "a phase"), object.phase()))
                    .withTimer(keys.required("timer", DOUBLE, object.timer()))
                    .withProgress(keys.required("progress", DOUBLE, object.progress()));
        }
    }

    static final class PickupKeys extends Struct<Item> {
        PickupKeys() {
            super(Item.class);
        }

        @Override
        public Item blank() {
            return Item.builder().id("").kind("").at(Cell.of(0, 0)).build();
        }

        @Override
        public Item visit(Keys keys, Item item) {
            return item.withId(keys.required("id", TEXT, item.id()))
                    .withKind(keys.required("kind", TEXT, item.kind()))
                    .withAt(keys.required("at", CELL, item.at()))
                    .withGroup(keys.required("group", orBlank(TEXT), item.group()));
        }
    }
}
