package inkstack.io.aseprite;

import inkstack.color.BlendMode;
import inkstack.document.Blob;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A layer chunk. The file stores layers as a flat list with nesting depths; their cels follow in later chunks. */
final class LayerChunk {
    private static final List<Layer.Kind> KINDS = List.of(Layer.Kind.values());
    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());
    /** The format's layer flags, ordered from bit 0. */
    private static final List<Layer.Flag> FLAGS = List.of(
            Layer.Flag.HIDDEN,
            Layer.Flag.LOCKED,
            Layer.Flag.POSITION_LOCKED,
            Layer.Flag.BACKGROUND,
            Layer.Flag.CONTINUOUS,
            Layer.Flag.COLLAPSED,
            Layer.Flag.REFERENCE);
    /** The file stores "visible" and "editable"; the model stores their negations. */
    private static final int INVERTED_FLAGS_MASK = 0b11;

    private static final int BACKGROUND_BIT = 8;
    private static final int KNOWN_FLAGS_MASK = (1 << FLAGS.size()) - 1;
    static final int UUID_LENGTH = 16;
    static final String UUID_KEY = "aseprite/uuid";
    private static final String UNKNOWN_FLAGS_KEY = "aseprite/layer-flags";
    /** Key of the blend mode and opacity that a group stores although the header declares them invalid. */
    private static final String IGNORED_BLENDING_KEY = "aseprite/ignored-blending";

    final UserDataCollector userData = new UserDataCollector();
    final SortedMap<Integer, CelChunk.FrameEntry> cels = new TreeMap<>();
    final Layer.Kind kind;
    final int depth;
    final int tilesetId;
    final EncodedImage.Visibility visibility;
    /** The outermost hidden layer among this layer and its ancestors, or null if it is visible. */
    private final @Nullable LayerChunk outermostHiddenLayer;

    private final Set<Layer.Flag> flags = EnumSet.noneOf(Layer.Flag.class);
    private final String name;
    private final BlendMode blendMode;
    private final int opacity;

    LayerChunk(ByteReader in, AsepriteHeader header, @Nullable LayerChunk previous) {
        int flagBits = in.readUint16() ^ INVERTED_FLAGS_MASK;
        kind = lookUpCode(KINDS, in.readUint16(), "layer type");
        depth = in.readUint16();
        int blendCode = in.skip(4).readUint16();
        int storedOpacity = in.readUint8();
        name = AsepriteChunk.readString(in.skip(3));
        tilesetId = kind == Layer.Kind.TILEMAP ? in.readInt32() : Layer.NO_TILESET;
        byte[] uuid = header.hasFlag(AsepriteHeader.LAYER_UUIDS) ? in.readBytes(UUID_LENGTH) : new byte[UUID_LENGTH];
        if (!Arrays.equals(uuid, new byte[UUID_LENGTH])) {
            userData.putBlob(UUID_KEY, uuid);
        }

        boolean hasBlending = kind != Layer.Kind.GROUP || header.hasFlag(AsepriteHeader.GROUP_BLENDING);
        blendMode = hasBlending ? lookUpCode(BLEND_MODES, blendCode, "blend mode") : BlendMode.NORMAL;
        opacity = hasBlending && header.hasFlag(AsepriteHeader.LAYER_OPACITY) ? storedOpacity : 255;
        if (!hasBlending && (blendCode != 0 || storedOpacity != 255)) {
            userData.putBlob(IGNORED_BLENDING_KEY, encodeBlending(blendCode, storedOpacity));
        }
        if (hasBlending && kind == Layer.Kind.GROUP) {
            flags.add(Layer.Flag.ISOLATED);
        }
        // The model supports the background flag only on image layers; on others the bit is preserved for saving.
        int supportedMask = kind == Layer.Kind.IMAGE ? KNOWN_FLAGS_MASK : KNOWN_FLAGS_MASK & ~BACKGROUND_BIT;
        for (int bit = 0; bit < FLAGS.size(); bit++) {
            if ((flagBits & supportedMask & 1 << bit) != 0) {
                flags.add(FLAGS.get(bit));
            }
        }
        if ((flagBits & ~supportedMask) != 0) {
            userData.putBlob(
                    UNKNOWN_FLAGS_KEY,
                    new ByteWriter().writeUint16(flagBits & ~supportedMask).toBytes());
        }
        LayerChunk hiddenAncestor = previous == null ? null : previous.outermostHiddenLayer;
        outermostHiddenLayer = hiddenAncestor != null && hiddenAncestor.depth < depth
                ? hiddenAncestor
                : hasFlag(Layer.Flag.HIDDEN) ? this : null;
        visibility = hasFlag(Layer.Flag.REFERENCE)
                ? EncodedImage.Visibility.REFERENCE
                : outermostHiddenLayer == null ? EncodedImage.Visibility.VISIBLE : EncodedImage.Visibility.HIDDEN;
    }

    boolean hasFlag(Layer.Flag flag) {
        return flags.contains(flag);
    }

    Layer toLayer(int id, int modelTilesetId, CelTrack track, List<Layer> children) {
        ExtensionProperties properties = new ExtensionProperties(userData.toUserData());
        boolean isPassThrough = properties.removePassThrough();
        Optional<Boolean> isHeightLayerVisible = properties.removeHeightLayer();
        Layer layer = new Layer(
                id,
                name,
                kind,
                flags,
                opacity,
                blendMode,
                modelTilesetId,
                track,
                children,
                properties.toLayerUserData());
        if (isHeightLayerVisible.isPresent()) {
            // Another program may have shown the layer to paint it.
            return layer.withFlag(Layer.Flag.HEIGHT, true)
                    .withFlag(Layer.Flag.HIDDEN, hasFlag(Layer.Flag.HIDDEN) && !isHeightLayerVisible.get());
        }
        return isPassThrough ? layer.withFlag(Layer.Flag.ISOLATED, false) : layer;
    }

    /** Returns the header flags that {@code layers} require. */
    static int computeHeaderFlags(List<Layer> layers) {
        int flags = AsepriteHeader.LAYER_OPACITY;
        for (Layer layer : layers) {
            flags |= (layer.isIsolatedGroup() ? AsepriteHeader.GROUP_BLENDING : 0)
                    | (layer.userData().preservedData().containsKey(UUID_KEY) ? AsepriteHeader.LAYER_UUIDS : 0);
        }
        return flags;
    }

    /** Writes a layer tree in depth-first order, each group before its children. */
    record Writer(
            AsepriteHeader header, List<Integer> tilesetIds, ExternalFilesChunk externalFiles, FrameWriter frame) {
        void write(List<Layer> layers, int depth, Set<Blob> usedUuids) {
            if (depth > SpriteLimits.MAX_GROUP_DEPTH && !layers.isEmpty()) {
                throw createNestingException();
            }
            for (Layer layer : layers) {
                byte[] blending = encodeBlending(BLEND_MODES.indexOf(layer.blendMode()), layer.opacity());
                if (layer.isGroup() && !header.hasFlag(AsepriteHeader.GROUP_BLENDING)) {
                    blending = UserDataCollector.getBlobOrDefault(layer.userData(), IGNORED_BLENDING_KEY, blending);
                }
                boolean isHeightLayer = layer.hasFlag(Layer.Flag.HEIGHT);
                ByteWriter out = new ByteWriter()
                        .writeUint16(encodeFlags(isHeightLayer ? layer.withFlag(Layer.Flag.HIDDEN, true) : layer))
                        .writeUint16(KINDS.indexOf(layer.kind()))
                        .writeUint16(depth)
                        .writeZeros(4)
                        .writeBytes(blending)
                        .writeZeros(3);
                AsepriteChunk.writeString(out, layer.name());
                if (layer.kind() == Layer.Kind.TILEMAP) {
                    out.writeInt32(tilesetIds.indexOf(layer.tilesetId()));
                }
                if (header.hasFlag(AsepriteHeader.LAYER_UUIDS)) {
                    // A duplicated layer shares the UUID of its original, so it is written without one.
                    Blob uuid = layer.userData().preservedData().get(UUID_KEY);
                    out.writeBytes(uuid != null && usedUuids.add(uuid) ? uuid.toBytes() : new byte[UUID_LENGTH]);
                }
                frame.add(AsepriteChunk.LAYER, out);
                boolean isPassThrough = layer.isGroup()
                        && header.hasFlag(AsepriteHeader.GROUP_BLENDING)
                        && !layer.hasFlag(Layer.Flag.ISOLATED);
                UserData layerData = isHeightLayer
                        ? ExtensionProperties.withHeightLayer(layer.userData(), !layer.hasFlag(Layer.Flag.HIDDEN))
                        : layer.userData();
                UserDataChunk.writeAttached(
                        isPassThrough
                                ? ExtensionProperties.withPassThrough(layerData)
                                : ExtensionProperties.encodeOutfits(layerData),
                        externalFiles,
                        frame);
                write(layer.children(), depth + 1, usedUuids);
            }
        }

        private static int encodeFlags(Layer layer) {
            int flagBits = ByteReader.ofLittleEndian(
                            UserDataCollector.getBlobOrDefault(layer.userData(), UNKNOWN_FLAGS_KEY, new byte[2]))
                    .readUint16();
            flagBits &= layer.kind() == Layer.Kind.IMAGE ? ~BACKGROUND_BIT : -1;
            for (int bit = 0; bit < FLAGS.size(); bit++) {
                flagBits |= layer.hasFlag(FLAGS.get(bit)) ? 1 << bit : 0;
            }
            return flagBits ^ INVERTED_FLAGS_MASK;
        }
    }

    private static byte[] encodeBlending(int blendCode, int opacity) {
        return new ByteWriter().writeUint16(blendCode).writeUint8(opacity).toBytes();
    }

    static InvalidRequestException createNestingException() {
        return new InvalidRequestException(
                "layer groups are nested too deeply; expected a depth of at most " + SpriteLimits.MAX_GROUP_DEPTH);
    }

    private static <T> T lookUpCode(List<T> values, int code, String fieldName) {
        if (code >= values.size()) {
            throw new InvalidRequestException(
                    "unsupported " + fieldName + " " + code + "; expected 0-" + (values.size() - 1));
        }
        return values.get(code);
    }
}
