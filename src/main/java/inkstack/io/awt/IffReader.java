package inkstack.io.awt;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.twelvemonkeys.imageio.plugins.iff.IFFImageReaderSpi;
import inkstack.color.ColorCycle;
import inkstack.document.ColorScheme;
import inkstack.document.PixelRatio;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Reads IFF images with their color cycles and pixel ratio, and ANIM animations. */
final class IffReader {
    /** A {@code rate} of 16,384 is 60 steps per second. */
    private static final double STEP_MILLIS_AT_RATE_1 = 16_384 * 1000.0 / 60;
    /** Deluxe Paint's rate for a range that does not cycle. */
    private static final int STOPPED_RATE = 36;

    private static final int ACTIVE_FLAG = 1;
    private static final int REVERSE_FLAG = 2;
    /** Maps the 10:11 and 5:11 of Amiga screens to 1:1 and 1:2. */
    private static final double ASPECT_TOLERANCE = 0.2;

    private IffReader() {}

    static DecodeResult read(byte[] content) {
        List<IffChunk> chunks = IffChunk.readFile(ByteReader.ofBigEndian(content));
        if (!ByteReader.hasSignature(content, 8, "ANIM")) {
            return applyMetadata(PluginImages.decode(new IFFImageReaderSpi(), content), chunks);
        }
        List<List<IffChunk>> frames = chunks.stream()
                .filter(chunk -> chunk.id().equals("FORM"))
                .map(form -> IffChunk.readAll(form.open().skip(4)))
                .toList();
        SpriteLimits.requireFrameCount(frames.size());
        ByteReader firstForm = IffChunk.get(chunks, "FORM");
        byte[] firstFile = ByteBuffer.allocate(8 + firstForm.getRemaining())
                .put("FORM".getBytes(UTF_8))
                .putInt(firstForm.getRemaining())
                .put(firstForm.asByteBuffer())
                .array();
        return applyMetadata(
                IffAnimation.appendFrames(PluginImages.decode(new IFFImageReaderSpi(), firstFile), frames),
                frames.getFirst());
    }

    private static DecodeResult applyMetadata(DecodeResult image, List<IffChunk> chunks) {
        PixelRatio pixelRatio =
                IffChunk.find(chunks, "BMHD").map(IffReader::readPixelRatio).orElse(PixelRatio.SQUARE);
        List<ColorCycle> cycles = new ArrayList<>();
        for (IffChunk chunk : image.isTrueColor() ? List.<IffChunk>of() : chunks) {
            String name = "Cycle " + (cycles.size() + 1);
            Optional<ColorCycle> cycle = switch (chunk.id()) {
                case "CRNG" -> readRange(name, chunk.open());
                case "CCRT" -> readTimedRange(name, chunk.open());
                case "DRNG" -> readCellRange(name, chunk.open());
                default -> Optional.empty();
            };
            cycle.filter(found -> found.indices().size() > 1).ifPresent(cycles::add);
        }
        return image.mapSprite(sprite -> pixelRatio.applyTo(
                cycles.isEmpty()
                        ? sprite
                        : sprite.withColorScheme(ColorScheme.NONE
                                .withCycles(cycles)
                                .clipToPaletteSize(sprite.palette().size()))));
    }

    private static PixelRatio readPixelRatio(ByteReader header) {
        int width = header.skip(14).readUint8();
        int height = header.readUint8();
        return width == 0 || height == 0
                ? PixelRatio.SQUARE
                : PixelRatio.fromAspect((double) width / height, ASPECT_TOLERANCE);
    }

    /** Deluxe Paint's {@code CRNG}. Its DOS version never sets the active flag, so the rate alone decides. */
    private static Optional<ColorCycle> readRange(String name, ByteReader in) {
        int rate = in.skip(2).readUint16();
        boolean isReversed = (in.readUint16() & REVERSE_FLAG) != 0;
        return createCycle(name, readIndexRange(in), rate, isReversed);
    }

    /** Graphicraft's {@code CCRT}. */
    private static Optional<ColorCycle> readTimedRange(String name, ByteReader in) {
        int direction = in.readInt16();
        List<Integer> indices = readIndexRange(in);
        long stepMillis = in.readUint32() * 1000 + in.readUint32() / 1000;
        return direction == 0
                ? Optional.empty()
                : Optional.of(
                        new ColorCycle(name, indices, Math.clamp(stepMillis, 1, Integer.MAX_VALUE), direction < 0));
    }

    /** Deluxe Paint IV's {@code DRNG}, which lists registers by cell. Cells that hold a color are skipped. */
    private static Optional<ColorCycle> readCellRange(String name, ByteReader in) {
        int rate = in.skip(2).readUint16();
        boolean isActive = (in.readUint16() & ACTIVE_FLAG) != 0;
        int colorCount = in.readUint8();
        int registerCount = in.readUint8();
        in.skip(4L * colorCount);
        Map<Integer, Integer> indexByCell = new TreeMap<>();
        for (int register = 0; register < registerCount; register++) {
            indexByCell.put(in.readUint8(), in.readUint8());
        }
        return createCycle(name, indexByCell.values().stream().distinct().toList(), isActive ? rate : 0, false);
    }

    private static List<Integer> readIndexRange(ByteReader in) {
        return IntStream.rangeClosed(in.readUint8(), in.readUint8()).boxed().toList();
    }

    private static Optional<ColorCycle> createCycle(String name, List<Integer> indices, int rate, boolean isReversed) {
        return rate <= STOPPED_RATE
                ? Optional.empty()
                : Optional.of(
                        new ColorCycle(name, indices, (int) Math.round(STEP_MILLIS_AT_RATE_1 / rate), isReversed));
    }
}
