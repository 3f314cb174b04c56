package inkstack.operation.canvas;

import inkstack.color.Palette;
import inkstack.color.RampLookup;
import inkstack.paint.Ink;
import inkstack.raster.IndexedImage;
import inkstack.util.Keyed;
import java.util.function.Supplier;

/** The ways in which paint combines with existing pixels. */
public enum InkKind implements Keyed {
    PLAIN("plain"),
    LOCK_ALPHA("lock-alpha"),
    REPLACE("replace"),
    SHADING("shading"),
    PATTERN("pattern");

    private final String key;

    InkKind(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Creates an ink for the target image as it is before the stroke. */
    @FunctionalInterface
    public interface InkFactory {
        Ink createInk(int colorIndex, IndexedImage original);

        /** Returns a factory of {@link Ink#withOpacity}. {@code palette} is called only if {@code percent} is below 100. */
        default InkFactory withOpacity(int percent, Supplier<Palette> palette) {
            if (percent == Ink.MAX_OPACITY) {
                return this;
            }
            Palette colors = palette.get();
            return (colorIndex, original) -> createInk(colorIndex, original).withOpacity(percent, colors, original);
        }
    }

    /**
     * Returns the factory of this kind of ink.
     *
     * @param replacedIndex the palette index that {@link #REPLACE} paints over
     * @param shadingSteps how far {@link #SHADING} moves along a ramp
     * @param ramps called only for {@link #SHADING}
     * @param pattern the bits of {@link #PATTERN}; see {@link Ink#ofPattern}
     */
    public InkFactory createFactory(int replacedIndex, int shadingSteps, Supplier<RampLookup> ramps, int pattern) {
        return switch (this) {
            case PLAIN -> (colorIndex, _) -> Ink.ofSolid(colorIndex);
            case LOCK_ALPHA -> (colorIndex, original) -> Ink.ofLockedAlpha(colorIndex, original.getTransparentIndex());
            case REPLACE -> (colorIndex, _) -> Ink.ofReplacement(replacedIndex, colorIndex);
            case SHADING -> {
                RampLookup lookup = ramps.get();
                yield (_, original) -> Ink.ofShading(lookup, shadingSteps, original.getTransparentIndex());
            }
            case PATTERN -> (colorIndex, _) -> Ink.ofPattern(colorIndex, pattern);
        };
    }
}
