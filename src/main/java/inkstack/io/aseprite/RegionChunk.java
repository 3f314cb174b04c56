package inkstack.io.aseprite;

import inkstack.document.Region;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A region, which the format calls a slice. */
record RegionChunk(String name, List<Region.Key> keys, UserDataCollector userData) {
    private static final int NINE_PATCH = 1;
    private static final int PIVOT = 2;
    private static final int KEY_LENGTH = 20;

    static RegionChunk read(ByteReader in) {
        int keyCount = in.readCount(KEY_LENGTH, "region keys");
        int flags = in.readInt32();
        String name = AsepriteChunk.readString(in.skip(4));
        List<Region.Key> keys = new ArrayList<>();
        for (int i = 0; i < keyCount; i++) {
            int frame = (int) Math.min(in.readUint32(), SpriteLimits.MAX_FRAMES);
            Rect bounds = readRect(in);
            Rect center = (flags & NINE_PATCH) == 0 ? Rect.EMPTY : readRect(in);
            keys.add(new Region.Key(
                    frame,
                    bounds,
                    center.isEmpty() ? null : center,
                    (flags & PIVOT) == 0 ? null : new Point(in.readInt32(), in.readInt32())));
        }
        return new RegionChunk(name, keys, new UserDataCollector());
    }

    /**
     * Builds the region. A pivot marked as absent is retained if another program has since moved it from the origin.
     */
    Region toRegion() {
        ExtensionProperties properties = new ExtensionProperties(userData.toUserData());
        Set<String> framesWithoutPivot = properties.removeFramesWithoutPivot();
        List<Region.Key> restoredKeys = new ArrayList<>();
        for (Region.Key key : keys) {
            boolean isPlaceholderPivot =
                    framesWithoutPivot.contains(Integer.toString(key.frame())) && Point.ORIGIN.equals(key.pivot());
            restoredKeys.add(isPlaceholderPivot ? new Region.Key(key.frame(), key.bounds(), key.center(), null) : key);
        }
        return new Region(name, restoredKeys, properties.toUserData());
    }

    /** Returns the frames of the keys without a pivot, or an empty list if no key has one. */
    static List<String> findFramesWithoutPivot(Region region) {
        List<String> frames = new ArrayList<>();
        for (Region.Key key : region.keys()) {
            if (key.pivot() == null) {
                frames.add(Integer.toString(key.frame()));
            }
        }
        return frames.size() < region.keys().size() ? frames : List.of();
    }

    static void write(Region region, ExternalFilesChunk externalFiles, FrameWriter frame) {
        int flags = 0;
        for (Region.Key key : region.keys()) {
            flags |= (key.center() == null ? 0 : NINE_PATCH) | (key.pivot() == null ? 0 : PIVOT);
        }
        ByteWriter out = AsepriteChunk.writeString(
                new ByteWriter()
                        .writeInt32(region.keys().size())
                        .writeInt32(flags)
                        .writeZeros(4),
                region.name());
        for (Region.Key key : region.keys()) {
            writeRect(out.writeInt32(key.frame()), key.bounds());
            if ((flags & NINE_PATCH) != 0) {
                writeRect(out, Objects.requireNonNullElse(key.center(), Rect.EMPTY));
            }
            if ((flags & PIVOT) != 0) {
                Point pivot = Objects.requireNonNullElse(key.pivot(), Point.ORIGIN);
                out.writeInt32(pivot.x()).writeInt32(pivot.y());
            }
        }
        frame.add(AsepriteChunk.REGION, out);
        List<String> framesWithoutPivot = findFramesWithoutPivot(region);
        UserDataChunk.writeAttached(
                framesWithoutPivot.isEmpty()
                        ? region.userData()
                        : ExtensionProperties.withFramesWithoutPivot(framesWithoutPivot, region.userData()),
                externalFiles,
                frame);
    }

    private static Rect readRect(ByteReader in) {
        return new Rect(in.readInt32(), in.readInt32(), in.readInt32(), in.readInt32());
    }

    private static void writeRect(ByteWriter out, Rect area) {
        out.writeInt32(area.x()).writeInt32(area.y()).writeInt32(area.width()).writeInt32(area.height());
    }
}
