package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.PixelRatio;
import inkstack.document.SpriteLimits;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.ImageComments;
import inkstack.io.core.SpriteDecoder;
import inkstack.raster.Rect;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Decodes GIF files and composites their frames as browsers do. Indices are preserved if all frames share one color
 * table.
 */
public final class GifDecoder implements SpriteDecoder {
    private static final int EXTENSION = 0x21;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int PLAIN_TEXT = 0x01;
    private static final int COMMENT = 0xfe;
    private static final int APPLICATION = 0xff;
    /** The application identifier and the loop sub-block's id. */
    private static final int LOOP_COUNT_OFFSET = 12;

    private static final int HAS_TABLE = 0x80;
    private static final int INTERLACED = 0x40;

    @Override
    public boolean canDecode(byte[] content, String fileName) {
        return ByteReader.hasSignature(content, 0, "GIF87a") || ByteReader.hasSignature(content, 0, "GIF89a");
    }

    @Override
    public DecodeResult decode(byte[] content) {
        return new BlockReader(ByteReader.ofLittleEndian(content).skip(6)).read();
    }

    /**
     * Returns the extension blocks that affect neither frames nor looping, such as comments, as the file encodes them.
     *
     * @throws InvalidRequestException if {@code content} is not a valid GIF file
     */
    public static byte[] readMetadataBlocks(byte[] content) {
        BlockReader reader = new BlockReader(ByteReader.ofLittleEndian(content).skip(6));
        reader.readBlocks();
        return reader.metadataBlocks.toBytes();
    }

    private record GraphicControl(DeltaFrame.Disposal disposal, int durationMillis, int transparentIndex) {
        static final GraphicControl NONE = new GraphicControl(DeltaFrame.Disposal.KEEP, 0, -1);

        static GraphicControl read(ByteReader in) {
            int flags = in.readUint8();
            int centiseconds = in.readUint16();
            DeltaFrame.Disposal disposal = switch (flags >> 2 & 7) {
                case 2 -> DeltaFrame.Disposal.CLEAR;
                case 3, 4 -> DeltaFrame.Disposal.RESTORE;
                default -> DeltaFrame.Disposal.KEEP;
            };
            return new GraphicControl(disposal, 10 * centiseconds, (flags & 1) == 0 ? -1 : in.readUint8());
        }
    }

    private static final class BlockReader {
        private final ByteReader in;
        private final List<DeltaFrame> deltas = new ArrayList<>();
        private final Set<Palette> colorTables = new LinkedHashSet<>();
        private final Set<String> warnings = new LinkedHashSet<>();
        private final ByteWriter metadataBlocks = new ByteWriter();
        private final List<String> comments = new ArrayList<>();
        private final Rect screen;
        private final Palette globalTable;
        private GraphicControl control = GraphicControl.NONE;
        private int firstTransparentIndex = -1;
        private final PixelRatio pixelRatio;
        /** 0 loops forever. A file without a loop extension plays once. */
        private int playCount = 1;

        BlockReader(ByteReader in) {
            this.in = in;
            screen = Rect.ofSize(in.readUint16(), in.readUint16());
            int flags = in.readUint8();
            int aspectByte = in.skip(1).readUint8();
            pixelRatio =
                    aspectByte == 0 ? PixelRatio.SQUARE : PixelRatio.fromAspect((aspectByte + 15) / 64.0, 0.5 / 64);
            globalTable = readColorTable(flags, Palette.of(Argb.BLACK, Argb.WHITE));
        }

        void readBlocks() {
            for (int blockType = in.readUint8(); blockType != TRAILER; blockType = readNextBlockType()) {
                switch (blockType) {
                    case IMAGE -> readImage();
                    case EXTENSION -> readExtension();
                    case 0 -> {
                        /* Some encoders end a block twice. */
                    }
                    default ->
                        throw new InvalidRequestException("invalid GIF block type 0x" + Integer.toHexString(blockType)
                                + "; expected 0x21, 0x2c or 0x3b");
                }
            }
        }

