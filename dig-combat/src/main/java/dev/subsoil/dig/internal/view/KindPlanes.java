package dev.subsoil.dig.internal.view;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.EarthKinds;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The planes of an observation that tell one kind of thing from another, and show what has been taken. */
final class KindPlanes {
    /** A run of planes, one for each of some kinds. */
    private record Family(int first, List<String> kinds, Map<String, Integer> planes) {}

    /** In the order in which they are written. */
    final List<String> names = new ArrayList<>();

    private final Features features;
    private final World world;
    private final Family items;
    private final Family prizes;
    private final Family locked;
    private final Family objects;
    private final Family gates;
    private final Family earth;
    private final Family held;
    private final Family counts;
    private final Family effects;

    // Items seldom change, so their places in the planes are kept.
    private @Nullable Items keptItems;
    private int[] keptMarks = new int[0];
    private int keptCount;

    // Where the present call writes.
    private byte[] target = new byte[0];
    private int start;
    private int cells;

    KindPlanes(Features features, World world) {
        this.features = features;
        this.world = world;
        DigCombatConfig config = features.setup.config;
        Set<String> waiting = new TreeSet<>();
        Set<String> counted = new TreeSet<>();
        Set<String> lasting = new TreeSet<>();
        for (Map.Entry<String, ItemKindDef> kind : config.itemKinds().entrySet()) {
            ItemKindDef def = kind.getValue();
            if (def.requires().isPresent()) {
                waiting.add(kind.getKey());
            }
            if (def.requiresCount() > 1) {
                counted.add(def.requires().get());
            }
            def.effect().ifPresent(effect -> lasting.add(kind.getKey()));
        }
        items = family("item:", itemKinds(config));
        prizes = family("prize:", prizeIds(features));
        locked = family("locked:", waiting);
        objects = family("object:", features.setup.objectKindNames);
        gates = family("gate:", gateKinds(config));
        earth = family("earth:", features.setup.earthKinds.names);
        held = family("held:", new TreeSet<>(config.itemKinds().keySet()));
        counts = family("count:", counted);
        effects = family("effect:", lasting);
    }

    private Family family(String prefix, Collection<String> kinds) {
        Family family = new Family(names.size(), List.copyOf(kinds), new HashMap<>());
        for (String kind : kinds) {
            family.planes.put(kind, names.size());
            names.add(prefix + kind);
        }
        return family;
    }

    /** A kind that the config lays but does not define may matter to a rule. There is no limit to those, so one is set. */
    private static Set<String> itemKinds(DigCombatConfig config) {
        Set<String> laid = new TreeSet<>();
        config.field().symbols().values().forEach(symbol -> symbol.item().ifPresent(laid::add));
        config.rounds().forEach(round -> round.items().forEach(item -> laid.add(item.kind())));
        config.endless().ifPresent(endless -> laid.addAll(endless.items().keySet()));
        Set<String> kinds = new TreeSet<>(config.itemKinds().keySet());
        config.cherries().ifPresent(cherries -> kinds.add(cherries.kind()));
        laid.removeAll(kinds);
        laid.stream().limit(Limits.KINDS).forEach(kinds::add);
        return kinds;
    }

    private static Set<String> prizeIds(Features features) {
        Set<String> ids = new TreeSet<>();
        features.prizes.stream().filter(Feature.Prize::canAppear).forEach(prize -> ids.add(prize.prizeId()));
        return ids;
    }

    private static Set<String> gateKinds(DigCombatConfig config) {
        Set<String> kinds = new TreeSet<>();
        for (SymbolDef symbol : config.field().symbols().values()) {
            symbol.gate().ifPresent(kinds::add);
        }
        for (DigRound round : config.rounds()) {
            round.gates().forEach(gate -> kinds.add(gate.item()));
        }
        return kinds;
    }

