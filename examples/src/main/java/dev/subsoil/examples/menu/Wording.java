package dev.subsoil.examples.menu;

/** The words of the card and of the list of saves, which differ between a game and the entry that joins a match. */
enum Wording {
    OF_A_GAME(
            "Seed",
            "type digits to choose your own",
            "Fresh (N)",
            "New game",
            "Continue",
            "Saved games",
            "choose one to carry on",
            "A game that you leave is saved here.",
            "Up, Down game     Left, Right difficulty     Enter plays     C continues     W watches the best     Tab moves on     Esc quits"),
    OF_MATCHES(
            "Address and code",
            "as in 192.168.1.5:7400 WORD",
            "Paste",
            "Join",
            "Watch last",
            "Past matches",
            "choose one to watch",
            "Each match is kept here.",
            "Up, Down game     Left, Right your part     Ctrl-V pastes     Enter joins     Tab moves on     Esc quits");

    final String field;
    final String fieldHint;
    final String fieldButton;
    final String start;
    final String resume;
    final String saves;
    final String savesHint;
    final String noSaves;
    final String keys;

    Wording(
            String field,
            String fieldHint,
            String fieldButton,
            String start,
            String resume,
            String saves,
            String savesHint,
            String noSaves,
            String keys) {
        this.field = field;
        this.fieldHint = fieldHint;
        this.fieldButton = fieldButton;
        this.start = start;
        this.resume = resume;
        this.saves = saves;
        this.savesHint = savesHint;
        this.noSaves = noSaves;
        this.keys = keys;
    }
}
