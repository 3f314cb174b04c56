package inkstack.style;

import inkstack.util.Keyed;

/** The consoles whose data formats can be exported. {@link #toString} returns the name used in profiles. */
public enum ConsolePlatform implements Keyed {
    NONE("none", "None"),
    NES("nes", "NES"),
    GAMEBOY("gameboy", "Game Boy"),
    GBC("gbc", "Game Boy Color"),
    SNES("snes", "SNES"),
    SNES_MODE7("snes-mode7", "SNES Mode 7"),
    GENESIS("genesis", "Genesis"),
    PICO_8("pico-8", "PICO-8");

    private final String key;
    private final String label;

    ConsolePlatform(String key, String label) {
        this.key = key;
        this.label = label;
    }

    String getLabel() {
        return label;
    }

    @Override
    public String getKey() {
        return key;
    }

    @Override
    public String toString() {
        return getKey();
    }
}
