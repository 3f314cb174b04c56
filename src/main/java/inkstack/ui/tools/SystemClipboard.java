package inkstack.ui.tools;

import static inkstack.editor.MenuPosition.Menu.EDIT;

import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.timeline.TimelineClip;
import inkstack.editor.timeline.TimelineFocus;
import inkstack.editor.tools.ClipboardContent;
import inkstack.editor.tools.ClipboardEdits;
import inkstack.editor.tools.ToolManager;
import inkstack.io.awt.ImageIoDecoder;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditCostEstimate;
import inkstack.paint.MaskedImage;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.ui.widgets.ClipboardAccess;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Workbench;
import java.awt.Image;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Cut, copy and paste through the system clipboard. Palette indices are preserved within Inkstack; other programs
 * exchange true-color images.
 */
final class SystemClipboard {
    private static final DataFlavor CONTENT_FLAVOR =
            new DataFlavor(DataFlavor.javaJVMLocalObjectMimeType + "; class=java.lang.Object", "Inkstack pixels");

    private final Workbench workbench;
    private final Editor editor;
    private final ToolManager toolManager;

    /** Offers the content both as a {@link ClipboardContent} or {@link TimelineClip}, and as a true-color image. */
    private record ContentTransferable(Object content, Supplier<ArgbImage> imageSupplier) implements Transferable {
        @Override
        public DataFlavor[] getTransferDataFlavors() {
            return new DataFlavor[] {CONTENT_FLAVOR, DataFlavor.imageFlavor};
        }

        @Override
        public boolean isDataFlavorSupported(DataFlavor flavor) {
            return Arrays.asList(getTransferDataFlavors()).contains(flavor);
        }

