package dev.subsoil.examples.dig.bot;

/**
 * How much thinking a bot may do.
 *
 * @param stepsADecision the steps that it plays before it looks again
 * @param horizonSteps how far it looks ahead
 * @param usualTries the other plans that it compares when its present one would be fatal
 * @param desperateTries the number at which it gives up, if all of them are fatal too
 */
record Skill(int stepsADecision, int horizonSteps, int usualTries, int desperateTries) {
    static final Skill MACHINE = new Skill(6, 90, 24, 160);
    static final Skill PERSON = new Skill(15, 54, 2, 3);
}
