package dev.subsoil.dig;

import dev.subsoil.dig.rule.DigRule;
import java.util.List;

/** The hosts' rules that released games were played with. .ci/web brings their classes from dig-combat's tests. */
public final class ReleasedRules {
    public static final List<DigRule> ALL =
            List.of(new ChaosRule("chaos"), new ChaosRule("havoc"), new DrunkRule(), new TallyRule());

    private ReleasedRules() {}
}
