package inkstack.editor;

import inkstack.operation.canvas.PaintColorSpec;
import java.util.OptionalInt;

/** The foreground or background color: a palette entry, or a mixed color that replaces it. Confined to the event thread. */
public final class ActiveColor {
    private final ObservableProperty<Integer> index;
    private final ObservableProperty<OptionalInt> mixedColor = new ObservableProperty<>(OptionalInt.empty());
    private boolean isRemapping;

    public ActiveColor(int initialIndex) {
        index = new ObservableProperty<>(initialIndex);
        index.onChange(() -> {
            if (!isRemapping) {
                mixedColor.set(OptionalInt.empty());
            }
        });
    }

    /** Returns the selected palette index. Changing it discards the mixed color. */
    public ObservableProperty<Integer> getIndex() {
        return index;
    }

    /** Returns the ARGB color that is painted instead of the selected entry. */
    public ObservableProperty<OptionalInt> getMixedColor() {
        return mixedColor;
    }

    /** Selects an entry, and discards the mixed color even if the index is unchanged. */
    public void selectIndex(int newIndex) {
        setSpec(PaintColorSpec.ofIndex(newIndex));
    }

    /** Changes the index and keeps the mixed color, for when the selected entry has moved. */
    public void remapIndex(int newIndex) {
        boolean wasRemapping = isRemapping;
        isRemapping = true;
        try {
            index.set(newIndex);
        } finally {
            isRemapping = wasRemapping;
        }
    }

    public PaintColorSpec getSpec() {
        return new PaintColorSpec(index.get(), mixedColor.get());
    }

    public void setSpec(PaintColorSpec spec) {
        index.set(spec.index());
        mixedColor.set(spec.mixedColor());
    }
}
