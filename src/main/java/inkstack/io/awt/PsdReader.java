package inkstack.io.awt;

import com.twelvemonkeys.imageio.plugins.psd.PSDImageReaderSpi;
import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.io.layered.AlphaMask;
import inkstack.io.layered.LayeredSpriteBuilder;
import inkstack.raster.ArgbImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.util.ParallelJobs;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the layers of an RGB or grayscale PSD file, and the merged image of any other. */
final class PsdReader {

    private static final int GRAYSCALE_MODE = 1;
    private static final int RGB_MODE = 3;
    private static final int ALPHA_CHANNEL = -1;
    private static final int MASK_CHANNEL = -2;
    private static final int MASK_DISABLED_FLAG = 2;
    private static final int MASK_PARAMETERS_FLAG = 16;

    private static final int OPEN_GROUP = 1;
    private static final int CLOSED_GROUP = 2;
    private static final int GROUP_END = 3;
    private static final int VERSION_RESOURCE = 1057;
    private static final String PASS_THROUGH = "pass";
    /** In the order of {@link BlendMode}. */
    private static final List<String> BLEND_KEYS = List.of(
            "norm", "mul ", "scrn", "over", "dark", "lite", "div ", "idiv", "hLit", "sLit", "diff", "smud", "hue ",
            "sat ", "colr", "lum ", "lddg", "fsub", "fdiv");

    private static final List<BlendMode> BLEND_MODES = List.of(BlendMode.values());
    /** The content of a shape layer, whose channels hold its rendered pixels unless it covers the canvas. */
    private static final Set<String> FILL_KEYS = Set.of("SoCo", "GdFl", "PtFl", "vscg");
    /** Text and smart objects, whose channels hold their rendered pixels. */
    private static final Set<String> RENDERED_KEYS = Set.of("TySh", "SoLd", "PlLd");
    /** Effects, adjustments and artboards, which Photoshop computes when it composites. */
    private static final Set<String> COMPUTED_KEYS = Set.of(
            "lfx2", "lrFX", "lmfx", "lfxs", "brit", "levl", "curv", "expA", "vibA", "hue ", "hue2", "blnc", "blwh",
            "phfl", "mixr", "clrL", "nvrt", "post", "thrs", "grdm", "selc", "artb");

    private final int bitDepth;
    private final boolean isGrayscale;
    private final LayeredSpriteBuilder builder;
    private final PsdAnimation animation;
    /** Whether something visible has no equivalent in a sprite. */
    private boolean needsMergedImage;

    /** A layer or group with its undecoded channels, by id. {@code children} are bottom first. */
    private record Node(
            PsdLayerRecord record,
            Map<Integer, ByteReader> channels,
            @Nullable List<Node> children) {}

    private PsdReader(int bitDepth, boolean isGrayscale, LayeredSpriteBuilder builder, PsdAnimation animation) {
        this.animation = animation;
        this.bitDepth = bitDepth;
        this.isGrayscale = isGrayscale;
        this.builder = builder;
    }

    static DecodeResult read(byte[] content) {
        ByteReader in = ByteReader.ofBigEndian(content).skip(4);
        int version = in.readUint16();
        int height = in.skip(8).readInt32();
        int width = in.readInt32();
        int bitDepth = in.readUint16();
        int mode = in.readUint16();
        LayeredSpriteBuilder builder = new LayeredSpriteBuilder(width, height);
        PsdLayerRecord.readSection(in);
        Map<Integer, ByteReader> resources = readResources(PsdLayerRecord.readSection(in));
        ByteReader layerInfo = version == 1 ? findLayerInfo(PsdLayerRecord.readSection(in)) : null;
        if (layerInfo == null || (mode != RGB_MODE && mode != GRAYSCALE_MODE) || (bitDepth != 8 && bitDepth != 16)) {
            List<String> warnings = new ArrayList<>();
            if (layerInfo != null || version != 1) {
                warnings.add("layers were merged; expected a PSD file in RGB or grayscale with 8 or 16 bits");
            }
            return AwtImageConverter.toDecodeResult(
                    List.of(readMergedImage(content, mode)), Orientation.UPRIGHT, warnings);
        }
        if (bitDepth > Byte.SIZE) {
            builder.addWarning(SingleLayerSpriteFactory.BIT_DEPTH_WARNING);
        }
        PsdAnimation animation = PsdAnimation.read(resources, builder);
        PsdReader reader = new PsdReader(bitDepth, mode == GRAYSCALE_MODE, builder, animation);
        List<Layer> layers = reader.createLayers(readTree(layerInfo), List.of(), _ -> true);
        // Without "maximize compatibility", the merged image is a placeholder.
        ByteReader versionInfo = resources.get(VERSION_RESOURCE);
        if (reader.needsMergedImage
                && !animation.isAnimated()
                && (versionInfo == null || versionInfo.skip(4).readUint8() != 0)) {
            layers = builder.addMergedImage(layers, AwtImageConverter.toArgbImage(readMergedImage(content, mode)));
        }
        return builder.build(layers, animation.frames());
    }

