package inkstack.ui.palette;

import static inkstack.operation.OperationParameters.LAYER_ID;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.Layer;
import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.operation.OperationRunner;
import inkstack.io.core.DecodeResult;
import inkstack.operation.palette.ColorModeOperations;
import inkstack.operation.palette.PaletteOperations;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;

/** Converts a true-color layer to the palette, from the Layer menu or when an edit requires indices. */
final class TrueColorLayerCommands {

    private final Workbench workbench;
    private final Editor editor;

    private TrueColorLayerCommands(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
    }

    static void install(Workbench workbench) {
        TrueColorLayerCommands commands = new TrueColorLayerCommands(workbench);
        Editor editor = workbench.getEditor();
        editor.getCommands()
                .add(OperationRunner.createDialogCommand(
                                ColorModeOperations.CONVERT_LAYER,
                                document -> commands.showDialog(
                                        document, document.getSnapshot().layerId()))
                        .setEnabledCondition(
                                document -> document.getSnapshot().getLayer().hasTrueColor())
                        .setMenuPosition(MenuPosition.Menu.LAYER.getGroupPosition(20)));
        editor.setIndexedLayerRequestListener((document, layerId) -> SwingUtilities.invokeLater(
                () -> Dialogs.runAfterModalDialogs(() -> commands.offerConversion(document, layerId))));
    }

    private void offerConversion(EditorDocument document, int layerId) {
        if (editor.hasDocument()
                && document.equals(editor.getDocument())
                && document.getSprite()
                        .findLayer(layerId)
                        .filter(Layer::hasTrueColor)
                        .isPresent()) {
            editor.getStatus().runReportingErrors(() -> showDialog(document, layerId));
        }
    }

    private void showDialog(EditorDocument document, int layerId) {
        Sprite sprite = document.getSprite();
        Layer layer = sprite.getLayer(layerId);
        LayerLocks.requireReplaceable(sprite, List.of(layer));
        // The dialog previews the first image.
        List<IndexedImage> images = Stream.concat(
                        Stream.ofNullable(layer.getCel(document.getSnapshot().frame())),
                        layer.cels().getDistinctCels().stream())
                .map(Cel::image)
                .filter(IndexedImage::hasTrueColor)
                .toList();
        Palette palette = sprite.getLayerTransparentIndex(layer) == IndexedImage.OPAQUE
                ? sprite.palette()
                : sprite.palette().withColor(sprite.transparentIndex(), Argb.TRANSPARENT);
        QuantizationDialog.showDitherDialog(
                        workbench,
                        "Convert “" + layer.name() + "” to Indexed Color",
                        DecodeResult.createLazyList(images.size(), index -> ArgbImage.of(images.get(index), palette)),
                        palette)
                .ifPresent(dither -> OperationRunner.run(
                        editor,
                        document,
                        ColorModeOperations.CONVERT_LAYER
                                .with(LAYER_ID, layerId)
                                .with(PaletteOperations.DITHER, dither.method())
                                .with(PaletteOperations.DITHER_MASK, dither.mask())));
    }
}
