package inkstack.editor.stack;

import inkstack.color.Argb;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Colors the pixels of a framebuffer whose tags are planes of voxels. Different threads may shade different rows. */
final class ModelShader {
    /** By axis, for a face that is not a bottom one. */
    private static final double[] BRIGHTNESS = {0.82, 0.92, 1};

    private static final double BOTTOM_BRIGHTNESS = 0.7;
    private static final double CORNER_DARKENING = 0.3;
    private static final double EDGE_DARKENING = 0.16;
    private static final double GRID_DARKENING = 0.1;
    /** The RGB bits that are all clear in a color too dark to show a darker grid line. */
    private static final int LIGHT_COLOR_BITS = 0xc0c0c0;
    /** The RGB value that a grid line adds to such a color. */
    private static final int GRID_LIGHTENING = 0x181818;
    /** The least zoom, in pixels per voxel, at which lines are drawn. */
    private static final double MIN_LINE_ZOOM = 5;

    /** The bit position, in a side mask, of the sides where the surface drops away. Lower bits are those with a wall. */
    private static final int EDGE_SHIFT = 4;

    private final VoxelVolume volume;
    private final ModelRenderer.Settings settings;
    private final Framebuffer framebuffer;
    private final Rect area;
    private final int[] pixels;
    private final int[] colors;
    private final @Nullable PlaneMapping[] mappings = new PlaneMapping[3];

    /** A coordinate within a plane of voxels, as a linear function of a pixel and the plane's index. */
    private record Gradient(double origin, double perColumn, double perRow, double perPlane) {
        double evaluateAt(int column, int row, int plane) {
            return origin + perColumn * column + perRow * row + perPlane * plane;
        }

        double computeLineWidth() {
            return Math.max(Math.abs(perColumn), Math.abs(perRow));
        }
    }

    /** The visible faces of one axis. u and v are the next two axes, cyclically. */
    private record PlaneMapping(
            VoxelFace face,
            Gradient u,
            Gradient v,
            Voxel uStep,
            Voxel vStep,
            double brightness,
            double uLineWidth,
            double vLineWidth) {}

    ModelShader(VoxelVolume volume, ModelRenderer.Settings settings, Framebuffer framebuffer, Rect area, int[] pixels) {
        this.volume = volume;
        this.settings = settings;
        this.framebuffer = framebuffer;
        this.area = area;
        this.pixels = pixels;
        colors = settings.palette().lookupTable(IndexedImage.OPAQUE);
        for (VoxelFace face : VoxelFace.values()) {
            if (settings.camera().isFacing(face)) {
                mappings[face.getAxis()] = createMapping(face);
            }
        }
    }

    /** Returns the tag of the voxels whose coordinate on {@code axis} is {@code plane}. */
    static int toTag(int axis, int plane) {
        return plane << 2 | axis;
    }

    /** Shades the row that is {@code rowOffset} rows below the top of the area. */
    void shadeRow(int rowOffset) {
        int row = area.y() + rowOffset;
        int[] cells = framebuffer.getCells();
        int[] tags = framebuffer.getTags();
        int lastTag = -1;
        int lastU = 0;
        int lastV = 0;
        int color = Argb.BLACK;
        int sides = 0;
        for (int column = area.x(), offset = row * settings.width() + column;
                column < area.getRight();
                column++, offset++) {
            int tag = tags[offset];
            PlaneMapping mapping = mappings[tag & 3];
            if (cells[offset] == 0 || mapping == null) {
                pixels[offset] = Argb.TRANSPARENT;
                continue;
            }
            double u = mapping.u().evaluateAt(column, row, tag >> 2);
            double v = mapping.v().evaluateAt(column, row, tag >> 2);
            if (tag != lastTag || (int) u != lastU || (int) v != lastV) {
                lastTag = tag;
                lastU = (int) u;
                lastV = (int) v;
                Voxel voxel = findSolidVoxel(mapping, tag >> 2, u, v);
                color = voxel == null ? color : getColor(voxel);
                sides = voxel != null && settings.shaded() ? findSides(mapping, voxel) : 0;
            }
            boolean isOnGrid =
                    settings.showsGrid() && (u - lastU < mapping.uLineWidth() || v - lastV < mapping.vLineWidth());
            int scale = (int) (256 * computeBrightness(mapping, sides, u - lastU, v - lastV, isOnGrid));
            int rgb = isOnGrid && (color & LIGHT_COLOR_BITS) == 0 ? color + GRID_LIGHTENING : color;
            pixels[offset] = Argb.BLACK
                    | ((((rgb & 0xff00ff) * scale) >>> 8) & 0xff00ff)
                    | ((((rgb & 0xff00) * scale) >>> 8) & 0xff00);
        }
    }

