package inkstack.operation;

import inkstack.document.Sprite;
import inkstack.document.palette.TrueColorLayers;
import inkstack.style.StyleLockValidator;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Rejects an edit that would discard true colors, or that violates a locked style in any frame. Thread-safe. Reuse an
 * instance for one document, so that the style lock checks incrementally.
 */
public final class EditValidator {
    /**
     * The reason to reject an edit.
     *
     * @param trueColorLayerId the layer to convert to indexed color first; empty for a violation of the style lock
     */
    public record Violation(String message, OptionalInt trueColorLayerId) {}

    private final StyleLockValidator styleLock = new StyleLockValidator();

    /** Returns the reason to reject the edit from {@code original} to {@code edited}; empty if it is allowed. */
    public Optional<Violation> findViolation(DocumentSnapshot original, Sprite edited) {
        return TrueColorLayers.findLayerWithDiscardedColors(original.sprite(), edited)
                .map(layer -> new Violation(
                        "This edit requires indexed color; convert the layer “" + layer.name() + "” and repeat it",
                        OptionalInt.of(layer.id())))
                .or(() -> styleLock
                        .findViolationInAnyFrame(original.sprite(), edited, original.frame())
                        .map(message -> new Violation(message, OptionalInt.empty())));
    }

    /** Checks one step of a gesture against the style lock, in the current frame only. */
    public Optional<String> findStepViolation(DocumentSnapshot original, Sprite step) {
        return styleLock.findViolation(original.sprite(), step, original.frame());
    }
}
