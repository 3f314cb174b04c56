package inkstack.raster;

import inkstack.util.ParallelJobs;
import inkstack.util.ParallelRowLoop;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Polygons and scaled rectangles that have been set up, to be filled in bands of rows on all cores. The pixels equal those
 * of filling them at once: each band fills the objects from near to far, and their tags resolve equal depths.
 */
final class PolygonQueue {
    private static final int INITIAL_CAPACITY = 256;
    private static final int MAX_CAPACITY = 1 << 15;
    private static final int ROWS_PER_BAND = 32;

    /** Fewer spans do not offset the time to wake a thread. */
    private static final int MIN_PARALLEL_SPANS = 256;

    /** A flush with fewer spans per framebuffer row skips the prefetch, which reads every row. */
    private static final int MIN_PREFETCH_SPANS_PER_ROW = 16;

    // The offsets in the record of a polygon. An object's record has the same rows.
    private static final int FIRST_ROW = 0;
    private static final int END_ROW = 1;
    private static final int OUTLINE = 2;
    private static final int SURFACE = 3;
    private static final int TAG = 4;
    private static final int FIELD_COUNT = 5;

    // The other offsets in the record of an object.
    private static final int FIRST_POLYGON = 2;
    private static final int END_POLYGON = 3;
    private static final int END_TAG = 4;
    private static final int FIRST_COLUMN = 5;
    private static final int END_COLUMN = 6;
    private static final int MAX_DEPTH = 7;
    private static final int OBJECT_FIELD_COUNT = 8;

    /** Testing whether a row hides an object costs about as much as filling this many polygons there. */
    private static final int MAX_UNTESTED_POLYGONS = 2;

    /** The depth by which rounding can move a pixel in front of its polygon's nearest vertex. */
    private static final int DEPTH_TOLERANCE = 2;

    /** The outline of a rectangle, whose gradients are the arguments of {@link #addRectangle}. */
    private static final int NO_OUTLINE = -1;

    /** The state of one thread. */
    private record Worker(Framebuffer target, ScanConverter scanConverter, SpanFiller spanFiller, Blitter blitter) {}

    private final Framebuffer framebuffer;
    private final ParallelRowLoop rowLoop = ParallelJobs.createRowLoop(this::fillBand);
    private final Worker[] workers = new Worker[rowLoop.getWorkerCount()];
    private final RadixSorter objectOrder = new RadixSorter();
    private int[] records = {};
    private int[] objects = {};
    private int[] outlines = {};
    private double[] gradients = {};
    private @Nullable Texture[] textures = {};
    private @Nullable TexelSampler[] samplers = {};
    private int polygonCount;
    private int outlinesLength;
    private int spanCount;
    private int objectDepth;

    /** Whether the next polygon belongs to the last of {@link #objects}. */
    private boolean isObjectOpen;

    PolygonQueue(Framebuffer framebuffer) {
        this.framebuffer = framebuffer;
        Arrays.setAll(
                workers,
                _ -> new Worker(framebuffer.createView(), new ScanConverter(), new SpanFiller(), new Blitter()));
    }

    Framebuffer getFramebuffer() {
        return framebuffer;
    }

    /** See {@link Rasterizer#beginObject}. */
    void beginObject(int depth, int firstTag) {
        if (isObjectOpen) {
            objects[(objectOrder.getSize() - 1) * OBJECT_FIELD_COUNT + END_TAG] = firstTag;
        }
        isObjectOpen = false;
        objectDepth = depth;
    }

    /** Adds the current polygon of both arguments with the framebuffer's tag, which must have no translucent indices. */
    void addPolygon(ScanConverter scanConverter, SpanFiller spanFiller, Texture texture, int surface) {
        if (scanConverter.firstRow >= scanConverter.endRow) {
            return;
        }
        int index = addRecord(scanConverter.firstRow, scanConverter.endRow, texture, surface);
        if (outlinesLength + ScanConverter.getOutlineLength(ClipPolygon.MAX_VERTICES) > outlines.length) {
            outlines = Arrays.copyOf(
                    outlines, 2 * outlinesLength + ScanConverter.getOutlineLength(ClipPolygon.MAX_VERTICES));
        }
        records[index * FIELD_COUNT + OUTLINE] = outlinesLength;
        outlinesLength = scanConverter.writeOutline(outlines, outlinesLength);
        spanFiller.writeGradients(gradients, index * SpanFiller.GRADIENTS_LENGTH);
        samplers[index] = spanFiller.sampler;
        extendObject(
                index, scanConverter.firstColumn, scanConverter.endColumn, scanConverter.maxDepth + DEPTH_TOLERANCE);
    }