    private double computeBrightness(PlaneMapping mapping, int sides, double u, double v, boolean isOnGrid) {
        double darkening = isOnGrid ? GRID_DARKENING : 0;
        for (int side = 0; sides != 0 && side < 4; side++) {
            double position = side < 2 ? u : v;
            double distance = side % 2 == 0 ? position : 1 - position;
            if ((sides >> side & 1) != 0) {
                darkening = Math.max(darkening, CORNER_DARKENING * (1 - distance) * (1 - distance));
            } else if ((sides >> (side + EDGE_SHIFT) & 1) != 0
                    && distance < (side < 2 ? mapping.uLineWidth() : mapping.vLineWidth())) {
                darkening = Math.max(darkening, EDGE_DARKENING);
            }
        }
        return mapping.brightness() * (1 - darkening);
    }

    /** The rasterizer rounds vertices, so a pixel on an edge may map to just outside its voxel. */
    private @Nullable Voxel findSolidVoxel(PlaneMapping mapping, int plane, double u, double v) {
        Voxel origin = Voxel.ORIGIN.addScaled(
                mapping.face().getNormal(), mapping.face().isPositive() ? plane : -plane);
        for (int attempt = 0; attempt < 4; attempt++) {
            Voxel voxel = origin.addScaled(mapping.uStep(), (int) u + (attempt & 1) * (u % 1 < 0.5 ? -1 : 1))
                    .addScaled(mapping.vStep(), (int) v + (attempt >> 1) * (v % 1 < 0.5 ? -1 : 1));
            if (volume.isSolid(voxel)) {
                return voxel;
            }
        }
        return null;
    }

    private int getColor(Voxel voxel) {
        int color = volume.slices().get(voxel.z()).getColor(voxel.x(), voxel.y(), colors);
        return settings.selection().contains(voxel.x(), voxel.y(), voxel.z())
                ? 3 * ((color & 0xfcfcfc) >> 2) + ((settings.selectionColor() & 0xfcfcfc) >> 2)
                : color;
    }

    /** Returns the side mask of a face, whose sides are in the order -u, +u, -v, +v. */
    private int findSides(PlaneMapping mapping, Voxel voxel) {
        int sides = 0;
        for (int side = 0; side < 4; side++) {
            Voxel neighbor = voxel.addScaled(side < 2 ? mapping.uStep() : mapping.vStep(), side % 2 == 0 ? -1 : 1);
            if (volume.isSolid(neighbor.add(mapping.face().getNormal()))) {
                sides |= 1 << side;
            } else if (!volume.isSolid(neighbor)) {
                sides |= 1 << (side + EDGE_SHIFT);
            }
        }
        return sides;
    }

    private PlaneMapping createMapping(VoxelFace face) {
        int uAxis = (face.getAxis() + 1) % 3;
        int vAxis = (face.getAxis() + 2) % 3;
        Gradient u = createGradient(face, uAxis);
        Gradient v = createGradient(face, vAxis);
        boolean drawsLines = settings.camera().zoom() >= MIN_LINE_ZOOM;
        return new PlaneMapping(
                face,
                u,
                v,
                VoxelFace.of(uAxis, true).getNormal(),
                VoxelFace.of(vAxis, true).getNormal(),
                !settings.shaded() ? 1 : face == VoxelFace.BOTTOM ? BOTTOM_BRIGHTNESS : BRIGHTNESS[face.getAxis()],
                drawsLines ? u.computeLineWidth() : 0,
                drawsLines ? v.computeLineWidth() : 0);
    }

    private Gradient createGradient(VoxelFace face, int coordinateAxis) {
        ToDoubleFunction<Voxel> coordinate = sample -> settings.camera()
                .intersectPlane(
                        sample.x() + 0.5 - settings.width() / 2.0,
                        sample.y() + 0.5 - settings.height() / 2.0,
                        face.getAxis(),
                        sample.z() + (face.isPositive() ? 1 : 0))
                .getCoordinate(coordinateAxis);
        double origin = coordinate.applyAsDouble(Voxel.ORIGIN);
        return new Gradient(
                origin,
                coordinate.applyAsDouble(new Voxel(1, 0, 0)) - origin,
                coordinate.applyAsDouble(new Voxel(0, 1, 0)) - origin,
                coordinate.applyAsDouble(new Voxel(0, 0, 1)) - origin);
    }
}
