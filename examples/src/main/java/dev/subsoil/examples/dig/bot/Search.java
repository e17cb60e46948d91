package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tries plans on copies of the game. It follows its instinct while that is safe, and looks further when it is not. */
final class Search {
    private static final int PATIENCE_STEPS = 6 * DigCombat.STEPS_PER_SECOND;
    private static final double DEATH = -1e6;
    private static final Direction[] DIRECTIONS = Direction.values();

    private record Trial(Plan plan, List<DigInput> firstInputs, double value) {
        boolean survives() {
            return value > DEATH / 2;
        }
    }

    private final int seat;
    private final Skill skill;
    private final Rng chance;
    private Plan plan = Plan.INSTINCT;
    private long lastScore = -1;
    private int fruitlessSteps;

    Search(int seat, Skill skill, Rng chance) {
        this.seat = seat;
        this.skill = skill;
        this.chance = chance;
    }

    void forget() {
        plan = Plan.INSTINCT;
        fruitlessSteps = 0;
    }

    /** Returns the inputs for the next few steps of a game. */
    List<DigInput> nextInputs(DigCombat game) {
        DigState state = game.state();
        Routes routes = new Routes(game, state, state.players().get(seat));
        fruitlessSteps = game.score(seat) == lastScore ? fruitlessSteps + skill.stepsADecision() : 0;
        lastScore = game.score(seat);
        if (fruitlessSteps > PATIENCE_STEPS) { // A stand-off: any other ground is better than this.
            plan = Plan.INSTINCT.then(randomInput(), 60).then(randomInput(), 40);
            fruitlessSteps = 0;
        }
        Trial best = attempt(plan, game, state, routes);
        if (!best.survives()) {
            for (int tries = 0; tries < (best.survives() ? skill.usualTries() : skill.desperateTries()); tries++) {
                Trial trial = attempt(randomPlan(), game, state, routes);
                best = trial.value() > best.value() ? trial : best;
            }
        }
        plan = best.plan().after(skill.stepsADecision());
        return best.firstInputs();
    }

    private Plan randomPlan() {
        Plan random = new Plan(List.of(), chance.nextInt(4) > 0);
        for (int parts = 1 + chance.nextInt(3); parts > 0; parts--) {
            DigInput input = randomInput();
            random = random.then(input, 2 + chance.nextInt(chance.nextInt(3) == 0 ? 60 : 24));
            if (chance.nextInt(4) == 0) {
                random = random.then(DigInput.of(input.move().orElse(null), true), 2);
            }
        }
        return random;
    }

    private DigInput randomInput() {
        int choice = chance.nextInt(DIRECTIONS.length + 1);
        return choice < DIRECTIONS.length ? DigInput.of(DIRECTIONS[choice], false) : DigInput.NONE;
    }

    private Trial attempt(Plan plan, DigCombat start, DigState state, Routes routes) {
        DigCombat game = start.copy();
        Instinct instinct = new Instinct(game, state.players().get(seat), routes);
        List<DigInput> firstInputs = new ArrayList<>(Collections.nCopies(skill.stepsADecision(), DigInput.NONE));
        double value = 0;
        int step = 0;
        for (; step < skill.horizonSteps() && game.status() == DigStatus.PLAYING && !hasFallen(game); step++) {
            DigInput input = step < plan.opening().size() ? plan.opening().get(step) : instinct.choose(plan.fights());
            if (step < skill.stepsADecision()) {
                firstInputs.set(step, input);
            }
            instinct.play(input);
            value -= routes.costFrom(game.playerX(seat), game.playerY(seat)) * 0.02 + instinct.danger();
        }
        if (hasFallen(game)) {
            return new Trial(plan, firstInputs, DEATH + step); // A later death leaves more time to find a way out.
        }
        value += game.status() == DigStatus.CLEAR ? 1000 : Math.min(game.score(seat) - start.score(seat), 1500) * 0.2;
        return new Trial(plan, firstInputs, value);
    }

    /** A death pauses the round only when nobody else stands. */
    private boolean hasFallen(DigCombat game) {
        return game.seatCount() > 1
                ? !game.isAlive(seat)
                : game.status() == DigStatus.DYING || game.status() == DigStatus.GAME_OVER;
    }
}