    /** Like {@link #addPolygon}, with the arguments of {@link Rasterizer#fillRectangle}. */
    void addRectangle(
            Texture texture,
            int left,
            int top,
            int width,
            int height,
            double depthAtTop,
            double depthPerRow,
            int surface) {
        int index = addRecord(Math.max(0, top), Math.min(framebuffer.getHeight(), top + height), texture, surface);
        records[index * FIELD_COUNT + OUTLINE] = NO_OUTLINE;
        int offset = index * SpanFiller.GRADIENTS_LENGTH;
        gradients[offset] = depthAtTop;
        gradients[offset + 1] = depthPerRow;
        gradients[offset + 2] = left;
        gradients[offset + 3] = top;
        gradients[offset + 4] = width;
        gradients[offset + 5] = height;
        extendObject(index, left, left + width, Framebuffer.NEAREST);
    }

    /** Returns the index of the new polygon. */
    private int addRecord(int firstRow, int endRow, Texture texture, int surface) {
        if (polygonCount == MAX_CAPACITY) {
            flush();
        } else if (polygonCount == textures.length) {
            int capacity = Math.max(INITIAL_CAPACITY, 2 * polygonCount);
            records = Arrays.copyOf(records, capacity * FIELD_COUNT);
            objects = Arrays.copyOf(objects, capacity * OBJECT_FIELD_COUNT);
            gradients = Arrays.copyOf(gradients, capacity * SpanFiller.GRADIENTS_LENGTH);
            textures = Arrays.copyOf(textures, capacity);
            samplers = Arrays.copyOf(samplers, capacity);
        }
        int offset = polygonCount * FIELD_COUNT;
        records[offset + FIRST_ROW] = firstRow;
        records[offset + END_ROW] = endRow;
        records[offset + SURFACE] = surface;
        records[offset + TAG] = framebuffer.getTag();
        textures[polygonCount] = texture;
        spanCount += endRow - firstRow;
        return polygonCount++;
    }

    /** Adds the last polygon, whose bounds are given apart from its rows, to the current object. */
    private void extendObject(int index, int firstColumn, int endColumn, int maxDepth) {
        int offset = (objectOrder.getSize() - (isObjectOpen ? 1 : 0)) * OBJECT_FIELD_COUNT;
        if (!isObjectOpen) {
            objectOrder.addKey(Framebuffer.NEAREST - objectDepth);
            Arrays.fill(objects, offset, offset + OBJECT_FIELD_COUNT, 0);
            objects[offset + FIRST_ROW] = Integer.MAX_VALUE;
            objects[offset + FIRST_COLUMN] = Integer.MAX_VALUE;
            objects[offset + FIRST_POLYGON] = index;
            objects[offset + END_TAG] = Integer.MAX_VALUE;
            isObjectOpen = true;
        }
        objects[offset + FIRST_ROW] = Math.min(objects[offset + FIRST_ROW], records[index * FIELD_COUNT + FIRST_ROW]);
        objects[offset + END_ROW] = Math.max(objects[offset + END_ROW], records[index * FIELD_COUNT + END_ROW]);
        objects[offset + FIRST_COLUMN] = Math.min(objects[offset + FIRST_COLUMN], firstColumn);
        objects[offset + END_COLUMN] = Math.max(objects[offset + END_COLUMN], endColumn);
        objects[offset + MAX_DEPTH] = Math.max(objects[offset + MAX_DEPTH], maxDepth);
        objects[offset + END_POLYGON] = index + 1;
    }