        DecodeResult read() {
            readBlocks();
            if (deltas.isEmpty()) {
                throw new InvalidRequestException("GIF contains no images; expected at least 1");
            }
            warnings.addAll(SingleLayerSpriteFactory.listPlayCountWarnings(playCount, deltas.size()));
            Rect size = screen.isEmpty() ? deltas.getFirst().area() : screen;
            DeltaFrameAnimation animation =
                    new DeltaFrameAnimation(size.getRight(), size.getBottom(), deltas, List.copyOf(warnings));
            Palette firstTable = colorTables.iterator().next();
            DecodeResult decoded = colorTables.size() == 1
                    ? animation.toIndexed(firstTable, firstTransparentIndex)
                    : animation.toTrueColor(firstTable);
            return decoded.mapSprite(sprite -> ImageComments.attach(sprite, comments))
                    .mapSprite(sprite -> pixelRatio.applyTo(SingleLayerSpriteFactory.withPlayCount(sprite, playCount)));
        }

        private int readNextBlockType() {
            if (in.hasRemaining() || deltas.isEmpty()) {
                return in.readUint8();
            }
            warnings.add("the GIF trailer is missing, so later frames may be missing too");
            return TRAILER;
        }

        private Palette readColorTable(int flags, Palette defaultTable) {
            return (flags & HAS_TABLE) == 0
                    ? defaultTable
                    : Palette.of(SingleLayerSpriteFactory.readRgbTable(in, 2 << (flags & 7)));
        }

        private void readExtension() {
            ByteReader block = in.duplicate();
            int label = in.readUint8();
            byte[] data = readSubBlocks();
            if (label == GRAPHIC_CONTROL) {
                control = GraphicControl.read(ByteReader.ofLittleEndian(data));
            } else if (label == PLAIN_TEXT) {
                control = GraphicControl.NONE;
                warnings.add("GIF plain text extensions were skipped");
            } else if (label == APPLICATION
                    && data.length >= LOOP_COUNT_OFFSET + Short.BYTES
                    && (ByteReader.hasSignature(data, 0, "NETSCAPE2.0\1")
                            || ByteReader.hasSignature(data, 0, "ANIMEXTS1.0\1"))) {
                // The loop count excludes the first play.
                int loopCount =
                        ByteReader.ofLittleEndian(data).skip(LOOP_COUNT_OFFSET).readUint16();
                playCount = loopCount == 0 ? 0 : loopCount + 1;
            } else {
                if (label == COMMENT) {
                    comments.add(new String(data, StandardCharsets.UTF_8));
                }
                metadataBlocks
                        .writeUint8(EXTENSION)
                        .writeBytes(block.readBytes(block.getRemaining() - in.getRemaining()));
            }
        }

        private void readImage() {
            Rect area = new Rect(in.readUint16(), in.readUint16(), in.readUint16(), in.readUint16());
            int flags = in.readUint8();
            Palette table = readColorTable(flags, globalTable);
            int transparentIndex = control.transparentIndex();
            GifLzwDecoder lzwDecoder = new GifLzwDecoder(
                    area, (flags & INTERLACED) != 0, table, transparentIndex, in.readUint8(), readSubBlocks());
            deltas.add(new DeltaFrame(area, true, control.disposal(), control.durationMillis(), lzwDecoder));
            SpriteLimits.requireFrameCount(deltas.size());
            colorTables.add(table);
            firstTransparentIndex = firstTransparentIndex < 0 ? transparentIndex : firstTransparentIndex;
            control = GraphicControl.NONE;
        }

        private byte[] readSubBlocks() {
            int totalLength = 0;
            ByteReader lookahead = in.duplicate();
            for (int length = lookahead.readUint8();
                    length > 0;
                    length = lookahead.skip(length).readUint8()) {
                totalLength += length;
            }
            ByteBuffer joined = ByteBuffer.allocate(totalLength);
            for (int length = in.readUint8(); length > 0; length = in.readUint8()) {
                joined.put(in.readSlice(length).asByteBuffer());
            }
            return joined.array();
        }
    }
}
