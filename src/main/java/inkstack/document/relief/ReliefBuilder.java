package inkstack.document.relief;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.Composition;
import inkstack.document.HeightLayers;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackFlag;
import inkstack.document.StackSlices;
import inkstack.document.palette.SpriteRamps;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Computes the {@link SurfaceMap} of a sprite's flattened frames. A flat sprite's height is the sum of its inflated
 * silhouette, each pixel's position in its ramp, and its Height layers. A stack is seen from above. Thread-safe.
 */
public final class ReliefBuilder {
    /** The gray level of the sprite's plane, and the levels per pixel of height. */
    private static final int BASE_LEVEL = 64;

    private static final int LEVELS_PER_PIXEL = 12;

    /** The pixels of height from the darkest to the lightest step of a ramp, at weight 1. */
    private static final double RAMP_RANGE = 6;

    /** The pixels of height from black to white on a Height layer, at weight 1. */
    private static final double PAINTED_RANGE = 16;

    /** A fainter pixel, such as a drawn shadow, is flat. */
    private static final int MIN_SOLID_ALPHA = 128;

    private final Sprite source;
    private final ReliefSettings settings;
    private final boolean hasOnePalette;

    /** By palette index: the position in its ramp from 0 to 1, or NaN if it is in none. */
    private final double[] rampPositions = new double[Palette.MAX_SIZE];

    /** Creates a builder that uses the settings, ramps and base palette of {@code source}. */
    public ReliefBuilder(Sprite source) {
        this.source = source;
        settings = source.getSetting(ReliefSettings.SETTING);
        boolean isShared = true;
        for (int frame = 0; frame < source.getFrameCount(); frame++) {
            isShared &= source.getFramePalette(frame).equals(source.palette());
        }
        hasOnePalette = isShared;
        RampLookup lookup = SpriteRamps.of(source).getLookup();
        for (int index = 0; index < rampPositions.length; index++) {
            int stepCount =
                    lookup.findRamp(index).map(Ramp::indices).map(List::size).orElse(0);
            rampPositions[index] = stepCount > 1 && isShared ? lookup.getStep(index) / (stepCount - 1.0) : Double.NaN;
        }
    }

    /** Returns the gray level of the top of slice {@code sliceIndex} in a stack of {@code sliceCount} slices. */
    public static int computeSliceLevel(int sliceIndex, int sliceCount) {
        return (int) Math.round(255.0 * (sliceIndex + 1) / sliceCount);
    }

    /**
     * Returns the map of {@code area} of one frame.
     *
     * @param sprite the source, or a sprite derived from it with the same indices. Variants and color cycles that are
     *     baked into its palette do not change the result.
     * @param layers the layers of {@code sprite} that are drawn
     */
    public SurfaceMap buildMap(Sprite sprite, List<Layer> layers, int frame, Rect area) {
        if (source.getSetting(StackFlag.SETTING).stack()) {
            return buildTopView(sprite, layers, frame, area);
        }
        Palette palette = hasOnePalette ? source.palette() : sprite.getFramePalette(frame);
        Composition composition = Composition.of(sprite, layers, frame);
        ArgbImage colors = composition.renderArgb(palette, area);
        IndexedImage indices = overlayCels(composition, area);
        ArgbImage painted = Composition.of(sprite, HeightLayers.getVisibleLayers(sprite.layers()), frame)
                .renderArgb(palette, area);
        int[] table = palette.lookupTable(IndexedImage.OPAQUE);
        Map<Integer, Double> lightnessByColor = new HashMap<>();
        int stride = area.width() + 2;
        boolean[] mask = new boolean[Math.multiplyExact(stride, area.height() + 2)];
        float[] offsets = new float[mask.length];
        for (int y = 0; y < area.height(); y++) {
            for (int x = 0; x < area.width(); x++) {
                int color = colors.get(x, y);
                if (Argb.alpha(color) < MIN_SOLID_ALPHA) {
                    continue;
                }
                int index = indices.get(x, y);
                double position = table[index] == color && !Double.isNaN(rampPositions[index])
                        ? rampPositions[index]
                        : lightnessByColor.computeIfAbsent(
                                color, key -> OkLab.of(key).l());
                mask[(y + 1) * stride + x + 1] = true;
                offsets[(y + 1) * stride + x + 1] = (float) (settings.rampDetail() * RAMP_RANGE * (position - 0.5)
                        + settings.paintedDepth() * PAINTED_RANGE * computePaintedOffset(painted.get(x, y)));
            }
        }
        return packTexels(mask, offsets, area.width(), area.height());
    }

