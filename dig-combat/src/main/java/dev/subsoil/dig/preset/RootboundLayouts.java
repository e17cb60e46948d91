package dev.subsoil.dig.preset;

import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.SymbolDef;
import java.util.List;

/** The scenes of Rootbound, in which bedrock is roots. The cells of one digit are a vein, which can be eaten in one pass. */
final class RootboundLayouts {
    static final FieldDef SYMBOLS = symbols();

    static final List<String> ALL = List.of(
            // Sapling
            """
            ######XXX###...
            #.P..##X##B#.##
            ####.##X####.##
            #B##.####111.##
            ####.####111.##
            222#.........##
            222###B##.#####
            #########.#B###
            #333333##.#####
            #########..H444
            ############444
            """,
            // The fork
            """
            ###XXX#######..
            ####X###B####.#
            #1#XXX#####..H#
            #1#X#X###...###
            #1#####...##222
            #111#...##B#222
            ####..#########
            #B##.##333333##
            ####.##########
            #P...###B##444#
            ###########444#
            """,
            // Burrow ring
            """
            XX#########XX#.
            X###B###B###X#.
            ##############.
            #11#.......222.
            #11#.##B##.222.
            #11#P#####H....
            ####.#333#.####
            ##B#.#333#.####
            ####.......##B#
            ###############
            ##444444###.p.#
            """,
            // Taproot
            """
            ######XXX######
            #111###X###222#
            #111#B#X#B#222#
            #######X#######
            #P...##X##...H#
            ####.##X##.####
            #B##.#####.##B#
            ####.......####
            33###########44
            33###.p.#####44
            33###########44
            """,
            // Switchbacks
            """
            #P......###XX#.
            #######.#B##X#.
            111#B##.######.
            111####.##222#.
            ##......##222##
            ##.######B#####
            ##.#XXX########
            ##........##333
            #B#######.##333
            ####444##..H###
            .p.#444########
            """,
            // Tangle
            """
            X##X###X###X#..
            X##XX##X##XX#.#
            ##B#X#####X##.#
            ######111####H#
            #22###111#B##.#
            #22#B########.#
            #22####.......#
            ###XX##.##XX###
            #B##X##.###X#33
            #######P#####33
            444444###.p.#33
            """,
            // The larder
            """
            ##############.
            #H............P
            #####B###B#####
            #B#111###222#B#
            ###111###222###
            XX###########XX
            ####.p.#.p.####
            ###############
            #333333#444444#
            ###XX#####XX###
            ####X555555X###
            """,
            // Windfall
            """
            ##XXXXX########
            #B##X###B###.H#
            ############.##
            ###B##111111.##
            ############.##
            #22##B###....##
            #22######.##B##
            #22##.....#####
            #####.###XX#333
            .p.##.#444X#333
            ###P..#444##.p.
            """,
            // Under the old oak
            """
            ###XXXXXXXXX##.
            ##XX###X###XX#.
            #XX#111X222#X#.
            ####111#222###.
            #B###########B.
            ###....H....###
            ###.###B###.###
            33#.#######.#44
            33#.#.p.p.#.#44
            33#.#######.#44
            ###....P....###
            """,
            // Heartwood
            """
            111###XXX###22.
            111#B##X##B#22.
            ############22.
            ##...........H.
            ##.##B###B##.##
            p#.#########.#p
            .#.#X#333#X#.#.
            ##.#XX333XX#.##
            #B.##XX#XX##.B#
            ##....P......##
            444444###555555
            """);

    private RootboundLayouts() {}

    private static FieldDef symbols() {
        FieldDef.Builder field = FieldDef.builder()
                .putSymbols("P", SymbolDef.builder().player(true).build())
                .putSymbols("H", SymbolDef.builder().nest(1).build())
                .putSymbols("p", SymbolDef.builder().enemy("puffer").build())
                .putSymbols("B", SymbolDef.builder().object("bulb").build());
        for (String digit : List.of("1", "2", "3", "4", "5")) {
            field.putSymbols(
                    digit, SymbolDef.builder().item("glowcap").group(digit).build());
        }
        return field.build();
    }
}
