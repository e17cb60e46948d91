package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.EarthKinds;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Shows the field of a world: a live one, or a snapshot's. */
abstract class FieldView implements Excavation {
    abstract Features features();

    abstract World world();

    /**
     * Returns a first revision that follows from how the earth looks. So a revision that a renderer has kept from
     * another game or snapshot is not mistaken for one of this view's.
     */
    final long firstRevision() {
        Checksum look = new Checksum().add(cols()).add(subdivisions());
        for (int cell = 0; cell < grid().size(); cell++) {
            look.add(earth().masks(cell))
                    .add(grid().drawn(cell).ordinal())
                    .add(world().setup.stratum(grid().row(cell)));
            int kind = world().level.layout.earthKind(cell);
            if (kind != EarthKinds.PLAIN) {
                look.add(world().setup.earthKinds.names.get(kind).charAt(0))
                        .add(Double.doubleToLongBits(world().setup.earthKinds.digFactor(kind)));
            }
        }
        return (look.value() >>> 12) + 1;
    }

    @Override
    public int cols() {
        return grid().cols;
    }

    @Override
    public int rows() {
        return grid().rows;
    }

    @Override
    public int subdivisions() {
        return grid().grain;
    }

    @Override
    public Terrain terrain(Cell cell) {
        return earth().terrain(indexOf(cell));
    }

    @Override
    public Optional<String> earthKind(Cell cell) {
        int kind = world().level.layout.earthKind(indexOf(cell));
        return kind == EarthKinds.PLAIN
                ? Optional.empty()
                : Optional.of(world().setup.earthKinds.names.get(kind));
    }

    @Override
    public double digFactor(Cell cell) {
        return world().setup.earthKinds.digFactor(world().level.layout.earthKind(indexOf(cell)));
    }

    @Override
    public int stratum(Cell cell) {
        return world().setup.stratum(grid().row(indexOf(cell)));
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
        List<LooseObject> objects = new ArrayList<>(now.objects.size());
        for (int i = 0; i < now.objects.size(); i++) {
            ObjectBody object = now.objects.get(i);
            objects.add(LooseObject.builder()
                    .id(object.id)
                    .kind(now.setup.objectKindNames.get(object.kind))
                    .x(object.cellsX())
                    .y(object.cellsY())
                    .previousX(Units.cells(object.previousX))
                    .previousY(Units.cells(object.previousY))
                    .phase(object.phase)
                    .timer(Units.seconds(object.timer))
                    .progress(progress(object, now.kindOf(object)))
                    .build());
        }
        return Collections.unmodifiableList(objects);
    }

    @Override
    public List<Item> items() {
        World now = world();
        Items all = now.items;
        List<Item> items = new ArrayList<>();
        for (int i = all.taken.nextClearBit(0); i < all.listed.size(); i = all.taken.nextClearBit(i + 1)) {
            items.add(all.listed.get(i));
        }
        items.addAll(all.placed);
        for (Feature.Prize prize : features().prizes) {
            if (prize.prizeCell(now) != Feature.Prize.NOWHERE) {
                items.add(prize.prize(now));
            }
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

    private static double progress(ObjectBody object, DigObjectKind kind) {
        return switch (object.phase) {
            case WOBBLING -> Progress.left(object.timer, Units.steps(kind.wobbleSeconds()));
            case BREAKING -> Progress.left(object.timer, Units.steps(kind.breakSeconds()));
            case RESTING, SLIDING, FALLING -> 0;
        };
    }

    private int indexOf(Cell cell) {
        if (!grid().contains(cell.x(), cell.y())) {
            throw outside("cell " + cell, cols(), rows());
        }
        return grid().cell(cell);
    }

    private static IndexOutOfBoundsException outside(String what, int width, int height) {
        return new IndexOutOfBoundsException(
                what + " is outside the field, which runs from (0,0) to " + Cell.of(width - 1, height - 1));
    }

    final Grid grid() {
        return world().grid();
    }

    final Earth earth() {
        return world().earth;
    }
}
