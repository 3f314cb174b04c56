package inkstack.ui.documents;

import inkstack.editor.Document;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Viewport;
import inkstack.ui.widgets.CustomView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One tab of a document. Tools read {@link EditorDocument#getViewport}, so the view of a sprite that was active last
 * uses that property, and each other view keeps a viewport of its own.
 */
final class DocumentView {
    private final Document<?> document;
    /** Null while this view uses the document's viewport. */
    private @Nullable ObservableProperty<Viewport> ownViewport;

    private final Optional<CustomView> customView;

    DocumentView(Document<?> document) {
        this(document, Optional.empty());
    }

    DocumentView(Document<?> document, Optional<CustomView> customView) {
        this.document = document;
        this.customView = customView;
    }

    /** Returns what the tab displays in place of the canvas, if anything. */
    Optional<CustomView> getCustomView() {
        return customView;
    }

    String formatTitle() {
        return DocumentArea.formatTitle(document)
                + customView.map(view -> " · " + view.getLabel()).orElse("");
    }

    Document<?> getDocument() {
        return document;
    }

    ObservableProperty<Viewport> getViewport(EditorDocument spriteDocument) {
        return ownViewport == null ? spriteDocument.getViewport() : ownViewport;
    }

    /** Continues with a copy of the document's viewport, unless this view has its own already. */
    void detachViewport() {
        if (ownViewport == null && document instanceof EditorDocument spriteDocument) {
            ownViewport = new ObservableProperty<>(spriteDocument.getViewport().get());
        }
    }

    /** Makes this view's viewport the document's. The document's other views must be detached first. */
    void attachViewport() {
        if (ownViewport != null && document instanceof EditorDocument spriteDocument) {
            spriteDocument.getViewport().set(ownViewport.get());
            ownViewport = null;
        }
    }
}
