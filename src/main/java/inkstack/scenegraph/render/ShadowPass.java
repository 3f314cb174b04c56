package inkstack.scenegraph.render;

import inkstack.raster.Framebuffer;
import inkstack.raster.FrustumCuller;
import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.Sun;
import inkstack.scene.SunShadows;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Maintains the sun's shadow map over a window around the camera's target. The window depends only on the camera and the
 * static bounds, so a frame does not depend on earlier ones. Static casters are redrawn only where they changed.
 */
final class ShadowPass {
    private static final int MAX_SIDE = 2048;
    /** The window moves and grows in multiples of this many texels. */
    private static final int GRID = 128;
    /** How far a perspective camera sees shadows, in distances from its eye to its target. */
    private static final double PERSPECTIVE_RANGE = 3;
    /** Below this zoom, the map's resolution is halved. */
    private static final double MIN_ZOOM = 0.6;

    private final DrawContext context;
    private final NodeIndex index;
    private final FrustumCuller culler = new FrustumCuller();
    private final List<NodeGeometry> casters = new ArrayList<>();
    /** Retained, because a capturing lambda allocates each time that it is evaluated. */
    private final Consumer<Framebuffer> solidCasters;

    private final Consumer<Framebuffer> spriteCasters;
    /** From engine units to the texels of an unbounded map. */
    private final Projection sunProjection = new Projection();
    /** The window's left, top, width and height in those texels. */
    private final int[] window = new int[4];

    private final int[] drawnWindow = new int[4];
    private @Nullable SunShadows shadows;
    private @Nullable Sun drawnSun;
    private double drawnResolution;

    ShadowPass(DrawContext context, NodeIndex index) {
        this.context = context;
        this.index = index;
        solidCasters = map -> drawStaticCasters(map, NodeGeometry.ShadowType.SOLID);
        spriteCasters = map -> drawStaticCasters(map, NodeGeometry.ShadowType.SPRITE);
    }

    /** Returns the shadow map of the current frame. */
    SunShadows update(Sun sun) {
        Camera camera = context.camera;
        double resolution = Camera.PIXELS_PER_UNIT;
        double zoom = camera.getZoom();
        while (zoom < MIN_ZOOM) {
            zoom *= 2;
            resolution /= 2;
        }
        computeWindow(sun, resolution, zoom);
        boolean isNew = shadows == null
                || !ObjectIdentity.isSame(sun, drawnSun)
                || window[2] != drawnWindow[2]
                || window[3] != drawnWindow[3];
        SunShadows map = isNew || shadows == null ? new SunShadows(sun, window[2], window[3]) : shadows;
        shadows = map;
        map.clearMoving();
        BoundingBox changedBounds = index.getChangedShadowBounds();
        boolean haveSolidsChanged = index.consumeSolidCasterChange();
        if (isNew
                || resolution != drawnResolution
                || !Arrays.equals(window, drawnWindow)
                || context.groundLevel != index.getGroundLevel()) {
            drawnSun = sun;
            drawnResolution = resolution;
            System.arraycopy(window, 0, drawnWindow, 0, window.length);
            context.sunYaw = sun.heading();
            context.groundLevel = index.getGroundLevel();
            map.setArea(window[0] / resolution, window[1] / resolution, resolution);
            redrawStatic(map, true, 0, 0, map.getWidth(), map.getHeight());
        } else if (!changedBounds.isEmpty()) {
            Projection projection = map.getProjection();
            redrawStatic(
                    map,
                    haveSolidsChanged,
                    (int) Math.clamp(changedBounds.projectEdge(projection, Projection.X, false) - 1, 0, map.getWidth()),
                    (int) Math.clamp(
                            changedBounds.projectEdge(projection, Projection.Y, false) - 1, 0, map.getHeight()),
                    (int) Math.clamp(changedBounds.projectEdge(projection, Projection.X, true) + 2, 0, map.getWidth()),
                    (int) Math.clamp(
                            changedBounds.projectEdge(projection, Projection.Y, true) + 2, 0, map.getHeight()));
        }
        changedBounds.clear();
        drawMovingCasters(map);
        return map;
    }

