package inkstack.scenegraph.preview.views;

import inkstack.scene.BillboardMode;
import inkstack.scene.Billboards;
import inkstack.scene.CameraKind;
import inkstack.scene.Degrees;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.render.SceneRenderer;
import inkstack.scenegraph.runtime.CameraState;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** Describes how many pixels one texel of a billboard covers. */
final class TexelRatio {
    private TexelRatio() {}

    /** Describes the scale of the followed node in the last frame and, in perspective, the range of those of {@code copies}. */
    static String describeScale(SceneWorld world, SceneRenderer renderer, List<NodeInstance> copies) {
        CameraState camera = world.getCamera();
        NodeInstance hero = camera.getFollowedNode();
        BillboardMode mode = hero == null ? BillboardMode.FULL : hero.get(NodeProperties.BILLBOARD_MODE);
        CameraKind kind = camera.get(CameraProperties.PROJECTION);
        boolean isWorldPlane = Billboards.isWorldPlane(mode, kind);
        boolean isUnscaled = kind == CameraKind.FIXED_SIZE && !isWorldPlane;
        double scale = isUnscaled ? 1 : camera.get(CameraProperties.ZOOM);
        String columns =
                formatScale(mode == BillboardMode.FIXED ? scale * Math.abs(Degrees.cos(camera.getYaw())) : scale);
        String rows = formatScale(
                isWorldPlane && kind != CameraKind.OBLIQUE ? scale * Degrees.cos(camera.getPitch()) : scale);
        String size = "1 texel = " + (columns.equals(rows) ? rows : columns + " × " + rows) + " px";
        if (!kind.isPerspective() || isUnscaled) {
            return size + " everywhere";
        }
        DoubleSummaryStatistics range = copies.stream()
                .mapToDouble(copy -> measureScale(world, renderer, copy))
                .filter(Double::isFinite)
                .summaryStatistics();
        return size
                + (range.getCount() == 0
                        ? " at the focus"
                        : "; copies " + formatScale(range.getMin()) + " to " + formatScale(range.getMax()));
    }

    /** Returns the columns per texel at the node's position; NaN behind the camera. */
    private static double measureScale(SceneWorld world, SceneRenderer renderer, NodeInstance node) {
        double yaw = world.getCamera().getYaw();
        double[] left = new double[2];
        double[] right = new double[2];
        return renderer.project(node.getX(), node.getY(), node.getZ(), left)
                        && renderer.project(
                                node.getX() + Degrees.cos(yaw), node.getY(), node.getZ() - Degrees.sin(yaw), right)
                ? (right[0] - left[0]) / world.getTexelsPerUnit()
                : Double.NaN;
    }

    private static String formatScale(double pixels) {
        return ViewParameters.formatNumber(Math.round(pixels * 100) / 100.0);
    }
}
