package dev.subsoil.dig.internal.basics;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.world.World;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Opens cells other than by digging, and closes them again. */
public final class Openings {
    private Openings() {}

    /** Turns cells into tunnel, bedrock too, and joins each to its open neighbours. */
    public static void open(World world, List<Cell> cells) {
        Set<Integer> bedrock = new TreeSet<>();
        for (Cell cell : cells) {
            if (world.grid().isBedrock(world.grid().cell(cell))) {
                bedrock.add(world.grid().cell(cell));
            }
        }
        world.earth.soften(List.copyOf(bedrock));
        for (Cell at : cells) {
            int cell = world.grid().cell(at);
            boolean wasOpen = world.earth.isOpen(cell);
            world.earth.openUp(cell);
            if (!wasOpen) {
                world.emit(new DigEvent.Open(world.step, at.x(), at.y()));
            }
        }
    }

    /** Makes a dug cell whole earth, unless that would bury something that moves. Returns whether it did. */
    public static boolean fill(World world, int cell) {
        boolean possible = world.earth.masks(cell) != 0
                && world.earth.terrain(cell) != Terrain.SKY
                && ObjectMoves.isVacant(world, cell)
                && !world.hooks.isWeaponIn(world, cell);
        if (possible) {
            world.earth.fill(cell);
        }
        return possible;
    }
}
