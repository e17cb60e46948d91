package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.rules.Vegetable;
import dev.subsoil.dig.internal.world.Prizes;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.VegetablePhase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Shows the field of a world: a live one, or a snapshot's. */
abstract class FieldView implements Excavation {
    abstract World world();

    /**
     * Returns a first revision that follows from how the earth looks. So a revision that a renderer has kept from
     * another game or snapshot is not mistaken for one of this view's.
     */
    final long firstRevision() {
        Checksum look = new Checksum().add(cols()).add(subdivisions());
        for (int cell = 0; cell < ground().size(); cell++) {
            look.add(earth().masks(cell))
                    .add(ground().drawn(cell).ordinal())
                    .add(world().setup.stratum(ground().row(cell)));
        }
        return (look.value() >>> 12) + 1;
    }

    @Override
    public int cols() {
        return ground().cols;
    }

    @Override
    public int rows() {
        return ground().rows;
    }

    @Override
    public int subdivisions() {
        return ground().grain;
    }

    @Override
    public Terrain terrain(Cell cell) {
        int index = indexOf(cell);
        Terrain drawn = ground().drawn(index);
        return drawn == Terrain.EARTH && earth().isOpen(index) ? Terrain.TUNNEL : drawn;
    }

    @Override
    public int stratum(Cell cell) {
        return world().setup.stratum(ground().row(indexOf(cell)));
    }

    @Override
    public boolean isDug(int subX, int subY) {
        int width = cols() * subdivisions();
        int height = rows() * subdivisions();
        if (subX < 0 || subX >= width || subY < 0 || subY >= height) {
            throw outside("sub-cell " + Cell.of(subX, subY), width, height);
        }
        return earth().isDug(subX, subY);
    }

    @Override
    public boolean isJoined(Cell cell, Direction direction) {
        return earth().isJoined(indexOf(cell), direction);
    }

    @Override
    public List<LooseObject> objects() {
        World now = world();
        List<LooseObject> objects = new ArrayList<>(now.field.objects.size());
        for (Loose object : now.field.objects) {
            objects.add(LooseObject.builder()
                    .id(object.id)
                    .kind(now.setup.objectKindNames.get(object.kind))
                    .x(object.cellsX())
                    .y(object.cellsY())
                    .previousX(Units.cells(object.previousX))
                    .previousY(Units.cells(object.previousY))
                    .phase(object.phase)
                    .timer(Units.seconds(object.timer))
                    .progress(Progress.of(now, object))
                    .build());
        }
        return Collections.unmodifiableList(objects);
    }

    @Override
    public List<Item> items() {
        World now = world();
        Prizes prizes = now.prizes;
        List<Item> items = new ArrayList<>();
        for (int i = prizes.taken.nextClearBit(0); i < now.level.items.size(); i = prizes.taken.nextClearBit(i + 1)) {
            items.add(now.level.items.get(i));
        }
        if (prizes.vegetable == VegetablePhase.SHOWING) {
            items.add(item(
                    Prizes.VEGETABLE_ID,
                    Vegetable.ofRound(now).get().kind(),
                    now.setup.config.vegetable().get().at()));
        }
        if (now.nest.food == FoodPhase.OUT) {
            items.add(item(Prizes.FOOD_ID, "food", now.level.def.nest().get().at()));
        }
        if (prizes.diamondCell != Prizes.NOWHERE) {
            items.add(item(Prizes.DIAMOND_ID, "diamond", ground().at(prizes.diamondCell)));
        }
        return Collections.unmodifiableList(items);
    }

    @Override
    public String toText() {
        return FieldText.draw(this);
    }

    @Override
    public String toString() {
        return toText();
    }

    private static Item item(String id, String kind, Cell at) {
        return Item.builder().id(id).kind(kind).at(at).build();
    }

    private int indexOf(Cell cell) {
        if (!ground().contains(cell.x(), cell.y())) {
            throw outside("cell " + cell, cols(), rows());
        }
        return ground().cell(cell);
    }

    private static IndexOutOfBoundsException outside(String what, int width, int height) {
        return new IndexOutOfBoundsException(
                what + " is outside the field, which runs from (0,0) to " + Cell.of(width - 1, height - 1));
    }

    final Ground ground() {
        return world().level.ground;
    }

    final Earth earth() {
        return world().field.earth;
    }
}
