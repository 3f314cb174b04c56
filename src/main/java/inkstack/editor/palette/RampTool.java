package inkstack.editor.palette;

import static inkstack.operation.OperationParameters.COLOR_INDEX;

import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.Sprite;
import inkstack.document.palette.RampCorrections;
import inkstack.document.palette.SpriteRamps;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.Operation;
import inkstack.operation.canvas.SampleSources;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.palette.RampOperations;
import inkstack.paint.PixelRamps;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Picks and corrects ramps on the canvas. The picked ramp is that of the foreground color. A left drag adds the color
 * where it ends, and the right button removes each color under it.
 */
public final class RampTool implements Tool {
    public static final String ID = "ramp";

    private final PaletteEditController controller;
    private final Editor editor;

    public RampTool(PaletteEditController controller) {
        this.controller = controller;
        editor = controller.getEditor();
    }

    /** Returns the picked ramp of the active document. It has one step if the foreground color is in no ramp. */
    public Ramp getPickedRamp() {
        return RampCorrections.resolveRamp(editor.getSprite(), controller.getForeground());
    }

    /** Picks {@code ramp} of the active document, and selects its entries other than a shared outline or highlight. */
    public void pickRamp(Ramp ramp) {
        pickRamp(ramp, controller.getForeground());
    }

    private void pickRamp(Ramp ramp, int preferredIndex) {
        RampLookup lookup = SpriteRamps.of(editor.getSprite()).getLookup();
        List<Integer> materialIndices = lookup.trimSharedEnds(ramp).indices();
        List<Integer> identifyingIndices = materialIndices.stream()
                .filter(index -> lookup.findRamp(index).orElse(ramp).equals(ramp))
                .toList();
        editor.getForeground()
                .set(
                        identifyingIndices.isEmpty() || identifyingIndices.contains(preferredIndex)
                                ? preferredIndex
                                : identifyingIndices.get(identifyingIndices.size() / 2));
        controller.setSelection(materialIndices);
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState pointer) {
        IndexedImage image =
                SampleSources.composeVisibleLayers(document.getSnapshot()).indices();
        if (pointer.button() == PointerState.Button.RIGHT) {
            Gesture gesture = new Correction(document, image, true);
            gesture.drag(pointer);
            return gesture;
        }
        OptionalInt index = findIndex(image, pointer);
        if (index.isEmpty()) {
            return null;
        }
        Sprite sprite = document.getSprite();
        Point pixel = pointer.getPixel();
        pickRamp(
                PixelRamps.findRamp(SpriteRamps.of(sprite).getLookup(), image, pixel.x(), pixel.y())
                        .orElseGet(() -> RampCorrections.resolveRamp(sprite, index.getAsInt())),
                index.getAsInt());
        return new Correction(document, image, false);
    }

    private static OptionalInt findIndex(IndexedImage image, PointerState pointer) {
        Point pixel = pointer.getPixel();
        return image.getBounds().contains(pixel.x(), pixel.y()) && image.isOpaqueAt(pixel.x(), pixel.y())
                ? OptionalInt.of(image.get(pixel.x(), pixel.y()))
                : OptionalInt.empty();
    }

    /** Previews a change of the picked ramp, and commits it as one undo step. */
    private final class Correction implements Gesture {
        private final EditorDocument document;
        private final IndexedImage image;
        private final boolean isRemoval;
        private final int initialForeground = controller.getForeground();
        private final Ramp initialRamp = getPickedRamp();
        private final List<Integer> indices = new ArrayList<>();
        private boolean isShared;
        private @Nullable EditTransaction transaction;

        Correction(EditorDocument document, IndexedImage image, boolean isRemoval) {
            this.document = document;
            this.image = image;
            this.isRemoval = isRemoval;
        }

        @Override
        public void drag(PointerState pointer) {
            List<Integer> previousIndices = List.copyOf(indices);
            if (!isRemoval) {
                indices.clear();
            }
            findIndex(image, pointer).ifPresent(index -> {
                boolean isMember = initialRamp.indices().contains(index);
                boolean isRemovable = isMember
                        && !indices.contains(index)
                        && indices.size() + 1 < initialRamp.indices().size();
                if (isRemoval ? isRemovable : !isMember) {
                    indices.add(index);
                }
            });
            if (!indices.equals(previousIndices) || (transaction != null && pointer.shift() != isShared)) {
                isShared = pointer.shift();
                previewCorrection();
            }
        }

        private void previewCorrection() {
            Operation operation = isRemoval
                    ? RampOperations.REMOVE_ENTRIES
                    : RampOperations.ADD_ENTRIES.with(RampOperations.SHARE, isShared);
            if (transaction == null) {
                transaction = document.beginTransaction(operation.getUndoLabel());
            }
            if (transaction.isOpen()) {
                OperationRunner.preview(
                        transaction,
                        operation
                                .with(COLOR_INDEX, initialForeground)
                                .with(PaletteOperations.INDICES, List.copyOf(indices)));
                pickCorrectedRamp();
            }
        }

        private void pickCorrectedRamp() {
            pickRamp(
                    SpriteRamps.of(document.getSprite()).getRamps().stream()
                            .filter(ramp -> ramp.name().equals(initialRamp.name()))
                            .findFirst()
                            .orElse(initialRamp),
                    initialForeground);
        }

        @Override
        public void finish(PointerState pointer) {
            drag(pointer);
            if (transaction != null) {
                transaction.end(!indices.isEmpty());
            }
        }

        @Override
        public void cancel() {
            if (transaction != null) {
                transaction.cancel();
                pickCorrectedRamp();
            }
        }
    }
}
