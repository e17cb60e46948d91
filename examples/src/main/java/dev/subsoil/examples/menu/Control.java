package dev.subsoil.examples.menu;

/** Something in the menu that can be clicked. The index tells apart the games, difficulties, settings and rows. */
record Control(Kind kind, int index) {
    enum Kind {
        GAME,
        LEVEL,
        SETTING,
        FILL_FIELD,
        REMOVE,
        NEW_GAME,
        CONTINUE,
        SAVE,
        SCORE
    }

    static final Control FILL_FIELD = new Control(Kind.FILL_FIELD, 0);
    static final Control NEW_GAME = new Control(Kind.NEW_GAME, 0);
    static final Control CONTINUE = new Control(Kind.CONTINUE, 0);

    boolean isRow() {
        return kind == Kind.SAVE || kind == Kind.SCORE;
    }
}
