package inkstack.ui.stack;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Argb;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.editor.stack.ModelRenderer;
import inkstack.editor.stack.ModelTools;
import inkstack.editor.stack.OrbitCamera;
import inkstack.editor.stack.Viewpoint;
import inkstack.editor.stack.VoxelSymmetry;
import inkstack.raster.Projection;
import inkstack.raster.Rect;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Paints the lines around a model: its bounds, forward direction, mirror planes and selection, and the cursor. */
final class ModelOverlay {
    private static final Color CURSOR_FILL_COLOR = new Color(0x50ffffff, true);
    private static final Color CURSOR_INNER_COLOR = new Color(0xe0ffffff, true);
    private static final Color CURSOR_OUTER_COLOR = new Color(0x90000000, true);
    private static final int MIN_GRID_SPACING = 8;
    private static final int ARROW_LENGTH = 36;

    private final OrbitCamera camera;
    private final VoxelBox bounds;
    private final Projection projection;

    ModelOverlay(Viewpoint viewpoint, int width, int height) {
        camera = viewpoint.camera();
        bounds = viewpoint.volume().getBounds();
        projection = camera.createProjection(width, height, bounds);
    }

    /** Paints what the model covers: the far walls of the bounds, with a grid on the floor or ceiling. */
    void paintWalls(Graphics2D g) {
        for (VoxelFace face : VoxelFace.values()) {
            if (camera.isFacing(VoxelFace.of(face.getAxis(), !face.isPositive()))) {
                Path2D wall = createFacePath(bounds, face);
                g.setColor(Theme.withAlpha(Theme.getTextColor(), face.getAxis() == 2 ? 20 : 9));
                g.fill(wall);
                g.setColor(Theme.withAlpha(Theme.getTextColor(), 70));
                g.draw(wall);
                if (face.getAxis() == 2) {
                    paintGrid(g, face.isPositive() ? bounds.getSize().z() : 0);
                }
            }
        }
    }

    /** Paints an arrow that leaves the floor on the side {@code front}. */
    void paintForwardArrow(Graphics2D g, VoxelFace front) {
        Point2D tip = projectArrowPoint(front, 1, 0);
        Path2D head = new Path2D.Double();
        head.append(new Line2D.Double(projectArrowPoint(front, 0.5, -1 / 3.0), tip), false);
        head.append(new Line2D.Double(tip, projectArrowPoint(front, 0.5, 1 / 3.0)), true);
        g.setColor(Theme.getAccentColor());
        g.fill(head);
        g.draw(head);
        g.draw(new Line2D.Double(projectArrowPoint(front, 0, 0), tip));
        Point2D anchor = projectArrowPoint(front, 1.6, 0);
        String label = "Front";
        g.drawString(
                label,
                (float) anchor.getX() - g.getFontMetrics().stringWidth(label) / 2f,
                (float) anchor.getY() + g.getFontMetrics().getAscent());
    }

    /** Projects a point that is given in arrow lengths along and across the arrow, from its tail. */
    private Point2D projectArrowPoint(VoxelFace front, double forwardOffset, double sideOffset) {
        double unit = UIScale.scale(ARROW_LENGTH) / camera.zoom();
        Voxel normal = front.getNormal();
        double distance = (forwardOffset + 1 / 6.0) * unit;
        return projectPoint(
                bounds.getSize().x() * (1 + normal.x()) / 2.0 + normal.x() * distance + normal.y() * sideOffset * unit,
                bounds.getSize().y() * (1 + normal.y()) / 2.0 + normal.y() * distance + normal.x() * sideOffset * unit,
                0);
    }

    /** Marks the slices from {@code low} to {@code high} on the far walls. */
    void paintSliceRange(Graphics2D g, int low, int high) {
        g.setColor(Theme.withAlpha(Theme.getAccentColor(), 50));
        Stream.of(VoxelFace.values())
                .filter(face ->
                        face.getAxis() != 2 && camera.isFacing(VoxelFace.of(face.getAxis(), !face.isPositive())))
                .forEach(face -> g.fill(createFacePath(VoxelBox.of(bounds.getFootprint(), low, high), face)));
    }

