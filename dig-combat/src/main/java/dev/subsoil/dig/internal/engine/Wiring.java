package dev.subsoil.dig.internal.engine;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Hooks;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import org.jspecify.annotations.Nullable;

/** Says which features hear of each hook, and in which order. Where they draw chance or emit, that order is frozen. */
final class Wiring implements Hooks {
    private final Features features;

    Wiring(Features features) {
        this.features = features;
    }

    @Override
    public void roundLaidOut(World world) {
        features.ghosts.layOut(world);
        features.speedUp.layOut(world);
        features.cherries.count(world);
        features.vegetable.layOut(world);
        features.nest.layOut(world);
        features.timeLimit.layOut(world);
    }

    @Override
    public void roundStarted(World world) {
        features.host.calls.roundStarted(world);
    }

    @Override
    public void playerPlaced(World world) {
        features.ball.returnToHand(world);
    }

    @Override
    public void lifeStarted(World world) {
        features.host.calls.lifeStarted(world);
    }

    @Override
    public void statusChanged(World world) {
        features.harpoon.retract(world);
        features.nest.freeze().thaw(world);
    }

    @Override
    public int enemiesToCome(World world) {
        return features.nest.monstersInside(world);
    }

    @Override
    public boolean mayClear(World world, ClearCondition by) {
        return features.host.calls.mayClear(world, by);
    }

    @Override
    public boolean mayLeaveRound(World world) {
        return features.host.calls.mayLeaveRound(world);
    }

    @Override
    public int playerSpeed(World world, int speed) {
        return features.host.playerSpeed(world, features.itemKinds.playerSpeed(world, speed));
    }

    @Override
    public void playerDug(World world, int freshSlices) {
        features.digScore.pay(world, freshSlices);
    }

    @Override
    public void playerJostled(World world) {
        features.harpoon.retract(world);
    }

    @Override
    public boolean burnsPlayer(World world, Enemy enemy) {
        return features.fire.burnsPlayer(world, enemy);
    }

    @Override
    public boolean mayDie(World world, DeathCause cause) {
        return !features.itemKinds.shieldsFrom(world, cause) && features.host.calls.mayDie(world, cause);
    }

    @Override
    public void weaponSwapped(World world) {
        features.harpoon.putAway(world);
        features.inflation.clearAll(world);
        features.ball.putAway(world);
    }

    @Override
    public void enemyAdded(World world, Enemy enemy) {
        features.transforms.takeOwnForm(world, enemy);
        features.fire.reload(world, enemy);
    }

    @Override
    public void enemyArrived(World world, Enemy enemy, Arrival arrival) {
        features.word.handLetter(world, enemy, arrival);
        features.nest.freeze().countAsSummoned(world, enemy);
    }

    @Override
    public void enemyReset(World world, Enemy enemy, boolean wentHome) {
        if (wentHome) {
            features.transforms.takeOwnForm(world, enemy);
            features.hitPoints.heal(world, enemy);
        }
        features.fire.reload(world, enemy);
        features.escape.reset(world, enemy, wentHome);
    }

    @Override
    public int letterOf(World world, Enemy enemy) {
        return features.word.letterOf(world, enemy);
    }

    @Override
    public int enemySpeed(World world, Enemy enemy, int speed) {
        return world.setup.hasRules ? features.host.enemySpeed(world, enemy, speed) : speed;
    }

    @Override
    public @Nullable Direction steer(World world, Enemy enemy) {
        return EnemyStep.steer(features, world, enemy);
    }

    @Override
    public void enemyChangedForm(World world, Enemy enemy) {
        features.fire.reload(world, enemy);
    }

    @Override
    public void enemyInterrupted(World world, Enemy enemy) {
        features.fire.interrupt(world, enemy);
    }

    @Override
    public void enemyDowned(World world, Enemy enemy) {
        features.harpoon.letGoOf(world, enemy);
        features.inflation.clearIfAlive(world, enemy);
    }

    @Override
    public void enemyResumed(World world, Enemy enemy) {
        features.inflation.clearIfAlive(world, enemy);
        features.escape.resumeFlight(world, enemy);
    }

    @Override
    public boolean mayHit(World world, Enemy enemy) {
        return features.host.calls.mayHit(world, enemy);
    }

    @Override
    public boolean survives(World world, Enemy enemy) {
        return features.hitPoints.survives(world, enemy);
    }

    @Override
    public void enemyKilled(World world, Enemy enemy, boolean byWeapon) {
        features.escape.noteKill(world);
        features.word.winLetterOf(world, enemy);
        if (byWeapon) {
            features.nest.leaveRemains(world, enemy);
        }
    }

    @Override
    public int reinforcementsCalled(World world, int cell) {
        features.word.sendCarrier(world);
        return features.word.entrance(world, cell);
    }

    @Override
    public void objectFell(World world) {
        features.vegetable.countFall(world);
    }

    @Override
    public void objectVanished(World world, int cell) {
        features.diamond.maybeReveal(world, cell);
    }

    @Override
    public @Nullable String itemKindAt(World world, int cell) {
        Item item = world.items.at(cell);
        for (int i = 0; item == null && i < features.prizes.size(); i++) {
            if (features.prizes.get(i).prizeCell(world) == cell) {
                return features.prizes.get(i).prizeKind(world);
            }
        }
        return item == null ? null : item.kind();
    }

    @Override
    public boolean mayTake(World world, Item item) {
        return features.itemKinds.isUnlocked(world, item)
                && features.host.calls.mayTake(world, item)
                && (!features.itemKinds.isExit(item) || features.host.calls.mayExit(world));
    }

    @Override
    public boolean mayEat(World world, Item item) {
        return !features.itemKinds.isVital(world, item);
    }

    @Override
    public void itemGone(World world, Item item, int index) {
        features.cherries.countGone(world, item, index);
    }

    @Override
    public void itemTaken(World world, Item item, int index) {
        if (!features.cherries.pay(world, item, index)) {
            Pickups.payBonus(world, item.kind(), features.itemKinds.scoreOf(item), item.at());
        }
        features.itemKinds.apply(world, item);
    }
}