    private static BufferedImage readMergedImage(byte[] content, int mode) {
        return PluginImages.read(new PSDImageReaderSpi(), content, mode == RGB_MODE || mode == GRAYSCALE_MODE);
    }

    private static Map<Integer, ByteReader> readResources(ByteReader in) {
        Map<Integer, ByteReader> resources = new HashMap<>();
        while (in.getRemaining() >= 12) {
            int id = in.skip(4).readUint16();
            ByteReader data = PsdLayerRecord.readSection(in.skip(in.readUint8() | 1));
            in.skip(Math.min(data.getRemaining() % 2, in.getRemaining()));
            resources.put(id, data);
        }
        return resources;
    }

    /** Returns the layer count, records and channels, or null if there are no layers. */
    private static @Nullable ByteReader findLayerInfo(ByteReader section) {
        if (!section.hasRemaining()) {
            return null;
        }
        ByteReader layerInfo = PsdLayerRecord.readSection(section);
        if (!layerInfo.hasRemaining() && section.hasRemaining()) {
            PsdLayerRecord.readSection(section);
            Map<String, ByteReader> blocks = PsdLayerRecord.readBlocks(section);
            layerInfo = blocks.getOrDefault("Lr16", blocks.getOrDefault("Lr32", layerInfo));
        }
        return layerInfo.hasRemaining() && layerInfo.duplicate().readInt16() != 0 ? layerInfo : null;
    }

    private static List<Node> readTree(ByteReader in) {
        List<PsdLayerRecord> records = new ArrayList<>();
        for (int remaining = Math.abs(in.readInt16()); remaining > 0; remaining--) {
            records.add(PsdLayerRecord.read(in));
        }
        // Records are bottom first: an end marker, the group's layers, and then the group.
        Deque<List<Node>> enclosingSiblings = new ArrayDeque<>();
        List<Node> siblings = new ArrayList<>();
        for (PsdLayerRecord record : records) {
            Map<Integer, ByteReader> channels = new HashMap<>();
            record.channelLengths().forEach((id, length) -> channels.put(id, in.readSlice(length)));
            int type = record.findDivider().map(ByteReader::readInt32).orElse(0);
            if (type == GROUP_END) {
                LayeredSpriteBuilder.requireGroupDepth(enclosingSiblings.size());
                enclosingSiblings.push(siblings);
                siblings = new ArrayList<>();
            } else if ((type == OPEN_GROUP || type == CLOSED_GROUP) && !enclosingSiblings.isEmpty()) {
                Node group = new Node(record, channels, siblings);
                siblings = enclosingSiblings.pop();
                siblings.add(group);
            } else {
                siblings.add(new Node(record, channels, null));
            }
        }
        if (!enclosingSiblings.isEmpty()) {
            throw new InvalidRequestException("a layer group has an end marker but no record");
        }
        return siblings;
    }

