package inkstack.style;

import inkstack.document.InvalidRequestException;
import inkstack.util.ClasspathResources;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The built-in profiles, by file name. Each is loaded on first use. */
public final class BuiltInProfiles {
    public static final List<String> NAMES = List.of(
            "nes-background",
            "nes-sprite",
            "gameboy-background",
            "gameboy-sprite",
            "gbc-background",
            "gbc-sprite",
            "snes",
            "snes-sprite",
            "snes-mode7",
            "genesis",
            "genesis-sprite",
            "pico-8",
            "tic-80",
            "one-bit",
            "eight-inks",
            "minimal",
            "hi-bit",
            "hd-2d",
            "isometric",
            "painterly");

    private static final Map<String, StyleProfile> CACHE = new ConcurrentHashMap<>();

    private BuiltInProfiles() {}

    public static boolean contains(String name) {
        return NAMES.contains(name.toLowerCase(Locale.ROOT));
    }

    public static StyleProfile get(String name) {
        if (!contains(name)) {
            throw new InvalidRequestException(
                    "“" + name + "” is not a built-in style; they are " + String.join(", ", NAMES));
        }
        return CACHE.computeIfAbsent(name.toLowerCase(Locale.ROOT), BuiltInProfiles::loadProfile);
    }

    /** Returns the name of the built-in profile equal to {@code profile}. Cached profiles are compared first. */
    static Optional<String> findName(StyleProfile profile) {
        return Stream.concat(CACHE.keySet().stream(), NAMES.stream())
                .filter(name -> get(name).equals(profile))
                .findFirst();
    }

    private static StyleProfile loadProfile(String name) {
        return ProfileJson.read(ClasspathResources.readText(BuiltInProfiles.class, "profiles/" + name + ".json"));
    }

    public static List<StyleProfile> getAll() {
        return NAMES.stream().map(BuiltInProfiles::get).toList();
    }
}