    /** Returns the topmost index of each pixel, which does not depend on the palette as a blended index does. */
    private static IndexedImage overlayCels(Composition composition, Rect area) {
        IndexedImage.Builder builder =
                IndexedImage.builder(area.width(), area.height(), composition.getTransparentIndex());
        composition.getCels().forEach(cel -> builder.draw(cel.image(), cel.x() - area.x(), cel.y() - area.y()));
        return builder.build();
    }

    /** Returns -0.5 for black, 0.5 for white, and 0 for middle gray or a transparent pixel. */
    private static double computePaintedOffset(int color) {
        double luma = (0.299 * Argb.red(color) + 0.587 * Argb.green(color) + 0.114 * Argb.blue(color)) / 255;
        return (luma - 0.5) * Argb.alpha(color) / 255;
    }

    /** Takes the gradient with the Sobel operator. {@code mask} and {@code offsets} have a one-pixel border. */
    private SurfaceMap packTexels(boolean[] mask, float[] offsets, int width, int height) {
        float[] inflated = SilhouetteInflater.inflate(mask, width, height);
        int stride = width + 2;
        int flatTexel = SurfaceMap.packTexel(0, 0, 1, BASE_LEVEL);
        int[] texels = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int center = (y + 1) * stride + x + 1;
                if (!mask[center]) {
                    texels[y * width + x] = flatTexel;
                    continue;
                }
                double centerHeight = settings.roundness() * inflated[center] + offsets[center];
                double slopeX = 0;
                double slopeY = 0;
                for (int dy = -1; dy <= 1; dy++) {
                    for (int dx = -1; dx <= 1; dx++) {
                        int neighbor = center + dy * stride + dx;
                        // An offset extends past the silhouette, so that it forms no cliff there.
                        double rise = settings.roundness() * inflated[neighbor]
                                + offsets[mask[neighbor] ? neighbor : center]
                                - centerHeight;
                        slopeX += dx * (dy == 0 ? 0.25 : 0.125) * rise;
                        slopeY += dy * (dx == 0 ? 0.25 : 0.125) * rise;
                    }
                }
                texels[y * width + x] = SurfaceMap.packTexel(
                        -slopeX, slopeY, 1, (int) Math.round(BASE_LEVEL + LEVELS_PER_PIXEL * centerHeight));
            }
        }
        return new SurfaceMap(width, height, texels);
    }

    /** Only the top faces of voxels are visible from above. */
    private SurfaceMap buildTopView(Sprite sprite, List<Layer> layers, int frame, Rect area) {
        Map<Integer, Layer> layersById = new HashMap<>();
        layers.forEach(layer -> layersById.put(layer.id(), layer));
        List<Layer> slices = StackSlices.getSliceLayers(source);
        int[] texels = new int[area.width() * area.height()];
        for (int sliceIndex = 0; sliceIndex < slices.size(); sliceIndex++) {
            Layer slice = layersById.get(slices.get(sliceIndex).id());
            if (slice == null) {
                continue;
            }
            Composition composition = Composition.of(sprite, List.of(slice), frame);
            int[] colors =
                    composition.renderArgb(composition.getPalette(), area).getPixels();
            int texel = SurfaceMap.packTexel(0, 0, 1, computeSliceLevel(sliceIndex, slices.size()));
            for (int index = 0; index < texels.length; index++) {
                texels[index] = Argb.alpha(colors[index]) > 0 ? texel : texels[index];
            }
        }
        return new SurfaceMap(area.width(), area.height(), texels);
    }
}
