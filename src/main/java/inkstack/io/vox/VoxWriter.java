package inkstack.io.vox;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.ByteWriter;
import inkstack.raster.IndexedImage;
import inkstack.util.ParallelJobs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Writes a sprite stack as {@code .vox}. Each frame becomes a model with a key frame in the scene graph. A stack larger
 * than 256 on any axis is split into models that the scene reassembles. Indices are preserved, except that 0 and the
 * transparent index are swapped.
 */
public final class VoxWriter {
    private static final int MAX_MODEL_SIZE = VoxDecoder.MAX_MODEL_SIZE;

    private static final long MAX_BUFFERED_BYTES = 64 << 20;

    private record ModelBounds(VoxelVector minCorner, VoxelVector size) {}

    private final Sprite stack;
    private final int[] fileIndices;
    private final List<ModelBounds> boxes = new ArrayList<>();
    /** Receives the children of the MAIN chunk. */
    private ParallelJobs.Sink<byte[], IOException> segmentSink = _ -> {};

    private long totalLength;

    private VoxWriter(Sprite sprite) {
        stack = BackgroundLayerConversion.withUnusedTransparentIndex(sprite);
        int[] colorTable = stack.getFramePalette(0).lookupTable(stack.transparentIndex());
        fileIndices = IntStream.range(0, colorTable.length)
                .map(index -> colorTable[index] == Argb.TRANSPARENT ? 0 : swapTransparentIndex(index))
                .toArray();
        VoxelVector size = new VoxelVector(
                stack.width(), stack.height(), StackSlices.getSliceLayers(stack).size());
        SpriteStacks.requireSliceCount(size.z());
        for (long z = 0; z < size.z(); z += MAX_MODEL_SIZE) {
            for (long y = 0; y < size.y(); y += MAX_MODEL_SIZE) {
                for (long x = 0; x < size.x(); x += MAX_MODEL_SIZE) {
                    VoxelVector minCorner = new VoxelVector(x, y, z);
                    boxes.add(new ModelBounds(
                            minCorner,
                            size.minus(minCorner)
                                    .combine(
                                            new VoxelVector(MAX_MODEL_SIZE, MAX_MODEL_SIZE, MAX_MODEL_SIZE),
                                            Math::min)));
                }
            }
        }
    }

    public static void write(Sprite sprite, OutputStream out) throws IOException {
        write(sprite, out, MAX_BUFFERED_BYTES);
    }

    /** The header contains the total length, so a file above {@code maxBufferedBytes} is encoded twice. */
    static void write(Sprite sprite, OutputStream out, long maxBufferedBytes) throws IOException {
        new VoxWriter(sprite).writeTo(out, maxBufferedBytes);
    }

    private int swapTransparentIndex(int index) {
        return index == 0 ? stack.transparentIndex() : index == stack.transparentIndex() ? 0 : index;
    }

    private boolean needsScene() {
        return stack.getFrameCount() > 1 || boxes.size() > 1;
    }

    private void encodeChildren(ParallelJobs.Sink<byte[], IOException> sink) throws IOException {
        segmentSink = sink;
        totalLength = 0;
        ParallelJobs.forEachOrdered(
                stack.getFrameCount(),
                (long) stack.width() * stack.height() * stack.layers().size(),
                this::encodeModels,
                this::addModels);
        if (needsScene()) {
            writeScene();
        }
        writePalette();
    }

    private void writeTo(OutputStream out, long maxBufferedBytes) throws IOException {
        List<byte[]> segments = new ArrayList<>();
        encodeChildren(segment -> {
            if (totalLength <= maxBufferedBytes) {
                segments.add(segment);
            } else {
                segments.clear();
            }
        });
        out.write(new ByteWriter()
                .writeBytes(toAsciiBytes(VoxDecoder.MAGIC))
                .writeInt32(needsScene() ? 200 : 150)
                .writeBytes(toAsciiBytes("MAIN"))
                .writeInt32(0)
                .writeInt32((int) totalLength)
                .toBytes());
        if (totalLength > maxBufferedBytes) {
            encodeChildren(out::write);
        }
        for (byte[] segment : segments) {
            out.write(segment);
        }
    }

    /** Returns the voxel data of each box, four bytes per voxel. */
    private List<byte[]> encodeModels(int frame) {
        List<IndexedImage> slices = StackSlices.renderSlices(stack, frame);
        return boxes.stream().map(box -> encodeVoxels(box, slices)).toList();
    }