    /** @param zoom the pixels per map texel at the target */
    private void computeWindow(Sun sun, double resolution, double zoom) {
        Camera camera = context.camera;
        double slope = resolution / Degrees.tan(sun.elevation());
        sunProjection.setRow(Projection.X, resolution, -slope * Degrees.sin(sun.heading()), 0, 0);
        sunProjection.setRow(Projection.Y, 0, -slope * Degrees.cos(sun.heading()), resolution, 0);
        double groundRows = camera.getHeight() / Math.max(context.view.getGroundScale(), 0.25);
        double radius = Math.sqrt((double) camera.getWidth() * camera.getWidth() + groundRows * groundRows) / 2 / zoom;
        if (camera.getKind().isPerspective()) {
            radius = Math.max(radius, PERSPECTIVE_RANGE * camera.getFocusDistance() * resolution);
        }
        int side = (int) Math.min(MAX_SIDE, 2 * GRID * (Math.ceil(radius / GRID) + 1));
        BoundingBox scene = index.getStaticBounds();
        for (int component = Projection.X; component <= Projection.Y; component++) {
            double center = sunProjection.transformComponent(
                    component,
                    camera.getFocus().x(),
                    camera.getFocus().y(),
                    camera.getFocus().z());
            double start = GRID * Math.rint(center / GRID) - side / 2.0;
            double size = side;
            if (!scene.isEmpty()) {
                double min = GRID * Math.floor(scene.projectEdge(sunProjection, component, false) / GRID);
                double max = GRID * (Math.floor(scene.projectEdge(sunProjection, component, true) / GRID) + 1);
                size = Math.min(side, max - min);
                start = Math.clamp(start, min, max - size);
            }
            window[component] = (int) start;
            window[2 + component] = (int) size;
        }
    }

    private void redrawStatic(SunShadows map, boolean includesSolids, int left, int top, int right, int bottom) {
        if (left < right && top < bottom) {
            culler.update(map.getProjection(), left, top, right, bottom);
            casters.clear();
            index.collectStaticNodes(culler, casters);
            context.setCullingArea(left, top, right, bottom);
            map.redrawStatic(left, top, right, bottom, includesSolids ? solidCasters : null, spriteCasters);
            context.setCullingArea(0, 0, MAX_SIDE, MAX_SIDE);
        }
    }

    private void drawStaticCasters(Framebuffer target, NodeGeometry.ShadowType type) {
        context.begin(target, Objects.requireNonNull(shadows, "shadows").getProjection(), 0, 0);
        for (int casterIndex = 0; casterIndex < casters.size(); casterIndex++) {
            NodeGeometry caster = casters.get(casterIndex);
            if (caster.shadowType == type && !caster.hasMovingShadow) {
                context.drawNode(caster);
            }
        }
    }

    private void drawMovingCasters(SunShadows map) {
        culler.update(map.getProjection(), 0, 0, map.getWidth(), map.getHeight());
        casters.clear();
        if (index.hasMovingShadows()) {
            index.collectStaticNodes(culler, casters);
        }
        index.collectDynamicNodes(culler, casters);
        context.begin(map.getMovingCasterTarget(), map.getProjection(), 0, 0);
        for (int casterIndex = 0; casterIndex < casters.size(); casterIndex++) {
            NodeGeometry caster = casters.get(casterIndex);
            if (caster.shadowType != NodeGeometry.ShadowType.NONE
                    && (caster.hasMovingShadow || caster.node.isDynamic())) {
                BoundingBox bounds = caster.bounds;
                double radius = Math.max(bounds.getExtent(0), Math.max(bounds.getExtent(1), bounds.getExtent(2)));
                map.beginMovingCaster(bounds.getCenter(0), bounds.getCenter(1), bounds.getCenter(2), radius);
                context.drawNode(caster);
            }
        }
    }
}
