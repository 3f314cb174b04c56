package inkstack.scenegraph.runtime;

import inkstack.parameter.ParameterType;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scene.BillboardMode;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.Bounds;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.asset.MeshAsset;
import inkstack.scenegraph.asset.PoseTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The anchor, bounds and collision shape of one node, in its own coordinates. Immutable. */
final class NodeShape {
    /** The depth of a billboard that does not rotate toward the camera. */
    private static final double FIXED_BILLBOARD_DEPTH = 0.125;

    private static final double MAX_BILLBOARD_DEPTH = 1;

    /** In texels from the image's top-left corner. */
    final double anchorX;

    final double anchorY;

    /** Contains everything that is drawn. */
    final Bounds bounds;

    /** Contains everything that collides. */
    final Bounds collider;

    /** Whether the shape rotates with the node's yaw, which that of a billboard facing the camera does not. */
    final boolean rotates;

    /** The heading of the node's front at yaw 0. */
    final double forward;

    private final @Nullable TileMapCells cells;
    private final @Nullable MeshAsset mesh;

    NodeShape(SceneNode node, NodeAssets assets, double texelsPerUnit) {
        MaterialInstance material = assets.material;
        NodeType type = assets.drawType;
        Size imageSize = Size.NONE;
        Point pivot = null;
        if (material.hasSprite()) {
            Rect sourceRect = material.getFrames().getSourceRect(0);
            imageSize = type == NodeType.STACK && node.has(NodeProperties.SLICES)
                    ? node.get(NodeProperties.SLICES)
                    : new Size(sourceRect.width(), sourceRect.height());
            pivot = material.findPivot();
        }
        boolean isStack = type == NodeType.STACK && material.hasSprite();
        boolean isUpright = (type == NodeType.BILLBOARD || type == NodeType.BACKDROP) && material.hasSprite();
        int centerColumn = imageSize.width() / 2;
        anchorX = pivot != null ? pivot.x() : isStack ? imageSize.width() / 2.0 : centerColumn;
        anchorY = pivot != null
                ? pivot.y()
                : isStack
                        ? imageSize.height() / 2.0
                        : isUpright ? material.getFrames().getBaseline() : 0;
        PoseTable poses = isStack ? material.getAsset().getSprite().getSetting(PoseTable.SETTING) : PoseTable.DEFAULT;
        List<IndexedImage> slices =
                isStack ? material.getFrames().getSlices(material.get(SourceProperties.FRAME)) : List.of();
        Rect footprint = slices.stream().map(IndexedImage::computeOpaqueBounds).reduce(Rect.EMPTY, Rect::union);
        // A PNG sheet cannot store a direction, and a vehicle drives along its longer side.
        boolean isLongInZ = node.has(NodeProperties.SLICES)
                && footprint.height() > footprint.width()
                && poses.equals(PoseTable.DEFAULT);
        forward =
                (isStack && !isLongInZ ? poses.stackForward() : 0) + (node.get(NodeProperties.REVERSE_FRONT) ? 180 : 0);
        rotates = type != NodeType.BILLBOARD || node.get(NodeProperties.BILLBOARD_MODE) == BillboardMode.FIXED;

        double width = imageSize.width() / texelsPerUnit;
        double height = imageSize.height() / texelsPerUnit;
        double left = -anchorX / texelsPerUnit;
        double top = anchorY / texelsPerUnit;
        Bounds ownCollider;
        if (isStack) {
            double stackHeight = slices.size() * node.get(NodeProperties.SPACING) / texelsPerUnit;
            bounds = new Bounds(left, 0, -top, left + width, stackHeight, height - top);
            ownCollider = new Bounds(
                    left + footprint.x() / texelsPerUnit,
                    0,
                    footprint.y() / texelsPerUnit - top,
                    left + footprint.getRight() / texelsPerUnit,
                    stackHeight,
                    footprint.getBottom() / texelsPerUnit - top);
        } else if (isUpright) {
            double radius = Math.max(Math.abs(left), Math.abs(left + width));
            bounds = new Bounds(-radius, top - height, -radius, radius, top, radius);
            ownCollider = computeBillboardCollider(
                    material.getFrames().getImage(material.get(SourceProperties.FRAME)),
                    texelsPerUnit,
                    node.get(NodeProperties.MIRRORED));
        } else {
            bounds = computeBounds(node, assets, width, height);
            Vector3 size = node.get(NodeProperties.SIZE);
            ownCollider = type == NodeType.BOX ? Bounds.ofSize(size.x(), bounds.maxY(), size.z()) : bounds;
        }
        boolean hasOverride = node.has(NodeProperties.COLLIDER);
        Vector3 override = node.get(NodeProperties.COLLIDER);
        collider = hasOverride ? Bounds.ofSize(override.x(), override.y(), override.z()) : ownCollider;
        cells = assets.tileMap;
        mesh = hasOverride ? null : assets.mesh;
    }