    /** The planes must be all zeros. */
    void write(Player observer, byte[] into, int offset) {
        target = into;
        start = offset;
        cells = world.grid().size();
        markItems();
        markObjects();
        markGround();
        markPossessions(observer);
    }

    private void markItems() {
        if (world.items != keptItems) {
            keepItems(world.items);
        }
        for (int i = 0; i < keptCount; i++) {
            target[start + keptMarks[i]] = 1;
        }
        for (int i = 0; !locked.kinds.isEmpty() && i < keptCount; i++) {
            markIfLocked(items.kinds.get(keptMarks[i] / cells - items.first), keptMarks[i] % cells);
        }
        for (int i = 0; i < features.prizes.size(); i++) {
            Feature.Prize prize = features.prizes.get(i);
            if (prize.prizeCell(world) != Feature.Prize.NOWHERE) {
                mark(prizes, prize.prizeId(), prize.prizeCell(world));
            }
        }
    }

    private void keepItems(Items all) {
        keptItems = all;
        keptCount = 0;
        if (keptMarks.length < all.listed.size() + all.placed.size()) {
            keptMarks = new int[Math.max(cells, all.listed.size() + all.placed.size())];
        }
        for (int i = all.taken.nextClearBit(0); i < all.listed.size(); i = all.taken.nextClearBit(i + 1)) {
            keep(all.listed.get(i));
        }
        for (int i = 0; i < all.placed.size(); i++) {
            keep(all.placed.get(i));
        }
    }

    /** A rule can place an item of a kind that the config never names, and that has no plane. */
    private void keep(Item item) {
        Integer plane = items.planes.get(item.kind());
        if (plane != null) {
            keptMarks[keptCount++] = plane * cells + world.grid().cell(item.at());
        }
    }

    private void markIfLocked(String kind, int cell) {
        if (!features.itemKinds.isUnlocked(world, kind)) {
            mark(locked, kind, cell);
        }
    }

    private void markObjects() {
        for (int i = 0; i < world.objects.size(); i++) {
            ObjectBody object = world.objects.get(i);
            int cell = object.phase == ObjectPhase.RESTING ? object.cell : world.cellOf(object);
            mark(objects.first + object.kind, cell);
            Optional<String> item = world.kindOf(object).item();
            if (item.isPresent()) {
                mark(items, item.get(), cell);
                markIfLocked(item.get(), cell);
            }
        }
    }

    private void markGround() {
        List<GateSpawn> all = world.level.layout.def.gates();
        for (int i = 0; i < all.size(); i++) {
            int cell = world.grid().cell(all.get(i).at());
            if (world.grid().isBedrock(cell)) {
                mark(gates, all.get(i).item(), cell);
            }
        }
        for (int cell = 0; !earth.kinds.isEmpty() && cell < cells; cell++) {
            int kind = world.level.layout.earthKind(cell);
            if (kind != EarthKinds.PLAIN && !world.earth.isOpen(cell)) {
                mark(earth.first + kind, cell);
            }
        }
    }

    private void markPossessions(Player observer) {
        for (int i = 0; i < held.kinds.size(); i++) {
            fill(held.first + i, features.itemKinds.taken(world, held.kinds.get(i)) > 0 ? cells : 0);
        }
        for (int i = 0; i < counts.kinds.size(); i++) {
            fill(counts.first + i, Math.min(cells, features.itemKinds.taken(world, counts.kinds.get(i))));
        }
        for (int i = 0; i < effects.kinds.size(); i++) {
            fill(effects.first + i, features.itemKinds.hasEffect(world, observer, effects.kinds.get(i)) ? cells : 0);
        }
    }

    private void mark(Family family, String kind, int cell) {
        mark(Objects.requireNonNull(family.planes.get(kind)), cell);
    }

    private void mark(int plane, int cell) {
        target[start + plane * cells + cell] = 1;
    }

    private void fill(int plane, int count) {
        Arrays.fill(target, start + plane * cells, start + plane * cells + count, (byte) 1);
    }
}
