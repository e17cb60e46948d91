package dev.subsoil.dig.match;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.rule.DigRule;
import java.util.List;
import java.util.Optional;

/** The two ways in which a guest comes by the game that the host's log begins with. Each throws if it cannot. */
final class Opening {
    private Opening() {}

    static DigCombat sameAs(DigCombat own, DigSnapshot hosts) {
        if (own.editionOf(hosts) != own.edition()) {
            throw new SubsoilException("the host plays edition " + own.editionOf(hosts)
                    + " of the rules, and the guest edition " + own.edition());
        }
        Optional<String> difference = own.differenceFrom(hosts);
        if (difference.isPresent()) {
            throw new SubsoilException("the host's game differs from the guest's in " + difference.get());
        }
        return own;
    }

    /** A new game is made afresh, since a snapshot has lost the event of its first round's start. */
    static DigCombat madeWith(List<? extends DigRule> rules, DigSnapshot hosts) {
        DigCombat loaded = DigCombat.from(hosts, rules);
        DigCombat fresh = loaded.stepCount() == 0 ? DigCombat.createDigCombat(hosts.config(), rules) : loaded;
        return fresh.checksum() == loaded.checksum() ? fresh : loaded;
    }
}