    /** Fills and removes all polygons. */
    void flush() {
        if (polygonCount == 0) {
            return;
        }
        objectOrder.sort();
        if (spanCount < MIN_PARALLEL_SPANS) {
            fillBand(0, 0, framebuffer.getHeight());
        } else {
            rowLoop.runBands(framebuffer.getHeight(), ROWS_PER_BAND);
        }
        Arrays.fill(textures, 0, polygonCount, null);
        Arrays.fill(samplers, 0, polygonCount, null);
        objectOrder.clear();
        isObjectOpen = false;
        polygonCount = 0;
        outlinesLength = 0;
        spanCount = 0;
    }

    private void fillBand(int workerIndex, int top, int bottom) {
        Worker worker = workers[workerIndex];
        if (spanCount >= MIN_PREFETCH_SPANS_PER_ROW * framebuffer.getHeight()) {
            worker.target.prefetchRows(top, bottom);
        }
        for (int position = 0; position < objectOrder.getSize(); position++) {
            int offset = objectOrder.getIndex(position) * OBJECT_FIELD_COUNT;
            int firstRow = Math.max(top, objects[offset + FIRST_ROW]);
            int endRow = Math.min(bottom, objects[offset + END_ROW]);
            if (firstRow < endRow) {
                fillObject(worker, offset, firstRow, endRow);
            }
        }
    }

    /** Omits the rows at the top and the bottom in which nearer objects cover the object's whole width. */
    private void fillObject(Worker worker, int offset, int top, int bottom) {
        int firstRow = top;
        int endRow = bottom;
        if (objects[offset + END_POLYGON] - objects[offset + FIRST_POLYGON] > MAX_UNTESTED_POLYGONS) {
            while (firstRow < endRow && isRowHidden(offset, endRow - 1)) {
                endRow--;
            }
            while (firstRow < endRow && isRowHidden(offset, firstRow)) {
                firstRow++;
            }
        }
        worker.target.setEndTag(objects[offset + END_TAG]);
        for (int index = objects[offset + FIRST_POLYGON];
                index < objects[offset + END_POLYGON] && firstRow < endRow;
                index++) {
            fillRows(worker, index, firstRow, endRow);
        }
    }

    private boolean isRowHidden(int objectOffset, int row) {
        int[] cells = framebuffer.getCells();
        int rowStart = row * framebuffer.getWidth();
        int end = rowStart + Math.min(framebuffer.getWidth(), objects[objectOffset + END_COLUMN]);
        int maxDepth = objects[objectOffset + MAX_DEPTH];
        for (int cellIndex = rowStart + Math.max(0, objects[objectOffset + FIRST_COLUMN]);
                cellIndex < end;
                cellIndex++) {
            if (Framebuffer.unpackDepth(cells[cellIndex]) <= maxDepth) {
                return false;
            }
        }
        return true;
    }

    private void fillRows(Worker worker, int index, int top, int bottom) {
        int offset = index * FIELD_COUNT;
        int firstRow = Math.max(top, records[offset + FIRST_ROW]);
        int endRow = Math.min(bottom, records[offset + END_ROW]);
        if (firstRow >= endRow) {
            return;
        }
        Texture texture = Objects.requireNonNull(textures[index], "texture");
        int start = index * SpanFiller.GRADIENTS_LENGTH;
        worker.target.setTag(records[offset + TAG], null);
        if (records[offset + OUTLINE] == NO_OUTLINE) {
            worker.blitter
                    .setDepth(gradients[start], gradients[start + 1])
                    .setSurface(records[offset + SURFACE])
                    .drawScaledRows(
                            worker.target,
                            texture,
                            gradients[start + 2],
                            gradients[start + 3],
                            gradients[start + 4],
                            gradients[start + 5],
                            firstRow,
                            endRow);
        } else {
            worker.scanConverter.readOutline(outlines, records[offset + OUTLINE], firstRow, endRow);
            worker.spanFiller.readGradients(gradients, start);
            worker.spanFiller.sampler = samplers[index];
            worker.spanFiller.fillSpans(worker.target, worker.scanConverter, texture, records[offset + SURFACE]);
        }
    }
}