    void paintMirrorPlane(Graphics2D g, VoxelSymmetry.Plane plane) {
        Path2D outline = new Path2D.Double();
        for (int index = 0; index < 4; index++) {
            Voxel corner = bounds.getFaceCorner(VoxelFace.of(plane.axis(), false), index);
            Voxel normal = VoxelFace.of(plane.axis(), true).getNormal();
            double offset = plane.doubledPosition() / 2.0;
            addVertex(
                    outline,
                    projectPoint(
                            corner.x() + normal.x() * offset,
                            corner.y() + normal.y() * offset,
                            corner.z() + normal.z() * offset),
                    index);
        }
        outline.closePath();
        Graphics2D dashed = (Graphics2D) g.create();
        dashed.setColor(Theme.getAccentColor());
        dashed.setStroke(new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_BEVEL, 1, new float[] {4, 4}, 0));
        dashed.draw(outline);
        dashed.dispose();
    }

    void paintSelection(Graphics2D g, VoxelBox box) {
        Path2D outline = new Path2D.Double();
        Stream.of(VoxelFace.values())
                .filter(camera::isFacing)
                .forEach(face -> outline.append(createFacePath(box, face), false));
        paintOutline(g, outline);
    }

    /** Fills the faces, and outlines the area that they cover together. */
    void paintCursor(Graphics2D g, List<ModelTools.CursorFace> faces) {
        // An edge is the box between its two grid points. One that two faces share is inside the area.
        Set<VoxelBox> borderEdges = new HashSet<>();
        Map<Integer, Path2D> pathsByColor = new HashMap<>();
        for (ModelTools.CursorFace face : faces) {
            VoxelBox box = new VoxelBox(face.hit().voxel(), face.hit().voxel());
            VoxelFace side = face.hit().face();
            pathsByColor
                    .computeIfAbsent(face.color(), _ -> new Path2D.Double())
                    .append(createFacePath(box, side), false);
            for (int index = 0; index < 4; index++) {
                VoxelBox edge =
                        VoxelBox.fromCorners(box.getFaceCorner(side, index), box.getFaceCorner(side, (index + 1) % 4));
                if (!borderEdges.add(edge)) {
                    borderEdges.remove(edge);
                }
            }
        }
        pathsByColor.forEach((color, path) -> {
            g.setColor(color == Argb.TRANSPARENT ? CURSOR_FILL_COLOR : new Color(color));
            g.fill(path);
        });
        Path2D outline = new Path2D.Double();
        borderEdges.forEach(
                edge -> outline.append(new Line2D.Double(projectPoint(edge.min()), projectPoint(edge.max())), false));
        paintOutline(g, outline);
    }

    /** {@code faces} must not be empty. */
    Rectangle computeCursorBounds(List<ModelTools.CursorFace> faces) {
        Rect area = ModelRenderer.projectBox(
                        projection,
                        faces.stream()
                                .map(face -> new VoxelBox(
                                        face.hit().voxel(), face.hit().voxel()))
                                .reduce(VoxelBox::union)
                                .orElseThrow())
                .grow(2);
        return PixelArtGraphics.toRectangle(area);
    }

    private static void paintOutline(Graphics2D g, Path2D outline) {
        g.setColor(CURSOR_OUTER_COLOR);
        g.setStroke(new BasicStroke(2.5f));
        g.draw(outline);
        g.setColor(CURSOR_INNER_COLOR);
        g.setStroke(new BasicStroke(1));
        g.draw(outline);
    }

    private void paintGrid(Graphics2D g, int z) {
        Voxel size = bounds.getSize();
        int step = Math.max(1, 2 * Integer.highestOneBit((int) (MIN_GRID_SPACING / camera.zoom())));
        g.setColor(Theme.withAlpha(Theme.getTextColor(), 24));
        for (int x = step; x < size.x(); x += step) {
            g.draw(new Line2D.Double(projectPoint(x, 0, z), projectPoint(x, size.y(), z)));
        }
        for (int y = step; y < size.y(); y += step) {
            g.draw(new Line2D.Double(projectPoint(0, y, z), projectPoint(size.x(), y, z)));
        }
    }

    private Path2D createFacePath(VoxelBox box, VoxelFace face) {
        Path2D path = new Path2D.Double();
        for (int index = 0; index < 4; index++) {
            addVertex(path, projectPoint(box.getFaceCorner(face, index)), index);
        }
        path.closePath();
        return path;
    }

    private static void addVertex(Path2D path, Point2D vertex, int index) {
        if (index == 0) {
            path.moveTo(vertex.getX(), vertex.getY());
        } else {
            path.lineTo(vertex.getX(), vertex.getY());
        }
    }

    private Point2D projectPoint(Voxel gridPoint) {
        return projectPoint(gridPoint.x(), gridPoint.y(), gridPoint.z());
    }

    private Point2D projectPoint(double x, double y, double z) {
        return new Point2D.Double(
                projection.transformComponent(Projection.X, x, y, z),
                projection.transformComponent(Projection.Y, x, y, z));
    }
}
