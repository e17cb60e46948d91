package dev.subsoil.mines.review;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;

/**
 * One reveal or chord, judged.
 *
 * @param input the index of its input in the replay, from zero
 * @param millis the game's timer when it was made
 * @param view what the player saw just before
 * @param clicked the cell that was clicked, which for a chord is the number
 * @param opened the hidden cells that the click chose, in reading order, without those that a zero went on to open
 * @param judgement what the move was worth
 * @param risk the chance that it would hit a mine: 0 for a forced guess where guessing is fair, and 1 for a needless
 *     one where it is strict
 * @param exact false if the position was too tangled to count, so that risks are estimates and a proof may be missed
 * @param hitMine whether it did hit one
 * @param safest a cell of the least risk: an opened one if the move was as safe as any, or else the safe cell that a
 *     hint would have named, if there was one
 * @param leastRisk the chance that {@code safest} was a mine
 * @param sentence the judgement in words
 * @param steps the explanation of what was certain: that the first opened cell was safe, that one was a mine, that a
 *     chord's flag was wrong or, after a needless guess, that {@code safest} was safe; none if no one cell tells
 */
public record ReviewedMove(
        @JsonProperty("input") int input,
        @JsonProperty("millis") long millis,
        @JsonProperty("view") PlayerView view,
        @JsonProperty("clicked") Cell clicked,
        @JsonProperty("opened") List<Cell> opened,
        @JsonProperty("judgement") Judgement judgement,
        @JsonProperty("risk") double risk,
        @JsonProperty("exact") boolean exact,
        @JsonProperty("hitMine") boolean hitMine,
        @JsonProperty("safest") Cell safest,
        @JsonProperty("leastRisk") double leastRisk,
        @JsonProperty("sentence") String sentence,
        @JsonProperty("steps") List<Explanation.Step> steps) {
    /** Makes a move that keeps its own copies of the lists. */
    public ReviewedMove {
        opened = List.copyOf(opened);
        steps = List.copyOf(steps);
    }
}
