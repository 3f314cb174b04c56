package inkstack.document.palette;

import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.document.Sprite;
import inkstack.util.IdentityCache;
import java.util.List;
import java.util.stream.Stream;

/** A sprite's named ramps, followed by those detected in its pixels and palette. Immutable. */
public final class SpriteRamps {
    private static final IdentityCache<Sprite, SpriteRamps> CACHE = new IdentityCache<>();

    private final List<Ramp> ramps;
    private final List<Ramp> artRamps;
    private final RampLookup lookup;

    private SpriteRamps(Sprite sprite) {
        ColorAdjacency adjacency = ColorAdjacency.ofSample(sprite);
        List<Ramp> namedRamps = sprite.colorScheme().ramps();
        List<Ramp> detectedRamps = new RampDetector(sprite, adjacency).detectRamps();
        ramps = Stream.concat(namedRamps.stream(), detectedRamps.stream()).toList();
        artRamps = Stream.concat(
                        namedRamps.stream(),
                        detectedRamps.stream()
                                .filter(ramp -> ramp.indices().stream().anyMatch(adjacency::isUsed)))
                .toList();
        lookup = new RampLookup(ramps);
    }

    /** Returns the ramps of {@code sprite}, cached by its identity. Reads a bounded sample of the pixels. Thread-safe. */
    public static SpriteRamps of(Sprite sprite) {
        return CACHE.computeIfAbsent(sprite, SpriteRamps::new);
    }

    /** Returns the detected ramps of the colors that the art uses, without names. Faster than {@link #of}, and not cached. */
    public static List<Ramp> detectUsedRamps(Sprite sprite) {
        return new RampDetector(sprite, ColorAdjacency.ofSample(sprite)).detectUsedRamps();
    }

    /** Returns all ramps. An outline or a highlight may be in several. */
    public List<Ramp> getRamps() {
        return ramps;
    }

    /** Returns {@link #getRamps} without the detected ramps that have only unused colors. */
    public List<Ramp> getArtRamps() {
        return artRamps;
    }

    /** Returns {@link #getRamps} without their shared ends: the entries to change in order to recolor one material. */
    public List<Ramp> getMaterialRamps() {
        return ramps.stream().map(lookup::trimSharedEnds).toList();
    }

    public RampLookup getLookup() {
        return lookup;
    }
}
