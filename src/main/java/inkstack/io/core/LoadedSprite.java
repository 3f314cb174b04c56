package inkstack.io.core;

import inkstack.document.Sprite;
import java.util.ArrayList;
import java.util.List;

/**
 * A file, read as a sprite.
 *
 * @param warnings what reading changed or left out, each a lowercase clause
 * @param notes informational messages, in the same form, about recoveries that lost nothing
 */
public record LoadedSprite(Sprite sprite, List<String> warnings, Fidelity fidelity, List<String> notes) {
    /** How faithfully the sprite represents its file. */
    public enum Fidelity {
        /** Saving the sprite reproduces the file's content. */
        NATIVE,
        /** The file has another format than {@code .aseprite}, or contains data that the sprite lacks. */
        CONVERTED,
        /** Like {@link #CONVERTED}, and quantization changed some pixel colors. */
        REDUCED
    }

    public LoadedSprite {
        warnings = List.copyOf(warnings);
        notes = List.copyOf(notes);
    }

    public LoadedSprite(Sprite sprite, List<String> warnings, Fidelity fidelity) {
        this(sprite, warnings, fidelity, List.of());
    }

    /** Returns whether overwriting the file would change its format or lose data. */
    public boolean isConverted() {
        return fidelity != Fidelity.NATIVE;
    }

    /** Returns a copy with another sprite, which represents the file as faithfully. */
    public LoadedSprite withSprite(Sprite newSprite) {
        return withResult(newSprite, List.of(), fidelity);
    }

    /** Returns the result of a further conversion that changed no color. */
    public LoadedSprite withConversion(Sprite newSprite, List<String> newWarnings) {
        return withResult(newSprite, newWarnings, isConverted() ? fidelity : Fidelity.CONVERTED);
    }

    /**
     * Returns the result of mapping the colors to a palette. An empty {@code colorWarnings} means that the mapping was
     * exact.
     */
    public LoadedSprite withQuantization(Sprite newSprite, List<String> colorWarnings) {
        return colorWarnings.isEmpty()
                ? withConversion(newSprite, colorWarnings)
                : withResult(newSprite, colorWarnings, Fidelity.REDUCED);
    }

    private LoadedSprite withResult(Sprite newSprite, List<String> newWarnings, Fidelity newFidelity) {
        List<String> allWarnings = new ArrayList<>(warnings);
        allWarnings.addAll(newWarnings);
        return new LoadedSprite(newSprite, allWarnings, newFidelity, notes);
    }
}
