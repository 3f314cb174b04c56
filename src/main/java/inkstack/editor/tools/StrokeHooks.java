package inkstack.editor.tools;

import inkstack.document.Sprite;
import inkstack.editor.ObservableProperty;
import inkstack.operation.DocumentSnapshot;
import inkstack.paint.LineSlope;
import inkstack.paint.SpanMapper;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Extension points through which other features modify strokes. */
public final class StrokeHooks {

    private final ObservableProperty<Function<DocumentSnapshot, Optional<SpanMapper>>> wrapProvider =
            new ObservableProperty<>(_ -> Optional.empty());
    private final ObservableProperty<Predicate<Sprite>> dimetricLines = new ObservableProperty<>(_ -> false);

    /** Returns the provider of a custom wrap mapping, which overrides tiled mode. */
    public ObservableProperty<Function<DocumentSnapshot, Optional<SpanMapper>>> getWrapProvider() {
        return wrapProvider;
    }

    /** Returns the predicate for whether all lines snap to {@link LineSlope#DIMETRIC} without a modifier key. */
    public ObservableProperty<Predicate<Sprite>> getDimetricLines() {
        return dimetricLines;
    }
}