    /** Returns the height of the top within {@code radius} of (x, z) along each axis; negative infinity if there is none. */
    double getMaxHeight(double x, double z, double radius) {
        if (x + radius < collider.minX()
                || x - radius > collider.maxX()
                || z + radius < collider.minZ()
                || z - radius > collider.maxZ()
                || collider.getLongestSide() == 0) {
            return Double.NEGATIVE_INFINITY;
        }
        return cells != null
                ? cells.getMaxHeight(x, z, radius)
                : mesh != null ? mesh.getMaxHeight(x, z, radius) : collider.maxY();
    }

    /** Returns whether the top has the same height everywhere in {@link #collider}. */
    boolean isBox() {
        return cells == null && mesh == null;
    }

    /** Uses the width of the lowest quarter of the drawn pixels, so that a tree's trunk collides and its crown does not. */
    private Bounds computeBillboardCollider(FrameImage image, double texelsPerUnit, boolean mirrored) {
        Rect base = image.getBaseBounds();
        if (base.isEmpty()) {
            return Bounds.EMPTY;
        }
        double left = (base.x() - anchorX) / texelsPerUnit;
        double right = (base.getRight() - anchorX) / texelsPerUnit;
        double depth = rotates ? FIXED_BILLBOARD_DEPTH : Math.min(MAX_BILLBOARD_DEPTH, right - left);
        return new Bounds(
                mirrored ? -right : left,
                0,
                -depth / 2,
                mirrored ? -left : right,
                Math.max(0, anchorY - base.y()) / texelsPerUnit,
                depth / 2);
    }

    private static Bounds computeBounds(SceneNode node, NodeAssets assets, double imageWidth, double imageHeight) {
        Vector3 size = node.get(NodeProperties.SIZE);
        return switch (assets.drawType) {
            case FLOOR -> {
                boolean usesSize = node.has(NodeProperties.SIZE) || !assets.material.hasSprite();
                NodeProperties.Repeat repeat = node.get(NodeProperties.REPEAT);
                double extentX = repeat == NodeProperties.Repeat.NONE ? 0 : ParameterType.MAX_COORDINATE;
                double extentZ = repeat == NodeProperties.Repeat.BOTH ? ParameterType.MAX_COORDINATE : 0;
                yield new Bounds(
                        -extentX,
                        0,
                        -extentZ,
                        extentX + (usesSize ? size.x() : imageWidth),
                        0,
                        extentZ + (usesSize ? size.z() : imageHeight));
            }
            case TILEMAP -> assets.tileMap == null ? Bounds.EMPTY : assets.tileMap.getBounds();
            case MESH -> assets.mesh == null ? Bounds.EMPTY : assets.mesh.getBounds();
            case BOX -> {
                double overhang = 2 * node.get(NodeProperties.ROOF_OVERHANG);
                yield Bounds.ofSize(
                        size.x() + overhang, size.y() + node.get(NodeProperties.ROOF_HEIGHT), size.z() + overhang);
            }
            case LINE, PATH ->
                node.get(NodeProperties.POINTS).stream()
                        .map(point -> new Bounds(
                                point.x(),
                                point.y() - node.get(NodeProperties.SAG),
                                point.z(),
                                point.x(),
                                point.y(),
                                point.z()))
                        .reduce(Bounds::union)
                        .orElse(Bounds.EMPTY);
            case LIGHT, BILLBOARD, STACK, BACKDROP -> Bounds.EMPTY;
        };
    }
}