    /** {@code isParentVisible} tests a frame index. */
    private List<Layer> createLayers(List<Node> nodes, List<AlphaMask> parentMasks, IntPredicate isParentVisible) {
        List<Layer> layers = new ArrayList<>();
        AlphaMask clippingBase = null;
        BitSet baseFrames = null;
        boolean isBaseBlended = false;
        for (Node node : nodes) {
            PsdLayerRecord record = node.record();
            List<PsdAnimation.LayerState> states = animation.readStates(record);
            BitSet visibleFrames = new BitSet();
            IntStream.range(0, states.size())
                    .filter(frame -> states.get(frame).isVisible())
                    .forEach(visibleFrames::set);
            if (record.isClipped() && baseFrames != null) {
                visibleFrames.and(baseFrames);
            }
            boolean isHidden = visibleFrames.isEmpty();
            boolean isVisible = isParentVisible.test(0) && visibleFrames.get(0);
            // A layer that is hidden in every frame keeps its cels.
            IntPredicate hasCel = frame -> isHidden || visibleFrames.get(frame);
            List<AlphaMask> masks = new ArrayList<>();
            readMask(node, isVisible).ifPresent(masks::add);
            if (record.isClipped() && clippingBase != null) {
                masks.add(clippingBase);
            }
            if (!masks.isEmpty()) {
                builder.addWarning(AlphaMask.WARNING);
            }
            masks.addAll(parentMasks);
            // Clipped layers are composited with their base before it is blended.
            needsMergedImage |= isVisible && record.isClipped() && isBaseBlended;
            checkComputedContent(record, isVisible);
            String blendKey = record.findDivider()
                    .filter(divider -> divider.getRemaining() >= 12)
                    .map(divider -> divider.skip(8).readUtf8(4))
                    .orElse(record.blendKey());
            Layer layer;
            AlphaMask coverage = null;
            if (node.children() != null) {
                layer = builder.createGroup(
                                record.getName(),
                                createLayers(
                                                node.children(),
                                                masks,
                                                frame -> isParentVisible.test(frame) && visibleFrames.get(frame))
                                        .stream()
                                        .map(child -> retainFrames(child, hasCel))
                                        .toList())
                        .withFlag(Layer.Flag.ISOLATED, !blendKey.equals(PASS_THROUGH))
                        .withFlag(
                                Layer.Flag.COLLAPSED,
                                record.findDivider().orElseThrow().readInt32() == CLOSED_GROUP);
            } else {
                Rect bounds = record.bounds();
                ArgbImage image = decodeLayer(node);
                masks.forEach(mask -> mask.applyTo(image, bounds.x(), bounds.y()));
                layer = builder.createLayer(record.getName()).withCels(createCels(image, bounds, states, hasCel));
                coverage = new AlphaMask(image, bounds.x(), bounds.y(), 0);
            }
            int modeIndex = blendKey.equals(PASS_THROUGH) ? 0 : BLEND_KEYS.indexOf(blendKey);
            needsMergedImage |= isVisible && modeIndex < 0;
            int fillOpacity =
                    record.findBlock("iOpa").map(ByteReader::readUint8).orElse(255);
            boolean hasCelOpacity = animation.isAnimated() && !layer.isGroup();
            int opacity = BlendMode.multiply(hasCelOpacity ? 255 : record.opacity(), fillOpacity);
            // In some blend modes, fill opacity changes the color instead of the alpha.
            boolean hasKnockout =
                    record.findBlock("knko").map(ByteReader::readUint8).orElse(0) != 0;
            needsMergedImage |= isVisible && (hasKnockout || (fillOpacity < 255 && modeIndex != 0));
            if (!record.isClipped()) {
                clippingBase = coverage;
                baseFrames = visibleFrames;
                isBaseBlended = coverage == null
                        || modeIndex != 0
                        || opacity < 255
                        || IntStream.of(coverage.image().getPixels()).anyMatch(Argb::isTranslucent);
            }
            layers.add(layer.withBlending(
                            builder.resolveBlendMode(
                                    modeIndex < 0 ? null : BLEND_MODES.get(modeIndex), blendKey.strip()),
                            opacity)
                    .withFlag(Layer.Flag.HIDDEN, isHidden));
        }
        return layers;
    }

    private void checkComputedContent(PsdLayerRecord record, boolean isVisible) {
        boolean isShape = record.hasAnyBlock(FILL_KEYS);
        boolean hasUnrenderedVector = isShape ? record.bounds().isEmpty() : record.hasAnyBlock(Set.of("vmsk", "vsms"));
        if (hasUnrenderedVector || record.hasAnyBlock(COMPUTED_KEYS)) {
            builder.addWarning("layer effects, adjustments, fills and vector masks were skipped");
            needsMergedImage |= isVisible;
        } else if (isShape || record.hasAnyBlock(RENDERED_KEYS)) {
            builder.addWarning("shapes, text and smart objects became pixels");
        }
    }

