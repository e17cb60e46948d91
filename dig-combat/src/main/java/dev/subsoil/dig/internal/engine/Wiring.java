package dev.subsoil.dig.internal.engine;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.internal.basics.Pickups;
import dev.subsoil.dig.internal.world.Arrival;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Hooks;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.QueueRole;
import org.jspecify.annotations.Nullable;

/** Says which features hear of each hook, and in which order. Where they draw chance or emit, that order is frozen. */
final class Wiring implements Hooks {
    private final Features features;

    Wiring(Features features) {
        this.features = features;
    }

    @Override
    public void roundLaidOut(World world) {
        for (Feature feature : features.all) {
            feature.layOut(world);
        }
    }

    @Override
    public void roundStarted(World world) {
        features.host.calls.roundStarted(world);
    }

    @Override
    public void playerPlaced(World world, Player player) {
        features.ball.returnToHand(world, player);
    }

    @Override
    public void lifeStarted(World world, Player player) {
        features.host.calls.lifeStarted(world, player);
    }

    @Override
    public void statusChanged(World world) {
        for (Player player : world.players) {
            features.harpoon.retract(world, player);
        }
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
    public int playerSpeed(World world, Player player, int speed) {
        return features.host.playerSpeed(world, player, features.itemKinds.playerSpeed(world, player, speed));
    }

    @Override
    public void playerDug(World world, Player player, int freshSlices) {
        features.digScore.pay(world, player, freshSlices);
    }

    @Override
    public void playerJostled(World world, Player player) {
        features.harpoon.retract(world, player);
    }

    @Override
    public void playerShoved(World world, Player player) {
        if (features.harpoon.isPumping(world, player)) {
            features.harpoon.retract(world, player);
        }
    }

    @Override
    public int restartCell(World world, Player player, int start) {
        return features.host.restartCell(world, player, start);
    }

    @Override
    public boolean mayDig(World world, Player player, int cell) {
        return features.host.calls.mayDig(world, player, cell);
    }

    @Override
    public boolean mayPush(World world, Player player, int cell) {
        return features.host.calls.mayPush(world, player, cell);
    }

    @Override
    public boolean isShielded(World world, Player player) {
        return features.itemKinds.shieldsFrom(world, player, DeathCause.ENEMY);
    }

    @Override
    public boolean isWeaponIn(World world, int cell) {
        return features.ball.fliesIn(world, cell);
    }

    @Override
    public void playerHit(World world, Player victim, Player by) {
        features.versus.noteHit(world, victim, by);
    }

    @Override
    public void playerCrushed(World world, Player victim, Player by) {
        features.versus.payKill(world, victim, by);
    }

    @Override
    public void playerLeft(World world, Player player) {
        features.harpoon.retract(world, player);
        features.ball.returnToHand(world, player);
    }

    @Override
    public boolean isUnderAttack(World world, int cell) {
        return features.fire.willReach(world, cell);
    }

    @Override
    public boolean mayDie(World world, Player player, DeathCause cause) {
        return !features.itemKinds.shieldsFrom(world, player, cause)
                && features.host.calls.mayDie(world, player, cause);
    }

    @Override
    public void weaponSwapped(World world, Player player) {
        features.harpoon.putAway(world, player);
        features.inflation.clearStagesOf(world, player);
        features.ball.putAway(world, player);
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
    public Arrival requeued(World world, Enemy enemy, QueueRole role) {
        return new Arrival(enemy.baseKind, features.word.letterOf(world, enemy), role, enemy.home);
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
    public void enemyChangedKind(World world, Enemy enemy) {
        features.transforms.takeOwnForm(world, enemy);
        features.hitPoints.heal(world, enemy);
        features.fire.reload(world, enemy);
    }

    @Override
    public void enemyDisplaced(World world, Enemy enemy) {
        features.harpoon.letGoOf(world, enemy);
    }

    @Override
    public int hitPointsOf(World world, Enemy enemy) {
        return features.hitPoints.left(world, enemy);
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
    public boolean mayHit(World world, Player player, Enemy enemy) {
        return features.host.calls.mayHit(world, player, enemy);
    }

    @Override
    public boolean survives(World world, Enemy enemy) {
        return features.hitPoints.survives(world, enemy);
    }

    @Override
    public void enemyKilled(World world, Player killer, Enemy enemy, boolean byWeapon) {
        features.escape.noteKill(world);
        features.word.winLetterOf(world, killer, enemy);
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
    public boolean mayTake(World world, Player player, Item item) {
        return features.itemKinds.isUnlocked(world, item.kind())
                && features.host.calls.mayTake(world, player, item)
                && (!features.itemKinds.isExit(item) || features.host.calls.mayExit(world, player));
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
    public void itemTaken(World world, Player player, Item item, int index) {
        if (!features.cherries.pay(world, player, item, index)) {
            Pickups.payBonus(world, player, item.kind(), features.itemKinds.scoreOf(item), item.at());
        }
        features.itemKinds.apply(world, player, item);
    }
}
