package inkstack.ui.scene;

import inkstack.editor.scene.NodeGeometry;
import inkstack.editor.scene.NodeSelectTool;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.runtime.NodeInstance;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Draws the selection, the markers of lights and paths, the labels of invalid nodes, a grid where there is no ground, and hints in an empty scene. */
final class NodeOverlay implements SceneOverlay {
    /** Bounds the drawing time for each kind of aid. */
    private static final int MAX_NODE_COUNT = 300;

    private static final double SCREEN_MARGIN = 200;
    private static final int GRID_RADIUS = 10;
    private static final List<String> EMPTY_SCENE_HINTS = List.of(
            "Drop an image file or a sprite's tab here to add it.",
            "For ground, add a tile sheet in Assets, select a tile, and paint with a tile tool.",
            "Play walks a character with W, A, S and D.");
    private static final Color SELECTION_COLOR = new Color(0xffa726);
    private static final Color MARKER_COLOR = new Color(0xffee58);
    private static final Color SHADOW_COLOR = new Color(0x70000000, true);

    @Override
    public void paintOverlay(Graphics2D graphics, SceneView view) {
        if (view.getPlayerInput().get().isPresent()) {
            return;
        }
        List<NodeInstance> nodes = view.getWorld().getNodes();
        Rectangle screen = graphics.getClipBounds();
        // Ground and paths can extend far from their position.
        Predicate<NodeInstance> isOnScreen =
                node -> (node.getDrawType() != NodeType.BILLBOARD && node.getDrawType() != NodeType.STACK)
                        || view.projectPosition(NodeGeometry.getPosition(node))
                                .filter(point -> screen.intersects(
                                        point.x() - SCREEN_MARGIN,
                                        point.y() - SCREEN_MARGIN,
                                        2 * SCREEN_MARGIN,
                                        2 * SCREEN_MARGIN))
                                .isPresent();
        if (!view.getUsesSceneCamera().get()) {
            if (nodes.stream()
                    .noneMatch(node -> node.isVisible()
                            && Set.of(NodeType.FLOOR, NodeType.TILEMAP, NodeType.MESH)
                                    .contains(node.getDrawType()))) {
                drawGrid(graphics, view);
            }
            nodes.stream()
                    .filter(NodeSelectTool::hasMarker)
                    .filter(isOnScreen)
                    .limit(MAX_NODE_COUNT)
                    .forEach(node -> drawMarker(graphics, view, node));
        }
        if (nodes.isEmpty()) {
            drawEmptySceneHint(graphics, screen);
        }
        Set<Integer> selectedIds = view.getDocument().getSnapshot().selectedIds();
        nodes.stream()
                .filter(node -> selectedIds.contains(node.getNode().id()) && node.getDrawType() != NodeType.BACKDROP)
                .filter(isOnScreen)
                .limit(MAX_NODE_COUNT)
                .forEach(node -> drawSelection(graphics, view, node));
        nodes.stream()
                .filter(node -> node.getError() != null && node.isVisible())
                .filter(isOnScreen)
                .limit(MAX_NODE_COUNT)
                .forEach(node -> drawErrorLabel(graphics, view, node));
    }

    private static void drawEmptySceneHint(Graphics2D graphics, Rectangle screen) {
        int lineHeight = graphics.getFontMetrics().getHeight() + 6;
        for (int index = 0; index < EMPTY_SCENE_HINTS.size(); index++) {
            SceneOverlay.drawLabel(
                    graphics, EMPTY_SCENE_HINTS.get(index), screen.getCenterX(), screen.y + (index + 2) * lineHeight);
        }
    }

    private static void drawGrid(Graphics2D graphics, SceneView view) {
        Vector3 target = view.getCamera().target();
        Vector3 center = new Vector3(Math.rint(target.x()), 0, Math.rint(target.z()));
        graphics.setColor(new Color(0x30000000, true));
        // One segment for each cell, since a line with an end behind the camera is skipped.
        for (int line = -GRID_RADIUS; line <= GRID_RADIUS; line++) {
            for (int cell = -GRID_RADIUS; cell < GRID_RADIUS; cell++) {
                SceneOverlay.drawLine(graphics, view, center.add(line, 0, cell), center.add(line, 0, cell + 1));
                SceneOverlay.drawLine(graphics, view, center.add(cell, 0, line), center.add(cell + 1, 0, line));
            }
        }
    }

    private static void drawMarker(Graphics2D graphics, SceneView view, NodeInstance node) {
        graphics.setColor(MARKER_COLOR);
        List<Vector3> points = node.get(NodeProperties.POINTS);
        int segmentCount = points.size() - (node.get(NodeProperties.CLOSED) ? 0 : 1);
        for (int index = 0; index < segmentCount; index++) {
            SceneOverlay.drawLine(
                    graphics,
                    view,
                    NodeGeometry.toWorld(node, points.get(index)),
                    NodeGeometry.toWorld(node, points.get((index + 1) % points.size())));
        }
        view.projectPosition(NodeGeometry.getPosition(node)).ifPresent(center -> {
            Shape circle = SceneOverlay.createCircle(center, NodeSelectTool.MARKER_RADIUS - 2);
            graphics.fill(circle);
            graphics.setColor(SHADOW_COLOR);
            graphics.draw(circle);
        });
    }

    private static void drawSelection(Graphics2D graphics, SceneView view, NodeInstance node) {
        graphics.setColor(SELECTION_COLOR);
        graphics.setStroke(new BasicStroke(1.5f));
        if (NodeSelectTool.hasMarker(node) || node.get(NodeProperties.REPEAT) != NodeProperties.Repeat.NONE) {
            view.projectPosition(NodeGeometry.getPosition(node))
                    .ifPresent(center ->
                            graphics.draw(SceneOverlay.createCircle(center, NodeSelectTool.MARKER_RADIUS + 2)));
            return;
        }
        List<Vector3> corners = NodeGeometry.getCorners(node);
        for (int index = 0; index < corners.size(); index++) {
            for (int axisBit = 1; axisBit < corners.size(); axisBit <<= 1) {
                if ((index & axisBit) == 0) {
                    SceneOverlay.drawLine(graphics, view, corners.get(index), corners.get(index | axisBit));
                }
            }
        }
    }

    private static void drawErrorLabel(Graphics2D graphics, SceneView view, NodeInstance node) {
        SceneNode definition = node.getNode();
        view.projectPosition(NodeGeometry.getPosition(node))
                .ifPresent(anchor -> SceneOverlay.drawLabel(
                        graphics,
                        "Cannot load " + SceneEdits.getDisplayName(definition.without(NodeProperties.NAME)),
                        anchor.x(),
                        anchor.y() + graphics.getFontMetrics().getHeight() + 6));
    }
}