    /** Frames in which the layer has the same state share one cel. */
    private CelTrack createCels(
            ArgbImage image, Rect bounds, List<PsdAnimation.LayerState> states, IntPredicate hasCel) {
        Map<PsdAnimation.LayerState, Optional<Cel>> celByState = new HashMap<>();
        return CelTrack.of(
                states.size(),
                frame -> !hasCel.test(frame)
                        ? null
                        : celByState
                                .computeIfAbsent(
                                        states.get(frame),
                                        state -> Optional.ofNullable(builder.addImage(
                                                        image,
                                                        bounds.x()
                                                                + state.offset().x(),
                                                        bounds.y()
                                                                + state.offset().y()))
                                                .map(cel -> animation.isAnimated()
                                                        ? cel.withOpacity(state.opacity())
                                                        : cel))
                                .orElse(null));
    }

    private static Layer retainFrames(Layer layer, IntPredicate frameFilter) {
        return layer.withCels(CelTrack.of(
                        layer.cels().getLength(), frame -> frameFilter.test(frame) ? layer.getCel(frame) : null))
                .withChildren(layer.children().stream()
                        .map(child -> retainFrames(child, frameFilter))
                        .toList());
    }

    private Optional<AlphaMask> readMask(Node node, boolean isVisible) {
        ByteReader in = node.record().mask().duplicate();
        ByteReader channel = node.channels().get(MASK_CHANNEL);
        if (channel == null || !in.hasRemaining()) {
            return Optional.empty();
        }
        Rect bounds = PsdLayerRecord.readBounds(in);
        int outsideFactor = in.readUint8();
        int flags = in.readUint8();
        if ((flags & MASK_DISABLED_FLAG) != 0) {
            builder.addWarning("disabled masks were skipped");
            return Optional.empty();
        }
        // The parameters are the density and the feather radius.
        needsMergedImage |= isVisible && (flags & MASK_PARAMETERS_FLAG) != 0;
        ArgbImage image = createImage(bounds);
        storeChannel(
                PsdChannel.decode(channel, bounds.width(), bounds.height(), bitDepth), image.getPixels(), Argb.BLACK);
        return Optional.of(new AlphaMask(image, bounds.x(), bounds.y(), outsideFactor));
    }

    private ArgbImage decodeLayer(Node node) {
        ArgbImage image = createImage(node.record().bounds());
        if (!node.channels().containsKey(ALPHA_CHANNEL)) {
            Arrays.fill(image.getPixels(), Argb.BLACK);
        }
        List<Map.Entry<Integer, ByteReader>> channels = node.channels().entrySet().stream()
                .filter(channel -> channel.getKey() >= ALPHA_CHANNEL && channel.getKey() < (isGrayscale ? 1 : 3))
                .toList();
        List<byte[]> samples = ParallelJobs.map(
                channels.size(),
                (long) channels.size() * image.getPixels().length,
                index -> PsdChannel.decode(
                        channels.get(index).getValue(), image.getWidth(), image.getHeight(), bitDepth));
        for (int index = 0; index < channels.size(); index++) {
            int id = channels.get(index).getKey();
            storeChannel(
                    samples.get(index),
                    image.getPixels(),
                    id == ALPHA_CHANNEL ? Argb.BLACK : isGrayscale ? 0xffffff : 0xff0000 >> (Byte.SIZE * id));
        }
        return image;
    }

    private ArgbImage createImage(Rect bounds) {
        builder.requireImageSize(bounds.width(), bounds.height());
        return new ArgbImage(bounds.width(), bounds.height(), new int[bounds.width() * bounds.height()]);
    }

    /** Stores each sample in the bytes of its pixel that {@code targetMask} selects. */
    private static void storeChannel(byte[] samples, int[] pixels, int targetMask) {
        for (int offset = 0; offset < pixels.length; offset++) {
            pixels[offset] |= (samples[offset] & 0xff) * 0x01010101 & targetMask;
        }
    }
}
