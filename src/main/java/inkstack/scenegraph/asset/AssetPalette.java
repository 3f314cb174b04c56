package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.ColorCycle;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.ColorScheme;
import inkstack.raster.IndexedImage;
import inkstack.scene.ReliefShader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The immutable colors of one sprite in one variant. It compares by identity, so a renderer can key a palette bank by it. */
public final class AssetPalette {
    /** The colors of a local palette at each cycle step of its sprite's palette. */
    private static final class CycledSource {
        private static final int MAX_CACHED_STEPS = 256;

        private final AssetPalette source;
        private final LocalPalette local;
        private final int[] sourceColors;
        private final List<int[]> cachedSourceColors = new ArrayList<>();
        private final List<int[]> cachedLocalColors = new ArrayList<>();

        CycledSource(AssetPalette source, LocalPalette local) {
            this.source = source;
            this.local = local;
            sourceColors = new int[source.palette.size()];
        }

        int[] getColors(SceneClock clock) {
            source.writeColors(clock, sourceColors, 0);
            for (int step = 0; step < cachedSourceColors.size(); step++) {
                if (Arrays.equals(cachedSourceColors.get(step), sourceColors)) {
                    return cachedLocalColors.get(step);
                }
            }
            if (cachedSourceColors.size() == MAX_CACHED_STEPS) {
                cachedSourceColors.clear();
                cachedLocalColors.clear();
            }
            cachedSourceColors.add(sourceColors.clone());
            cachedLocalColors.add(
                    computeLocalColors(local, Palette.of(sourceColors)).toArray());
            return cachedLocalColors.getLast();
        }
    }

    private final String path;
    private final @Nullable LocalPalette localPalette;
    private final Palette palette;
    private final ColorScheme scheme;
    private final List<Ramp> detectedRamps;
    private final List<BlendMode> blendModes;
    private final BitSet translucentIndices = new BitSet();
    private final @Nullable CycledSource cycledSource;
    private @Nullable ReliefShader reliefShader;
    private int shaderTransparentIndex;

    AssetPalette(String path, Palette basePalette, ColorScheme scheme, List<Ramp> detectedRamps, String variant) {
        this(
                path,
                scheme.applyVariant(basePalette, variant),
                scheme,
                detectedRamps,
                Collections.nCopies(basePalette.size(), BlendMode.NORMAL),
                null,
                null);
    }

    private AssetPalette(
            String path,
            Palette palette,
            ColorScheme scheme,
            List<Ramp> detectedRamps,
            List<BlendMode> blendModes,
            @Nullable CycledSource cycledSource,
            @Nullable LocalPalette localPalette) {
        this.localPalette = localPalette;
        this.path = path;
        this.palette = palette;
        this.scheme = scheme;
        this.detectedRamps = detectedRamps;
        this.blendModes = blendModes;
        this.cycledSource = cycledSource;
        for (int index = 0; index < palette.size(); index++) {
            translucentIndices.set(
                    index, Argb.isTranslucent(palette.get(index)) || blendModes.get(index) != BlendMode.NORMAL);
        }
    }

    /** Returns how each entry blends with what is behind it. Only the slices of a stack have modes other than normal. */
    public List<BlendMode> getBlendModes() {
        return blendModes;
    }

    /** Returns the entries that show what is behind them. The set must not be modified. */
    public BitSet getTranslucentIndices() {
        return translucentIndices;
    }

    /** Returns the entry of the sprite's own palette that is nearest to {@code index}. */
    public int toSpriteIndex(int index) {
        if (localPalette == null) {
            return index;
        }
        int retainedCount = localPalette.spriteIndices().size();
        return index < retainedCount
                ? localPalette.spriteIndices().get(index)
                : localPalette.extraEntries().get(index - retainedCount).nearestIndex();
    }

    /** Returns whether {@link #writeColors} depends on the time. */
    public boolean isAnimated() {
        return cycledSource != null || !scheme.cycles().isEmpty();
    }

