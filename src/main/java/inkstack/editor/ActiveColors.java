package inkstack.editor;

import inkstack.color.Argb;
import inkstack.document.Sprite;
import inkstack.operation.canvas.PaintColorSpec;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The foreground and background colors, which each sprite document has its own of. Confined to the event thread. */
final class ActiveColors {
    private record StoredSpecs(PaintColorSpec foreground, PaintColorSpec background) {}

    final ActiveColor foreground = new ActiveColor(1);
    final ActiveColor background = new ActiveColor(0);
    private final DocumentLocal<Optional<StoredSpecs>> storedSpecs = new DocumentLocal<>(Optional::empty);

    void onChange(Runnable listener) {
        for (ActiveColor color : List.of(foreground, background)) {
            color.getIndex().onChange(listener);
            color.getMixedColor().onChange(listener);
        }
    }

    /** Stores both colors with {@code document}, which is about to become inactive. */
    void storeColors(EditorDocument document) {
        storedSpecs.set(document, Optional.of(new StoredSpecs(foreground.getSpec(), background.getSpec())));
    }

    /** Selects the colors that were stored with {@code document}, or else its initial ones. */
    void restoreColors(EditorDocument document) {
        Sprite sprite = document.getSprite();
        StoredSpecs specs = storedSpecs
                .get(document)
                .orElseGet(() -> new StoredSpecs(
                        PaintColorSpec.ofIndex(findInitialForeground(sprite)),
                        PaintColorSpec.ofIndex(sprite.transparentIndex())));
        foreground.setSpec(specs.foreground());
        background.setSpec(specs.background());
    }

    /** Limits both indices to a palette of {@code entryCount} entries. */
    void clampIndices(int entryCount) {
        foreground.remapIndex(Math.min(foreground.getIndex().get(), entryCount - 1));
        background.remapIndex(Math.min(background.getIndex().get(), entryCount - 1));
    }

    /** Returns the first opaque entry after the transparent one, or the next entry if none is opaque. */
    private static int findInitialForeground(Sprite sprite) {
        int entryCount = sprite.palette().size();
        return IntStream.range(1, entryCount)
                .map(offset -> (sprite.transparentIndex() + offset) % entryCount)
                .filter(index -> Argb.alpha(sprite.palette().get(index)) == 255)
                .findFirst()
                .orElse((sprite.transparentIndex() + 1) % entryCount);
    }
}
