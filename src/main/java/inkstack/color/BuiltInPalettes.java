package inkstack.color;

import inkstack.util.ClasspathResources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The palettes bundled under {@code /palettes}, identified by file name. Thread-safe. */
public final class BuiltInPalettes {
    /** The names of all built-in palettes, in display order. */
    public static final List<String> NAMES = List.of(
            "endesga-32",
            "pico-8",
            "sweetie-16",
            "dawnbringer-16",
            "dawnbringer-32",
            "resurrect-64",
            "apollo",
            "aap-64",
            "nes",
            "gameboy",
            "1-bit",
            "1-bit-red",
            "inkstack-day",
            "inkstack-night",
            "inkstack-space");

    private static final Map<String, NamedPalette> CACHE = new ConcurrentHashMap<>();

    private BuiltInPalettes() {}

    /**
     * Finds a palette by name, ignoring case, spaces, underscores and hyphens: {@code Game Boy} matches
     * {@code gameboy}.
     */
    public static Optional<NamedPalette> find(String name) {
        return NAMES.stream()
                .filter(builtInName -> normalizeName(builtInName).equals(normalizeName(name)))
                .findFirst()
                .map(BuiltInPalettes::load);
    }

    /**
     * Returns the palette that {@link #find} matches.
     *
     * @throws IllegalArgumentException if no built-in palette has that name
     */
    public static Palette get(String name) {
        return find(name)
                .orElseThrow(() -> new IllegalArgumentException(
                        "'" + name + "' is not a built-in palette; choose from " + String.join(", ", NAMES)))
                .palette();
    }

    /** Returns every built-in palette, in the order of {@link #NAMES}. */
    public static List<NamedPalette> getAll() {
        return NAMES.stream().map(BuiltInPalettes::load).toList();
    }

    private static String normalizeName(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "").replace("-", "");
    }

    private static NamedPalette load(String name) {
        return CACHE.computeIfAbsent(
                name,
                _ -> GimpPalette.parse(ClasspathResources.readText(BuiltInPalettes.class, "/palettes/" + name + ".gpl")
                                .lines()
                                .toList())
                        .toPalette(Palette.MAX_SIZE));
    }
}
