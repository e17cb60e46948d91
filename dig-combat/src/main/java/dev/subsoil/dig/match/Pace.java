package dev.subsoil.dig.match;

import dev.subsoil.dig.DigCombat;

/**
 * Keeps a guest's steps in time with the host's, whose clock is the match's. The guest runs a little fast or slow until
 * it stands where the host does now, which is half a round trip past where the host last said that it was.
 */
final class Pace {
    static final int LONGEST_ROUND_TRIP_MILLIS = 2000;

    /** How much a new measurement counts, so that a late packet does not jerk the game. */
    private static final double SMOOTHING = 0.1;

    /** The share of the gap that is closed in a second. Clocks that are 1% apart then stay a third of a step apart. */
    private static final double EAGERNESS = 2;

    /** The most by which the game runs fast or slow. */
    private static final double MOST_STRETCH = 0.25;

    /** A guest that is behind by more steps than this is holding the others up, and makes them good at once. */
    private static final double LEAP = 10;

    private double roundTripMillis = -1;
    private double behind;

    int roundTripMillis() {
        return (int) Math.round(Math.max(0, roundTripMillis));
    }

    /** Returns the steps that the host has played since it sent a packet that has just come. */
    double stepsInFlight() {
        return roundTripMillis() / 2000.0 * DigCombat.STEPS_PER_SECOND;
    }

    void timeRoundTrip(int millis) {
        if (millis >= 0 && millis <= LONGEST_ROUND_TRIP_MILLIS) {
            roundTripMillis += roundTripMillis < 0 ? millis + 1 : SMOOTHING * (millis - roundTripMillis);
        }
    }

    /** Hears by how many steps the guest is behind, and returns those to make good at once. */
    double measure(double stepsBehind) {
        if (stepsBehind > LEAP) {
            behind = 0;
            return stepsBehind;
        }
        behind += SMOOTHING * (stepsBehind - behind);
        return 0;
    }

    /** Returns the steps to add to a frame of so many, or if negative to take from it. */
    double stretch(double steps) {
        double wanted = behind * EAGERNESS / DigCombat.STEPS_PER_SECOND;
        double extra = steps * Math.max(-MOST_STRETCH, Math.min(MOST_STRETCH, wanted));
        behind -= extra;
        return extra;
    }
}
