package inkstack.scenegraph.render;

import inkstack.parameter.ParameterValues;
import inkstack.scene.EdgeOutline;
import inkstack.scene.Lighting;
import inkstack.scene.Stipple;
import inkstack.scene.Sun;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Applies the sun, its shadows, point lights and mesh outlines to a frame. */
final class LightingPass {
    /** The radius of a character's drop shadow, as a fraction of the width of its base, and its limit in engine units. */
    private static final double DROP_SHADOW_FRACTION = 0.5;

    private static final double MIN_DROP_SHADOW_RADIUS = 0.25;

    private final ShadowPass shadowPass;
    private final SceneCamera view;
    private final BankedFrame frame;
    private Lighting lighting = new Lighting();
    private Stipple stipple = Stipple.NONE;
    private @Nullable Sun sun;
    private boolean hasLight;
    private boolean hasEdges;

    /** The visible lights of the prepared frame. */
    private final List<NodeInstance> pointLights = new ArrayList<>();

    private double lightScale;

    LightingPass(ShadowPass shadowPass, SceneCamera view, BankedFrame frame) {
        this.shadowPass = shadowPass;
        this.view = view;
        this.frame = frame;
    }

    /** Reads the environment, and returns whether it or one of {@code nodes} can change a pixel's shade. */
    boolean prepare(ParameterValues environment, DrawList nodes) {
        updateSun(environment);
        // A level camera sees the ground edge-on, for which the surface anchor has no scale.
        Stipple.Anchor anchor = view.hasLevelPerspective()
                ? Stipple.Anchor.WORLD
                : environment.get(EnvironmentProperties.DITHER_ANCHOR);
        double band = environment.get(EnvironmentProperties.DITHER_AMOUNT);
        if (stipple.anchor() != anchor || stipple.band() != band) {
            stipple = new Stipple(anchor, band);
        }
        lightScale = environment.get(EnvironmentProperties.LIGHT_SCALE);
        pointLights.clear();
        for (int index = 0; index < nodes.size(); index++) {
            if (nodes.get(index).type == NodeType.LIGHT) {
                pointLights.add(nodes.get(index).node);
            }
        }
        hasLight = sun != null || !pointLights.isEmpty();
        hasEdges = environment.get(EnvironmentProperties.EDGES);
        return hasLight || hasEdges || environment.get(EnvironmentProperties.SIMPLE_SHADING);
    }

    @Nullable
    Sun findSun() {
        return sun;
    }

    List<NodeInstance> getPointLights() {
        return pointLights;
    }

    /** Returns the ramp steps at the center of a point light. */
    double getIntensity(NodeInstance light) {
        return light.get(NodeProperties.INTENSITY) * lightScale;
    }

    Stipple getStipple() {
        return stipple;
    }

    /** Gathers the lights and shadows for {@link #applyRows}, after all nodes have been drawn. */
    void begin(SceneWorld world, DrawList nodes) {
        if (!hasLight) {
            return;
        }
        ParameterValues environment = world.getEnvironment();
        boolean hasShadows =
                sun != null && environment.get(EnvironmentProperties.SUN).get(EnvironmentProperties.SUN_SHADOWS);
        lighting.stipple(stipple).shadows(hasShadows && sun != null ? shadowPass.update(sun) : null);
        double unitScale = view.getUnitScale();
        for (int index = 0; index < nodes.size(); index++) {
            NodeGeometry geometry = nodes.get(index);
            NodeInstance node = geometry.node;
            if (geometry.type == NodeType.LIGHT) {
                lighting.pointLight(
                        node.getX() * unitScale,
                        node.getY() * unitScale,
                        node.getZ() * unitScale,
                        node.get(NodeProperties.RADIUS) * unitScale,
                        getIntensity(node));
            } else if (hasShadows
                    && geometry instanceof BillboardGeometry billboard
                    && billboard.hasControllerShadow()) {
                double width = 2 * node.getBounds().maxX() * node.getScale() * unitScale;
                lighting.addDropShadow(
                        node.getX() * unitScale,
                        node.getFloorHeight() * unitScale,
                        node.getZ() * unitScale,
                        Math.max(MIN_DROP_SHADOW_RADIUS, DROP_SHADOW_FRACTION * width / 2));
            }
        }
        lighting.begin(frame.getFramebuffer(), view.getCamera(), frame);
    }

    /** Shades the rows from {@code top} to {@code bottom} (exclusive). Disjoint rows can run concurrently. */
    void applyRows(int workerIndex, int top, int bottom) {
        if (hasLight) {
            lighting.lightRows(workerIndex, top, bottom);
        }
        if (hasEdges) {
            EdgeOutline.applyRows(frame.getFramebuffer(), view.getCamera(), frame, top, bottom);
        }
    }

    private void updateSun(ParameterValues environment) {
        if (!environment.has(EnvironmentProperties.SUN)) {
            lighting = sun == null ? lighting : new Lighting();
            sun = null;
            return;
        }
        ParameterValues values = environment.get(EnvironmentProperties.SUN);
        double yaw = values.get(EnvironmentProperties.SUN_YAW);
        double pitch = values.get(EnvironmentProperties.SUN_PITCH);
        int ambient = values.get(EnvironmentProperties.SUN_AMBIENT);
        double strength = values.get(EnvironmentProperties.SUN_STRENGTH);
        if (sun == null
                || sun.heading() != yaw
                || sun.elevation() != pitch
                || sun.ambient() != ambient
                || sun.strength() != strength) {
            sun = new Sun(yaw, pitch, ambient, strength);
            lighting = new Lighting(sun);
        }
    }
}
