package inkstack.script.session;

import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import inkstack.operation.DocumentSnapshot;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The open documents and the editor state that scripts see. A host fills it before a run and reads it afterwards.
 * Confined to the script's thread.
 */
public final class ScriptSession {
    /**
     * An active color.
     *
     * @param index its palette entry; -1 if it was not chosen by index
     */
    public record PaintColor(int argb, int index) {}

    private final Map<Integer, ScriptDocument> documentsById = new LinkedHashMap<>();
    private int nextDocumentId = 1;
    private @Nullable ScriptDocument activeDocument;
    private PaintColor foreground = new PaintColor(Argb.WHITE, -1);
    private PaintColor background = new PaintColor(Argb.BLACK, -1);
    private List<Integer> selectedColors = List.of();
    private String toolId = "pencil";

    /** Opens a document and activates it. {@code file} is null for a sprite that was never saved. */
    public ScriptDocument addDocument(DocumentSnapshot snapshot, @Nullable Path file) {
        ScriptDocument document = new ScriptDocument(nextDocumentId++, snapshot, file);
        documentsById.put(document.getId(), document);
        activeDocument = document;
        return document;
    }

    /** Closes {@code document}. If it was active, the last one becomes active. */
    public void removeDocument(ScriptDocument document) {
        documentsById.remove(document.getId());
        if (document.equals(activeDocument)) {
            activeDocument = documentsById.isEmpty() ? null : getDocuments().getLast();
        }
    }

    /** Returns the open documents, oldest first. */
    public List<ScriptDocument> getDocuments() {
        return List.copyOf(documentsById.values());
    }

    public Optional<ScriptDocument> findDocument(int id) {
        return Optional.ofNullable(documentsById.get(id));
    }

    /** Like {@link #findDocument}, but throws {@link InvalidRequestException} if the document is closed. */
    public ScriptDocument getDocument(int id) {
        return findDocument(id).orElseThrow(() -> new InvalidRequestException("the sprite is closed"));
    }

    public @Nullable ScriptDocument getActiveDocument() {
        return activeDocument;
    }

    public void setActiveDocument(@Nullable ScriptDocument document) {
        activeDocument = document;
    }

    public PaintColor getForeground() {
        return foreground;
    }

    public void setForeground(PaintColor color) {
        foreground = color;
    }

    public PaintColor getBackground() {
        return background;
    }

    public void setBackground(PaintColor color) {
        background = color;
    }

    /** Returns the palette indices of {@code app.range.colors}. */
    public List<Integer> getSelectedColors() {
        return selectedColors;
    }

    public void setSelectedColors(List<Integer> indices) {
        selectedColors = List.copyOf(indices);
    }

    /** Returns {@code app.tool.id}, which is one of Aseprite's tool ids. */
    public String getToolId() {
        return toolId;
    }

    public void setToolId(String newToolId) {
        toolId = newToolId;
    }

    /** Returns an action that restores the current documents and colors. */
    public Runnable createCheckpoint() {
        List<ScriptDocument> documents = getDocuments();
        List<Runnable> checkpoints =
                documents.stream().map(ScriptDocument::createCheckpoint).toList();
        ScriptDocument savedActiveDocument = activeDocument;
        PaintColor savedForeground = foreground;
        PaintColor savedBackground = background;
        return () -> {
            documentsById.clear();
            documents.forEach(document -> documentsById.put(document.getId(), document));
            checkpoints.forEach(Runnable::run);
            activeDocument = savedActiveDocument;
            foreground = savedForeground;
            background = savedBackground;
        };
    }
}
