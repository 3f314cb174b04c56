package inkstack.scenegraph.preview.views;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.relief.ReliefBuilder;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.raster.SurfaceMap;
import inkstack.scene.Degrees;
import inkstack.scene.SpriteStack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Renders the normals and heights of one frame of a stack, in the pixels of a {@link TurntableRenderer}. It renders two
 * stacks of the same shape, whose indices encode each voxel's exposed faces and its slice. Not thread-safe.
 */
public final class TurntableSurfaceRenderer {
    /** The outward direction in a slice of each side face, in the order of the bits of a face mask. */
    private static final int[][] SIDE_DIRECTIONS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

    private static final int TOP_BIT = 1 << SIDE_DIRECTIONS.length;
    /** Distinguishes a voxel without exposed faces from the transparent index, which is 0. */
    private static final int FILLED_BIT = TOP_BIT << 1;

    /** The cosine to the camera below which a side face is edge-on. */
    private static final double MIN_FACING = 1e-6;

    private final TurntableRenderer faceRenderer;
    private final TurntableRenderer levelRenderer;

    /** Whether a voxel is a cube with several visible faces, instead of one pixel of a slice. */
    private final boolean hasSolidVoxels;

    /** The direction toward the camera: its angle above the ground, in radians. */
    private final double elevation;

    TurntableSurfaceRenderer(Sprite sprite, int frame, ParameterTexts options, double pitch) {
        hasSolidVoxels = pitch > 0;
        Palette palette = sprite.getFramePalette(frame);
        List<IndexedImage> slices = StackSlices.renderSlices(sprite, frame);
        boolean fillsGaps = !hasSolidVoxels && options.get(StackView.FILL);
        // With gap fill, each screen row of a slice is a slice of its own, since only the highest has a top face.
        List<IndexedImage> levelSlices = new ArrayList<>();
        for (int sliceIndex = 0; sliceIndex < slices.size(); sliceIndex++) {
            int row = fillsGaps ? SpriteStack.computeSliceRow(sliceIndex, options.get(StackView.SPACING)) : sliceIndex;
            int level = Math.max(1, ReliefBuilder.computeSliceLevel(sliceIndex, slices.size()));
            IndexedImage levelSlice = encodeLevel(slices.get(sliceIndex), palette, level);
            while (levelSlices.size() <= row) {
                levelSlices.add(levelSlice);
            }
        }
        List<IndexedImage> faceSlices = new ArrayList<>();
        for (int row = 0; row < levelSlices.size(); row++) {
            faceSlices.add(encodeFaces(levelSlices, row));
        }
        ParameterTexts codeOptions =
                (fillsGaps ? options.with(StackView.SPACING, 1.0) : options).with(StackView.OUTLINE, false);
        faceRenderer = createRenderer(sprite, faceSlices, codeOptions, pitch);
        faceRenderer.getSession().enableVoxelAxes();
        levelRenderer = createRenderer(sprite, levelSlices, codeOptions, pitch);
        elevation = hasSolidVoxels ? Math.toRadians(pitch) : StrictMath.atan(options.get(StackView.SQUASH));
    }

    /** Returns the map of the image at {@code yaw} degrees. An outline pixel has the values of a pixel beside it. */
    public SurfaceMap renderMap(double yaw) {
        IndexedImage faces = faceRenderer.renderIndices(0, yaw);
        byte[] faceMasks = faces.toBytes();
        if (hasSolidVoxels) {
            selectVisibleFaces(faceMasks, faces.getWidth());
        }
        byte[] levels = levelRenderer.renderIndices(0, yaw).toBytes();
        double[][] normalsByMask = new double[FILLED_BIT][];
        Arrays.setAll(normalsByMask, mask -> selectNormal(mask, yaw));
        double[] frontNormal = toViewNormal(0, 1);
        int width = faces.getWidth();
        int[] neighborOffsets = {0, -width, width, -1, 1};
        int[] texels = new int[faceMasks.length];
        for (int index = 0; index < texels.length; index++) {
            double[] normal = {};
            int level = 0;
            for (int offset : neighborOffsets) {
                // The image's margin is empty, so a neighbor that wraps to another row is too.
                int neighbor = Math.clamp(index + offset, 0, texels.length - 1);
                normal = normal.length > 0 ? normal : normalsByMask[faceMasks[neighbor] & (FILLED_BIT - 1)];
                level = level > 0 ? level : levels[neighbor] & 0xff;
            }
            normal = normal.length > 0 ? normal : frontNormal;
            texels[index] = SurfaceMap.packTexel(normal[0], normal[1], normal[2], level);
        }
        return new SurfaceMap(width, faces.getHeight(), texels);
    }

