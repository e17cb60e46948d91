package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Nest;
import dev.subsoil.dig.internal.world.Word;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.QueueRole;

/** The word, and the carriers that bring its letters. */
final class Letters {
    private Letters() {}

    static void begin(World world) {
        world.setup.config.extra().ifPresent(def -> {
            world.word.nextScore = def.everyScore();
            world.word.timer = Units.steps(def.cycleSeconds());
        });
    }

    static void advance(World world) {
        ExtraDef def = world.setup.extra;
        if (def == null) {
            return;
        }
        Word word = world.word;
        if (--word.timer <= 0) {
            offerNext(world, def);
        }
        if (world.score >= word.nextScore) {
            word.nextScore = (world.score / def.everyScore() + 1) * def.everyScore();
            sendCarrier(world);
        }
    }

    /** Queues a carrier, unless one is out or on its way. */
    static void sendCarrier(World world) {
        ExtraDef def = world.setup.extra;
        boolean isOut = world.enemies.stream()
                .anyMatch(enemy -> enemy.origin == Enemy.Origin.LETTER && (enemy.inPlay() || enemy.carrier != 0));
        if (def != null && !isOut && !world.nest.isQueued(QueueRole.ALPHA)) {
            Arrivals.enqueue(
                    world,
                    new Nest.Arrival(
                            world.setup.kind(def.kind()),
                            world.word.current,
                            QueueRole.ALPHA,
                            world.level.ground.cell(def.spawn())),
                    1);
        }
    }

    static void win(World world, int letter) {
        ExtraDef def = world.setup.config.extra().get();
        Word word = world.word;
        word.got |= 1L << letter;
        world.emit(new DigEvent.Letter(world.step, world.setup.letters.get(letter), letter));
        if (Long.bitCount(word.got) == world.setup.letters.size()) {
            word.got = 0;
            world.prizes.wordCompleted = true;
            if (def.extraLife()) {
                Lives.award(world);
            }
        } else if (word.has(word.current)) {
            offerNext(world, def);
        }
    }

    private static void offerNext(World world, ExtraDef def) {
        Word word = world.word;
        do {
            word.current = (word.current + 1) % world.setup.letters.size();
        } while (word.has(word.current));
        word.timer = Units.steps(def.cycleSeconds());
    }
}