    private void addModels(List<byte[]> models) throws IOException {
        for (int boxIndex = 0; boxIndex < boxes.size(); boxIndex++) {
            VoxelVector size = boxes.get(boxIndex).size();
            addChunk(
                    "SIZE",
                    new ByteWriter()
                            .writeInt32((int) size.x())
                            .writeInt32((int) size.y())
                            .writeInt32((int) size.z()));
            addChunk("XYZI", new ByteWriter().writeInt32(models.get(boxIndex).length / 4), models.get(boxIndex));
        }
    }

    private byte[] encodeVoxels(ModelBounds box, List<IndexedImage> slices) {
        VoxelVector size = box.size();
        ByteWriter voxels = new ByteWriter();
        byte[] row = new byte[(int) size.x()];
        byte[] rowVoxels = new byte[4 * row.length];
        for (int z = 0; z < size.z(); z++) {
            IndexedImage slice = slices.get((int) box.minCorner().z() + z);
            for (int y = 0; y < size.y(); y++) {
                slice.copyRow(
                        (int) box.minCorner().x(),
                        stack.height() - 1 - y - (int) box.minCorner().y(),
                        row.length,
                        row,
                        0);
                int byteCount = 0;
                for (int x = 0; x < row.length; x++) {
                    int index = fileIndices[row[x] & 0xff];
                    if (index != 0) {
                        rowVoxels[byteCount++] = (byte) x;
                        rowVoxels[byteCount++] = (byte) y;
                        rowVoxels[byteCount++] = (byte) z;
                        rowVoxels[byteCount++] = (byte) index;
                    }
                }
                voxels.writeBytes(rowVoxels, 0, byteCount);
            }
        }
        return voxels.toBytes();
    }

    /**
     * Writes the scene graph: node 0 contains group 1, which contains a transform and a shape per box. The stack is
     * centered, with its base at z = 0.
     */
    private void writeScene() throws IOException {
        writeTransform(0, -1, VoxelVector.ZERO);
        ByteWriter group = beginNode(1).writeInt32(boxes.size());
        IntStream.range(0, boxes.size()).forEach(boxIndex -> group.writeInt32(2 + 2 * boxIndex));
        addChunk("nGRP", group);
        VoxelVector center = new VoxelVector(stack.width() / 2, stack.height() / 2, 0);
        for (int i = 0; i < boxes.size(); i++) {
            writeTransform(
                    2 + 2 * i,
                    0,
                    boxes.get(i).minCorner().plus(boxes.get(i).size().halve()).minus(center));
            ByteWriter shape = beginNode(3 + 2 * i).writeInt32(stack.getFrameCount());
            for (int frame = 0; frame < stack.getFrameCount(); frame++) {
                VoxDictionary.write(shape.writeInt32(frame * boxes.size() + i), "_f", Integer.toString(frame));
            }
            addChunk("nSHP", shape);
        }
        addChunk("LAYR", beginNode(0).writeInt32(-1));
    }

    private void writeTransform(int id, int layer, VoxelVector offset) throws IOException {
        addChunk(
                "nTRN",
                VoxDictionary.write(
                        beginNode(id)
                                .writeInt32(id + 1)
                                .writeInt32(-1)
                                .writeInt32(layer)
                                .writeInt32(1),
                        "_t",
                        offset.x() + " " + offset.y() + " " + offset.z()));
    }

    private void writePalette() throws IOException {
        ByteWriter colors = new ByteWriter();
        for (int index = 1; index <= Palette.MAX_SIZE; index++) {
            int color = swapTransparentIndex(index) < stack.getFramePalette(0).size()
                    ? stack.getFramePalette(0).get(swapTransparentIndex(index))
                    : Argb.TRANSPARENT;
            colors.writeRgba(color);
        }
        addChunk("RGBA", colors);
    }

    private static ByteWriter beginNode(int id) {
        return VoxDictionary.write(new ByteWriter().writeInt32(id));
    }

    private void addChunk(String id, ByteWriter content) throws IOException {
        addChunk(id, content, new byte[0]);
    }

    /** Appends a chunk that consists of {@code content} followed by {@code tail}. {@code tail} is not copied. */
    private void addChunk(String id, ByteWriter content, byte[] tail) throws IOException {
        byte[] head = new ByteWriter()
                .writeBytes(toAsciiBytes(id))
                .writeInt32(content.size() + tail.length)
                .writeInt32(0)
                .writeBytes(content.toBytes())
                .toBytes();
        totalLength += head.length + tail.length;
        if (totalLength > AtomicFile.MAX_READ_BYTES) {
            throw new InvalidRequestException(
                    ".vox file size would be at least " + totalLength + " bytes; expected at most 2 GB");
        }
        segmentSink.accept(head);
        segmentSink.accept(tail);
    }

    private static byte[] toAsciiBytes(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