    /** Reduces each mask to the faces on the axis that its pixel shows. */
    private void selectVisibleFaces(byte[] faceMasks, int width) {
        for (int index = 0; index < faceMasks.length; index++) {
            if (faceMasks[index] != 0) {
                // A mask has two bits for each axis.
                int axis = faceRenderer.getSession().getVoxelAxis(index % width, index / width);
                faceMasks[index] &= (byte) (0b11 << (2 * axis));
            }
        }
    }

    /** Returns the normal of the top face, or else of the side that faces the camera most; empty if none is visible. */
    private double[] selectNormal(int faceMask, double yaw) {
        if ((faceMask & TOP_BIT) != 0) {
            return new double[] {0, StrictMath.cos(elevation), StrictMath.sin(elevation)};
        }
        double[] normal = {};
        double maxFacing = MIN_FACING;
        for (int side = 0; side < SIDE_DIRECTIONS.length; side++) {
            int[] direction = SIDE_DIRECTIONS[side];
            double facing = direction[0] * Degrees.sin(yaw) + direction[1] * Degrees.cos(yaw);
            if ((faceMask & 1 << side) != 0 && facing > maxFacing) {
                maxFacing = facing;
                normal = toViewNormal(direction[0] * Degrees.cos(yaw) - direction[1] * Degrees.sin(yaw), facing);
            }
        }
        return normal;
    }

    /** Converts a horizontal direction, given by its components to the right and toward the camera. */
    private double[] toViewNormal(double right, double facing) {
        return new double[] {right, -facing * StrictMath.sin(elevation), facing * StrictMath.cos(elevation)};
    }

    /** Returns an image with {@code level} at each visible voxel of {@code slice}, and 0 elsewhere. */
    private static IndexedImage encodeLevel(IndexedImage slice, Palette palette, int level) {
        int[] colors = palette.lookupTable(slice.getTransparentIndex());
        byte[] indices = slice.toBytes();
        for (int offset = 0; offset < indices.length; offset++) {
            indices[offset] = (byte) (Argb.alpha(colors[indices[offset] & 0xff]) == 0 ? 0 : level);
        }
        return IndexedImage.of(slice.getWidth(), slice.getHeight(), 0, indices);
    }

    private static IndexedImage encodeFaces(List<IndexedImage> slices, int sliceIndex) {
        IndexedImage slice = slices.get(sliceIndex);
        byte[] masks = new byte[slice.getWidth() * slice.getHeight()];
        for (int y = 0; y < slice.getHeight(); y++) {
            for (int x = 0; x < slice.getWidth(); x++) {
                if (!slice.isOpaqueAt(x, y)) {
                    continue;
                }
                boolean isCovered = sliceIndex + 1 < slices.size()
                        && slices.get(sliceIndex + 1).isOpaqueAt(x, y);
                int mask = FILLED_BIT | (isCovered ? 0 : TOP_BIT);
                for (int side = 0; side < SIDE_DIRECTIONS.length; side++) {
                    mask |= slice.isOpaqueAt(x + SIDE_DIRECTIONS[side][0], y + SIDE_DIRECTIONS[side][1])
                            ? 0
                            : 1 << side;
                }
                masks[y * slice.getWidth() + x] = (byte) mask;
            }
        }
        return IndexedImage.of(slice.getWidth(), slice.getHeight(), 0, masks);
    }

    private static TurntableRenderer createRenderer(
            Sprite sprite, List<IndexedImage> slices, ParameterTexts options, double pitch) {
        int[] colors = new int[Palette.MAX_SIZE];
        Arrays.fill(colors, 1, colors.length, Argb.WHITE);
        return new TurntableRenderer(
                SpriteStacks.of(slices, Palette.of(colors))
                        .withPivot(sprite.getPivot().orElse(null)),
                options,
                pitch);
    }
}
