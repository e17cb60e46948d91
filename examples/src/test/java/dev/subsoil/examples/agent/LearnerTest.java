package dev.subsoil.examples.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LearnerTest {
    private static final int TEST_SEEDS = 100;

    @Test
    @Tag("soak")
    void aFewGenerationsBeatRandomPlayOnSeedsThatTheyNeverMet() {
        Learner learner = new Learner(2);
        for (int generation = 0; generation < 3; generation++) {
            learner.learn();
        }

        Sample agent = Episodes.scores(game -> new Agent(game, learner.weights()), 1, TEST_SEEDS);
        Sample random = Episodes.scores(game -> new RandomPlayer(), 1, TEST_SEEDS);

        assertThat(agent.mean() - 3 * agent.standardError()).isGreaterThan(random.mean() + 3 * random.standardError());
    }

    @Test
    void itLearnsTheSameOnAnyNumberOfCores() throws InterruptedException, ExecutionException {
        assertThat(weightsAfterAGeneration(4)).isEqualTo(weightsAfterAGeneration(1));
    }

    private static double[] weightsAfterAGeneration(int threads) throws InterruptedException, ExecutionException {
        Learner learner = new Learner(3);
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            pool.submit(learner::learn).get();
        } finally {
            pool.shutdown();
        }
        return learner.weights();
    }
}