        @Override
        public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
            if (!isDataFlavorSupported(flavor)) {
                throw new UnsupportedFlavorException(flavor);
            }
            return flavor.equals(CONTENT_FLAVOR) ? content : PixelArtGraphics.toBufferedImage(imageSupplier.get());
        }
    }

    private SystemClipboard(Workbench workbench, ToolManager toolManager) {
        this.workbench = workbench;
        this.toolManager = toolManager;
        editor = workbench.getEditor();
    }

    static void install(Workbench workbench, ToolManager toolManager) {
        SystemClipboard clipboard = new SystemClipboard(workbench, toolManager);
        Editor editor = workbench.getEditor();
        editor.getCommands()
                .add(
                        Command.of("edit.cut", "Cut", document -> clipboard.copyFocusedContent(document, true))
                                .setShortcuts("ctrl X")
                                .setMenuPosition(EDIT.getGroupPosition(20)),
                        Command.of("edit.copy", "Copy", document -> clipboard.copyFocusedContent(document, false))
                                .setShortcuts("ctrl C")
                                .setMenuPosition(EDIT.getGroupPosition(20)),
                        Command.of(
                                        "edit.copy-merged",
                                        "Copy Merged",
                                        document -> clipboard.copyToClipboard(
                                                document, ClipboardEdits::copyMerged, () -> {}))
                                .setShortcuts("ctrl shift C")
                                .setMenuPosition(EDIT.getGroupPosition(20)),
                        Command.of("edit.paste", "Paste", clipboard::pasteFromClipboard)
                                .setShortcuts("ctrl V")
                                .setMenuPosition(EDIT.getGroupPosition(20)),
                        Command.of("frame.paste-after", "Paste Frames After", clipboard::pasteFramesAfter)
                                .setShortcuts("ctrl alt V")
                                .setMenuPosition(MenuPosition.Menu.FRAME
                                        .getGroupPosition(10)
                                        .withOrder(1)));
        clipboard.addTimelineCommands(TimelineClip.Kind.FRAMES, "frame", "Frames");
        clipboard.addTimelineCommands(TimelineClip.Kind.CELS, "cel", "Cels");
        clipboard.addTimelineCommands(TimelineClip.Kind.LAYERS, "layer", "Layers");
        toolManager.getPressed().onChange(() -> TimelineFocus.release(editor.getDocument()));
    }

    private void addTimelineCommands(TimelineClip.Kind kind, String idPrefix, String noun) {
        editor.getCommands()
                .add(
                        Command.of(
                                idPrefix + ".cut", "Cut " + noun, document -> copyTimelineRange(document, kind, true)),
                        Command.of(
                                idPrefix + ".copy",
                                "Copy " + noun,
                                document -> copyTimelineRange(document, kind, false)));
    }

    private void copyFocusedContent(EditorDocument document, boolean isCut) {
        TimelineFocus.findKind(document)
                .ifPresentOrElse(
                        kind -> copyTimelineRange(document, kind, isCut),
                        () -> copyToClipboard(
                                document,
                                ClipboardEdits::copy,
                                isCut ? () -> ClipboardEdits.cut(toolManager, document) : () -> {}));
    }

    private void copyTimelineRange(EditorDocument document, TimelineClip.Kind kind, boolean isCut) {
        editor.stopPlayback();
        document.commitTransaction();
        TimelineClip clip = TimelineClip.of(document, kind);
        setClipboardContent(new ContentTransferable(clip, clip::toArgbImage), clip.formatContent());
        if (isCut) {
            OperationRunner.run(
                    editor,
                    document,
                    clip.getDeleteOperation(),
                    _ -> editor.getStatus().showMessage("Cut " + clip.formatContent()));
        }
    }

    private void pasteFramesAfter(EditorDocument document) {
        if (!(ClipboardAccess.readContent(CONTENT_FLAVOR).orElse(null) instanceof TimelineClip clip)
                || clip.kind() != TimelineClip.Kind.FRAMES) {
            throw new InvalidRequestException("The clipboard contains no frames");
        }
        editor.stopPlayback();
        clip.paste(editor, document, true);
    }

    private void copyToClipboard(
            EditorDocument document, Function<DocumentSnapshot, ClipboardContent> source, Runnable onCopied) {
        editor.stopPlayback();
        editor.getEditScheduler()
                .readSnapshot(
                        document,
                        "Copy",
                        EditCostEstimate.ofCels(document.getSprite().getBounds(), 1),
                        source,
                        content -> {
                            Rect bounds = content.maskedImage().getBounds();
                            setClipboardContent(
                                    new ContentTransferable(content, content::toArgbImage),
                                    bounds.width() + " × " + bounds.height() + " pixels");
                            onCopied.run();
                        });
    }

    private void setClipboardContent(ContentTransferable content, String description) {
        ClipboardAccess.writeContent(content);
        editor.getStatus().showMessage("Copied " + description);
    }

    /**
     * Pastes Inkstack's own content directly. An image from another program is read in the background, because its
     * owner may respond slowly.
     */
    private void pasteFromClipboard(EditorDocument document) {
        editor.stopPlayback();
        Optional<Object> localContent = ClipboardAccess.readContent(CONTENT_FLAVOR);
        if (localContent.orElse(null) instanceof TimelineClip clip) {
            clip.paste(editor, document, false);
            return;
        }
        if (localContent.orElse(null) instanceof ClipboardContent content) {
            pasteContent(document, content);
            return;
        }
        editor.getEditScheduler()
                .readSnapshot(
                        document,
                        "Paste",
                        EditCostEstimate.HEAVY,
                        _ -> ClipboardAccess.readContent(DataFlavor.imageFlavor)
                                .map(image -> toIndexedContent((Image) image)),
                        imageContent -> pasteContent(
                                document,
                                imageContent.orElseThrow(
                                        () -> new InvalidRequestException("The clipboard contains no image"))));
    }

    private static ClipboardContent toIndexedContent(Image image) {
        Sprite sprite = ImageIoDecoder.decode(image).toSprite();
        return new ClipboardContent(MaskedImage.of(Composition.of(sprite, 0).indices()), sprite.palette());
    }

    private void pasteContent(EditorDocument document, ClipboardContent content) {
        editor.getEditScheduler()
                .readSnapshot(
                        document,
                        "Paste",
                        EditCostEstimate.ofCels(content.maskedImage().getBounds(), 2),
                        snapshot -> PasteDialog.computeOptions(content, snapshot),
                        options -> PasteDialog.chooseOption(workbench, options)
                                .ifPresent(
                                        mappedContent -> ClipboardEdits.paste(toolManager, document, mappedContent)));
    }
}
