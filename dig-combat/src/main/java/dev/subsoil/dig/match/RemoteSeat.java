package dev.subsoil.dig.match;

import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;

/**
 * A guest's seat on the host, who alone decides what goes into its lane. Dropping out and in are commands in that lane, so
 * every peer sees them at one step, and so does the replay.
 */
final class RemoteSeat {
    /** Each input makes up for this much of holding the game up, so a trickle of them keeps nobody in. */
    private static final double SECONDS_FORGIVEN = 0.25;

    /** Commands are what makes a recording large, so past a burst no hand could make, one counts in every four steps. */
    private static final double COMMANDS_A_STEP = 0.25;

    private static final int MOST_COMMANDS = 64;

    final Lane lane;

    /** For how long the game has waited for this seat. */
    double holdUp;

    private boolean inGame;
    private double commandsLeft = MOST_COMMANDS;

    RemoteSeat(Lane lane, boolean inGame) {
        this.lane = lane;
        this.inGame = inGame;
    }

    /** Takes those of a report's inputs that come next, up to a step. */
    void take(Report report, int limit) {
        int end = Math.min(limit, report.firstStep + report.inputCount);
        while (lane.end() >= report.firstStep && lane.end() < end) {
            DigInput input = report.inputs[lane.end() - report.firstStep];
            commandsLeft = Math.min(MOST_COMMANDS, commandsLeft + COMMANDS_A_STEP);
            if (input.command().isPresent() && commandsLeft >= 1) {
                commandsLeft--;
            } else {
                input = input.withCommand(null);
            }
            lane.append(input);
            holdUp = Math.max(0, holdUp - SECONDS_FORGIVEN);
        }
    }

    /** Puts the seat into the game or takes it out, at a step or as soon after it as the lane is free. */
    void setInGame(boolean wanted, int step) {
        holdUp = 0;
        if (wanted != inGame) {
            inGame = wanted;
            lane.idleUntil(step);
            lane.append(DigInput.NONE.withCommand(wanted ? DigCommand.DROP_IN : DigCommand.DROP_OUT));
        }
    }
}