    /** Returns the sprite's path, for messages. */
    public String getPath() {
        return path;
    }

    /** Returns the colors before cycling. */
    public Palette getPalette() {
        return palette;
    }

    public List<Ramp> getRamps() {
        return scheme.ramps();
    }

    /** Returns the ramps detected in the art; none if the sprite has named ramps. */
    public List<Ramp> getDetectedRamps() {
        return detectedRamps;
    }

    /** Returns the shader for images in these colors that have {@code transparentIndex}. */
    public ReliefShader getReliefShader(int transparentIndex) {
        if (reliefShader == null || shaderTransparentIndex != transparentIndex) {
            shaderTransparentIndex = transparentIndex;
            boolean areRampsNamed = !scheme.ramps().isEmpty();
            reliefShader = new ReliefShader(
                    palette, areRampsNamed ? scheme.ramps() : detectedRamps, areRampsNamed, transparentIndex);
        }
        return reliefShader;
    }

    public List<ColorCycle> getCycles() {
        return scheme.cycles();
    }

    /** Writes the {@code getPalette().size()} ARGB colors at the clock's time to {@code colors}, from {@code offset}. Does not allocate. */
    public void writeColors(SceneClock clock, int[] colors, int offset) {
        if (cycledSource != null) {
            System.arraycopy(cycledSource.getColors(clock), 0, colors, offset, palette.size());
            return;
        }
        for (int index = 0; index < palette.size(); index++) {
            colors[offset + index] = palette.get(index);
        }
        for (int cycleIndex = 0; cycleIndex < scheme.cycles().size(); cycleIndex++) {
            ColorCycle cycle = scheme.cycles().get(cycleIndex);
            List<Integer> indices = cycle.indices();
            int step = clock.getStep(indices.size(), cycle.stepMillis(), 0);
            // Rotates in place, so that overlapping cycles compose as in ColorScheme.applyCycles.
            int shift = cycle.reverse() && step > 0 ? indices.size() - step : step;
            reverseColors(colors, offset, indices, 0, indices.size());
            reverseColors(colors, offset, indices, 0, shift);
            reverseColors(colors, offset, indices, shift, indices.size());
        }
    }

    /** Returns the colors of an image that has its own palette. */
    AssetPalette toLocalPalette(LocalPalette local) {
        List<Integer> indices = local.spriteIndices();
        UnaryOperator<List<Integer>> toLocalIndices = group ->
                group.stream().map(indices::indexOf).filter(index -> index >= 0).toList();
        return new AssetPalette(
                path,
                computeLocalColors(local, palette),
                scheme.mapIndices(toLocalIndices),
                ColorScheme.NONE
                        .withRamps(detectedRamps)
                        .mapIndices(toLocalIndices)
                        .ramps(),
                Stream.concat(
                                indices.stream().map(_ -> BlendMode.NORMAL),
                                local.extraEntries().stream().map(LocalPalette.ExtraEntry::mode))
                        .toList(),
                scheme.cycles().isEmpty() ? null : new CycledSource(this, local),
                local);
    }

    private static Palette computeLocalColors(LocalPalette local, Palette spritePalette) {
        int[] spriteColors = spritePalette.lookupTable(IndexedImage.OPAQUE);
        return Palette.of(Stream.concat(
                        local.spriteIndices().stream().map(index -> spriteColors[index]),
                        local.extraEntries().stream().map(entry -> entry.computeColor(spritePalette)))
                .toList());
    }

    private static void reverseColors(int[] colors, int offset, List<Integer> indices, int start, int end) {
        for (int low = start, high = end - 1; low < high; low++, high--) {
            int color = colors[offset + indices.get(low)];
            colors[offset + indices.get(low)] = colors[offset + indices.get(high)];
            colors[offset + indices.get(high)] = color;
        }
    }
}
