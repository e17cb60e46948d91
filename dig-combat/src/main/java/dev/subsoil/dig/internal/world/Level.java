package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.layout.Layouts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** All that is fixed for the length of one round. Every copy of a game shares it. */
public final class Level {
    public static final int LAST_ROUND = 1_000_000_000;

    public final int round;
    public final int index;
    public final DigRound def;
    public final Ground ground;
    public final Cell start;
    /** The cell of the nest, or -1. */
    public final int nestCell;
    /** The cell of the bonus item, or -1. */
    public final int vegetableCell;

    public final List<Cell> walkIn;
    public final List<EnemySpawn> enemies;
    public final List<Item> items = new ArrayList<>();
    /** Which of the items score. */
    public final BitSet cherries = new BitSet();

    public final int cherryCount;
    /** The enemies speed up when no more than this many are left. */
    public final int speedUpAt;
    /** The ghost meter's figures, in 60,000ths: when it is full, and what a step adds while moving and at rest. */
    public final long meterFull;

    public final long meterGain;
    public final long meterGainAtRest;

    private final Speeds[] speeds;
    /** For each cell, the index of its item plus one. */
    private final short[] itemAt;

    public Level(Setup setup, int round) {
        DigCombatConfig config = setup.config;
        this.round = round;
        index = setup.roundIndex(round);
        def = config.rounds().get(index);
        ground = Layouts.ground(config.field(), def.map());
        start = def.player().orElse(config.player().start());
        nestCell = def.nest().map(nest -> ground.cell(nest.at())).orElse(-1);
        vegetableCell = config.vegetable().map(bonus -> ground.cell(bonus.at())).orElse(-1);
        walkIn = Layouts.walkIn(def, start);
        int cap = setup.scale.maxEnemies();
        enemies = cap == 0 || cap >= def.enemies().size()
                ? def.enemies()
                : def.enemies().subList(0, cap);
        speeds = setup.kinds.stream()
                .map(kind -> Speeds.of(kind.def, round, setup.scale))
                .toArray(Speeds[]::new);
        speedUpAt = config.speedUp().stream()
                .filter(entry -> entry.fromRound() <= round)
                .max(Comparator.comparingInt(SpeedUpDef::fromRound))
                .map(SpeedUpDef::remaining)
                .orElse(0);

        DigAI ai = config.ai();
        double gain = ai.ghostBase() + ai.ghostPerRound() * (round - 1);
        meterFull = Math.max(1, Math.round(ai.ghostMeter() * Units.CELL));
        meterGain = Math.min(meterFull, Math.round(gain * setup.scale.ghostRate() * 1000));
        meterGainAtRest = Math.min(meterFull, Math.round((gain + ai.restBonus()) * setup.scale.ghostRate() * 1000));

        itemAt = new short[ground.size()];
        for (ItemSpawn item : def.items()) {
            cherries.set(
                    items.size(),
                    config.cherries()
                            .filter(scoring -> scoring.kind().equals(item.kind()))
                            .isPresent());
            items.add(Item.builder()
                    .id("item-" + items.size())
                    .kind(item.kind())
                    .at(item.at())
                    .group(item.group())
                    .build());
            itemAt[ground.cell(item.at())] = (short) items.size();
        }
        cherryCount = cherries.cardinality();
    }

    public Speeds speeds(Kind kind) {
        return speeds[kind.index];
    }

    /** Returns the index of the item that a cell began with, or -1. */
    public int itemAt(int cell) {
        return itemAt[cell] - 1;
    }
}
