package inkstack.editor.tiles;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.TerrainSet;
import inkstack.document.Tileset;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Signal;
import inkstack.operation.canvas.PaintColorSpec;
import inkstack.operation.tiles.TileDocuments;
import java.util.function.BinaryOperator;

/**
 * Edits tiles in a separate document, with all tools and its own preview: one tile, or a terrain's test map. Each change
 * is written to the tileset immediately. The tab closes when deactivated, so that the two cannot diverge.
 */
final class TileEditSession {
    private final Editor editor;
    private final EditorDocument ownerDocument;
    private final Sprite originalSprite;
    private final String undoLabel;
    private final BinaryOperator<Sprite> tileWriter;
    private final EditorDocument tileDocument;
    private final Signal.Subscription subscription;
    private Object writtenRevision;
    private Object ownerRevision;

    /** {@code tileWriter} maps the owner's original sprite and the tab's sprite to the owner's new sprite. */
    private TileEditSession(
            Editor editor,
            EditorDocument ownerDocument,
            EditorDocument tileDocument,
            String undoLabel,
            BinaryOperator<Sprite> tileWriter) {
        this.editor = editor;
        this.ownerDocument = ownerDocument;
        this.tileDocument = tileDocument;
        this.undoLabel = undoLabel;
        this.tileWriter = tileWriter;
        ownerDocument.commitTransaction();
        originalSprite = ownerDocument.getSprite();
        ownerRevision = ownerDocument.getRevision();
        PaintColorSpec foreground = editor.getForegroundColor().getSpec();
        editor.openDocument(tileDocument);
        editor.getForegroundColor().setSpec(foreground);
        writtenRevision = tileDocument.getRevision();
        subscription = editor.onChange(this::onEditorChanged);
        editor.getStatus()
                .showMessage("Changes go straight into “" + ownerDocument.getName()
                        + "”. Close or leave this tab when you are done.");
    }

    /** Opens one tile. Extra frames become new tiles. */
    static TileEditSession openTile(Editor editor, EditorDocument ownerDocument, Tileset tileset, int tileId) {
        Sprite tileSprite = TileDocuments.createTileSprite(
                ownerDocument.getSprite(), tileset.getTileImage(tileId), tileset.getLayout());
        return new TileEditSession(
                editor,
                ownerDocument,
                new EditorDocument("Tile " + tileId + " of " + tileset.name(), tileSprite),
                "Edit Tile " + tileId,
                (original, edited) -> TileDocuments.replaceTiles(original, tileset.id(), tileId, 1, edited));
    }

    /** Opens a map with every tile of {@code terrain}. The map itself never enters {@code ownerDocument}. */
    static TileEditSession openTestMap(
            Editor editor, EditorDocument ownerDocument, Tileset tileset, TerrainSet terrain) {
        Sprite testMap = TileDocuments.createTestMap(ownerDocument.getSprite(), tileset, terrain);
        return new TileEditSession(
                editor,
                ownerDocument,
                new EditorDocument("Test of " + terrain.name(), testMap),
                "Edit " + terrain.name(),
                (original, edited) -> TileDocuments.copyTilesFromTestMap(original, tileset.id(), edited));
    }

    private void onEditorChanged() {
        if (tileDocument.getFile().isPresent() || !editor.getDocuments().contains(ownerDocument)) {
            subscription.cancel();
        } else if (!editor.getDocument().equals(tileDocument)) {
            subscription.cancel();
            // A change that could not be written to the tileset is unsaved, so the tab stays open as an independent
            // document.
            if (!tileDocument.isModified() && editor.getDocuments().contains(tileDocument)) {
                editor.closeDocument(tileDocument);
            }
        } else if (!tileDocument.getRevision().equals(writtenRevision)) {
            writtenRevision = tileDocument.getRevision();
            editor.getStatus().runReportingErrors(this::writeToTileset);
        }
    }

    private void writeToTileset() {
        if (!ownerDocument.getRevision().equals(ownerRevision)) {
            throw new InvalidRequestException(
                    "“" + ownerDocument.getName() + "” has changed since this tab was opened, so the tiles stay here");
        }
        Sprite editedSprite = tileWriter.apply(
                originalSprite, tileDocument.getCommittedSnapshot().sprite());
        ownerDocument.editSpriteCoalescing(undoLabel, _ -> editedSprite);
        ownerRevision = ownerDocument.getRevision();
        tileDocument.markSaved(writtenRevision);
    }
}
