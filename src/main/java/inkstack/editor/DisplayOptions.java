package inkstack.editor;

import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Canvas display options. None of them modifies the document. */
public final class DisplayOptions {
    /** The axes along which the canvas repeats and strokes wrap in tiled mode. */
    public enum Tiling implements Keyed {
        NONE("none"),
        HORIZONTAL("horizontal"),
        VERTICAL("vertical"),
        BOTH("both");

        private final String key;

        Tiling(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }

        public boolean wrapsX() {
            return this == HORIZONTAL || this == BOTH;
        }

        public boolean wrapsY() {
            return this == VERTICAL || this == BOTH;
        }

        /** Returns the pixel offset from {@code canvas} of each visible copy, including (0, 0). */
        public List<Point> getCopyOffsets(Rect canvas) {
            List<Point> offsets = new ArrayList<>();
            for (int row = wrapsY() ? -1 : 0; row <= (wrapsY() ? 1 : 0); row++) {
                for (int column = wrapsX() ? -1 : 0; column <= (wrapsX() ? 1 : 0); column++) {
                    offsets.add(new Point(column * canvas.width(), row * canvas.height()));
                }
            }
            return offsets;
        }
    }

    private final ObservableProperty<String> variant = new ObservableProperty<>("");
    private final ObservableProperty<IntUnaryOperator> visionFilter =
            new ObservableProperty<>(IntUnaryOperator.identity());
    private final ObservableProperty<Long> cycleMillis = new ObservableProperty<>(0L);
    private final ObservableProperty<Long> cycleStartNanos = new ObservableProperty<>(System.nanoTime());
    private final ObservableProperty<Tiling> tiling = new ObservableProperty<>(Tiling.NONE);
    private final ObservableProperty<Boolean> snapToGrid = new ObservableProperty<>(false);
    private final ObservableProperty<Boolean> gridVisible = new ObservableProperty<>(false);

    DisplayOptions(Runnable changeListener) {
        List.of(variant, visionFilter, cycleMillis, tiling, snapToGrid, gridVisible)
                .forEach(property -> property.onChange(changeListener));
    }

    /** Returns the {@link inkstack.color.VariantSelector} of the displayed variants. Names that a sprite lacks are ignored. */
    public ObservableProperty<String> getVariant() {
        return variant;
    }

    /** Returns the names of the displayed variants that {@code sprite} has, in the order in which they apply. */
    public List<String> getVariantNames(Sprite sprite) {
        return sprite.colorScheme().findVariants(variant.get()).stream()
                .map(PaletteVariant::name)
                .toList();
    }

    /** Returns the ARGB filter applied last to every displayed color, such as a color-vision simulation. */
    public ObservableProperty<IntUnaryOperator> getVisionFilter() {
        return visionFilter;
    }

    /** Returns the elapsed color cycling time on the canvas, in milliseconds. */
    public ObservableProperty<Long> getCycleMillis() {
        return cycleMillis;
    }

    /** The {@link System#nanoTime} at which {@link #getCycleMillis} is 0. The preview sets it, so that both cycle in phase. */
    public ObservableProperty<Long> getCycleStartNanos() {
        return cycleStartNanos;
    }

    public ObservableProperty<Tiling> getTiling() {
        return tiling;
    }

    /** Whether tools snap to the sprite's grid. */
    public ObservableProperty<Boolean> getSnapToGrid() {
        return snapToGrid;
    }

    /** Whether the sprite's grid is drawn. */
    public ObservableProperty<Boolean> getGridVisible() {
        return gridVisible;
    }

    /** Returns the palette of {@code frame} with the variant, color cycling and {@link #getVisionFilter} applied. */
    public Palette getDisplayPalette(Sprite sprite, int frame) {
        return sprite.colorScheme()
                .applyCycles(getVariantPalette(sprite, frame), cycleMillis.get())
                .map(visionFilter.get());
    }

    /** Returns the palette of {@code frame} with the displayed variant applied. */
    public Palette getVariantPalette(Sprite sprite, int frame) {
        return sprite.colorScheme().applyVariant(sprite.getFramePalette(frame), variant.get());
    }
}
