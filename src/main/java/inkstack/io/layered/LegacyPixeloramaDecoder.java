package inkstack.io.layered;

import inkstack.color.Argb;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.UserData;
import inkstack.io.container.JsonNode;
import inkstack.io.container.Zstandard;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.SpriteDecoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decodes {@code .pxo} files from before Pixelorama 1.0, which may be in Godot's compressed container. From 0.8 the
 * first line is JSON; before that it is the version, and records follow that start with a marker line.
 */
public final class LegacyPixeloramaDecoder implements SpriteDecoder {
    private static final String COMPRESSED_SIGNATURE = "GCPF";
    private static final int ZSTANDARD_MODE = 2;
    private static final Pattern VERSION_LINE = Pattern.compile("v0\\.([4-8])(?:\\.(\\d{1,2}))?(?:-[\\w.-]*)?");
    /** The default of 6 frames per second, since these versions store no speed. */
    private static final AnimationFrame FRAME = new AnimationFrame(167);

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        if (ByteReader.hasSignature(content, 0, "{\"") || ByteReader.hasSignature(content, 0, "v0.")) {
            String line = readLine(ByteReader.ofLittleEndian(content));
            return line.contains("\"pixelorama_version\"")
                    || VERSION_LINE.matcher(line).matches();
        }
        return ByteReader.hasSignature(content, 0, COMPRESSED_SIGNATURE);
    }

    @Override
    public DecodeResult decode(byte[] content) {
        ByteReader in = ByteReader.ofLittleEndian(
                ByteReader.hasSignature(content, 0, COMPRESSED_SIGNATURE) ? decompress(content) : content);
        String firstLine = readLine(in);
        Matcher version = VERSION_LINE.matcher(firstLine);
        if (!version.matches()) {
            return PixeloramaReader.read(JsonNode.parse("the project", firstLine), in);
        }
        int patch = Integer.parseInt(Objects.requireNonNullElse(version.group(2), "0"));
        return readRecords(in, 100 * Integer.parseInt(version.group(1)) + patch);
    }

    private static byte[] decompress(byte[] content) {
        ByteReader in = ByteReader.ofLittleEndian(content).skip(COMPRESSED_SIGNATURE.length());
        int mode = in.readInt32();
        int blockSize = in.readInt32();
        long length = in.readUint32();
        if (mode != ZSTANDARD_MODE || blockSize < 1) {
            throw new InvalidRequestException(
                    "unsupported compression mode " + mode + " with block size " + blockSize + "; expected Zstandard");
        }
        ByteReader blockLengths = in.readSlice(Integer.BYTES * (length / blockSize + 1));
        byte[] bytes = new byte[HeapGuard.checkArrayLength(length)];
        for (long offset = 0; offset < length; offset += blockSize) {
            Zstandard.decompress(in.readBytes(blockLengths.readUint32()), bytes, (int) offset, (int)
                    Math.min(blockSize, length - offset));
        }
        return bytes;
    }

    /** @param version 100 times the minor version plus the patch version, such as 701 for 0.7.1 */
    private static DecodeResult readRecords(ByteReader in, int version) {
        List<Layer> layers = new ArrayList<>();
        List<Set<Integer>> linkedFramesByLayer = new ArrayList<>();
        while (version >= 700 && readLine(in).equals(".")) {
            layers.add(Layer.createImageLayer(layers.size(), LayeredSpriteBuilder.checkText(readLine(in)))
                    .withFlag(Layer.Flag.HIDDEN, in.readUint8() == 0)
                    .withFlag(Layer.Flag.LOCKED, in.readUint8() != 0)
                    .withFlag(Layer.Flag.CONTINUOUS, in.readUint8() != 0));
            SpriteLimits.requireLayerCount(layers.size());
            linkedFramesByLayer.add(readIntegerArray(readVariant(in)));
        }
        ByteReader firstFrame = in.duplicate().skip("--\n".length());
        LayeredSpriteBuilder builder = new LayeredSpriteBuilder(firstFrame.readUint16(), firstFrame.readUint16());
        List<List<@Nullable Cel>> celsByFrame = new ArrayList<>();
        Map<Integer, Cel> linkedCelByLayer = new HashMap<>();
        while (readLine(in).equals("--")) {
            SpriteLimits.requireFrameCount(celsByFrame.size() + 1);
            int width = in.readUint16();
            int height = in.readUint16();
            List<@Nullable Cel> cels = new ArrayList<>();
            while (readLine(in).equals("-")) {
                int index = cels.size();
                builder.requireImageSize(width, height);
                byte[] rgba = in.readBytes((long) Integer.BYTES * width * height);
                String name = version < 700 ? readLine(in) : "Layer " + (index + 1);
                if (index == layers.size()) {
                    SpriteLimits.requireLayerCount(index + 1);
                    layers.add(Layer.createImageLayer(index, LayeredSpriteBuilder.checkText(name)));
                    linkedFramesByLayer.add(Set.of());
                }
                int opacity = version < 600 ? 255 : readFraction(in);
                Cel cel = builder.addImage(PixeloramaReader.toImage(rgba, width, height), 0, 0);
                if (cel != null) {
                    cel = cel.withOpacity(opacity);
                    if (linkedFramesByLayer.get(index).contains(celsByFrame.size())) {
                        Cel first = linkedCelByLayer.putIfAbsent(index, cel);
                        cel = first != null && first.opacity() == opacity ? first : cel;
                    }
                }
                cels.add(cel);
            }
            celsByFrame.add(cels);
            if (version < 701) {
                skipGuides(in);
            }
        }
        SpriteLimits.requireFrameCount(celsByFrame.size());
        List<Tag> tags = version < 700 ? List.of() : readTags(in, version, celsByFrame.size());
        List<Layer> filledLayers = layers.stream()
                .map(layer -> layer.withCels(CelTrack.of(
                        celsByFrame.size(),
                        frame -> layer.id() < celsByFrame.get(frame).size()
                                ? celsByFrame.get(frame).get(layer.id())
                                : null)))
                .toList();
        return builder.build(filledLayers, Collections.nCopies(celsByFrame.size(), FRAME))
                .mapSprite(sprite -> sprite.withTags(tags));
    }

    /** Skips the guides, tool colors, tool sizes and brushes that precede the tags. */
    private static List<Tag> readTags(ByteReader in, int version, int frameCount) {
        if (version >= 701) {
            skipGuides(in);
        }
        readVariant(in);
        readVariant(in);
        in.skip(2);
        while (readLine(in).equals("/")) {
            in.skip((long) Integer.BYTES * in.readUint16() * in.readUint16());
        }
        List<Tag> tags = new ArrayList<>();
        while (readLine(in).equals(".T/")) {
            String name = readLine(in);
            ByteReader channels = readVariant(in);
            int color = Argb.of(readFraction(channels), readFraction(channels), readFraction(channels));
            tags.add(PixeloramaReader.createTag(
                    name, in.readUint8(), in.readUint8(), frameCount, UserData.NONE.withColor(color)));
        }
        return tags;
    }

    private static void skipGuides(ByteReader in) {
        while (readLine(in).equals("|")) {
            in.skip(5);
        }
    }

    /** Returns the payload of a Godot variant, after its length and type. */
    private static ByteReader readVariant(ByteReader in) {
        return in.readSlice(in.readUint32()).skip(Integer.BYTES);
    }

    private static Set<Integer> readIntegerArray(ByteReader array) {
        Set<Integer> values = new HashSet<>();
        for (int remaining = array.readCount(2 * Integer.BYTES, "linked frames"); remaining > 0; remaining--) {
            values.add(array.skip(Integer.BYTES).readInt32());
        }
        return values;
    }

    /** Reads a float from 0 to 1 as 0 to 255. */
    private static int readFraction(ByteReader in) {
        return LayeredSpriteBuilder.toOpacity(Float.intBitsToFloat(in.readInt32()));
    }

    /** Returns the text before the next line feed, or before the end. */
    private static String readLine(ByteReader in) {
        ByteReader ahead = in.duplicate();
        int length = 0;
        while (ahead.hasRemaining() && ahead.readUint8() != '\n') {
            length++;
        }
        String line = in.readUtf8(length);
        in.skip(Math.min(1, in.getRemaining()));
        return line;
    }
}
