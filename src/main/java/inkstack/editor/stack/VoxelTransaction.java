package inkstack.editor.stack;

import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.document.stack.Voxel;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.stack.VoxelWriter;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A transaction that writes voxels, and reports those that locked or hidden layers reject. */
final class VoxelTransaction {
    private final Editor editor;
    private final EditTransaction transaction;

    VoxelTransaction(Editor editor, EditorDocument document, String label) {
        this.editor = editor;
        transaction = document.beginTransaction(label);
    }

    EditTransaction getTransaction() {
        return transaction;
    }

    /**
     * Returns the sprite of {@code snapshot} after {@code edit}.
     *
     * @param paletteSource a sprite whose palette may have more entries, which are appended if a voxel uses them
     */
    Sprite applyChanges(DocumentSnapshot snapshot, Sprite paletteSource, Consumer<VoxelWriter> edit) {
        VoxelWriter writer = new VoxelWriter(snapshot);
        edit.accept(writer);
        writer.getSkipReason().ifPresent(editor.getStatus()::showWarning);
        return buildSprite(
                writer, paletteSource, editor.getDisplayOptions().getVariant().get());
    }

    /** Returns the result of {@code writer}, with the entries of {@code paletteSource} that it uses. Safe on any thread. */
    static Sprite buildSprite(VoxelWriter writer, Sprite paletteSource, String variant) {
        Sprite sprite = writer.buildSprite();
        for (int index = sprite.palette().size();
                index <= Math.min(writer.getMaxIndex(), paletteSource.palette().size() - 1);
                index++) {
            sprite = VariantEdits.appendDisplayedColor(
                    sprite,
                    variant,
                    paletteSource
                            .colorScheme()
                            .applyVariant(paletteSource.palette(), variant)
                            .get(index));
        }
        return sprite;
    }

    /** Displays {@code sprite} if the style lock accepts it. */
    void showStep(Sprite sprite) {
        if (transaction.isOpen() && transaction.acceptsStep(sprite)) {
            transaction.update(sprite);
        }
    }

    /** Displays the result of {@code edit}, which receives each symmetric transform, in place of the previous one. */
    void showMirrored(Sprite paletteSource, BiConsumer<VoxelWriter, UnaryOperator<Voxel>> edit) {
        DocumentSnapshot base = transaction.getBaseSnapshot();
        showStep(applyChanges(
                base,
                paletteSource,
                writer -> VoxelSymmetry.getTransforms(base.sprite())
                        .forEach(transform -> edit.accept(writer, transform))));
    }
}
