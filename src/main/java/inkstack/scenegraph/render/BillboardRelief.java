package inkstack.scenegraph.render;

import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.BillboardMode;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.ReliefShader;
import inkstack.scene.Sun;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.util.ObjectIdentity;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Shades one billboard by its normals under the scene's lights. The texture is reused until a light moves by a texel. */
final class BillboardRelief {
    /** In texels. Far enough for parallel rays. */
    private static final double SUN_DISTANCE = 4096;

    /** Normals change the cosine by about 0.4 on the lit side, which would round to no step under a typical light. */
    private static final double STRENGTH_SCALE = 1.5;

    private final NodeInstance node;

    // The billboard's axes in the world.
    private final Vector3d right = new Vector3d();
    private final Vector3d up = new Vector3d();
    private final Vector3d front = new Vector3d();
    private final Vector3d toLight = new Vector3d();

    // The inputs and the result of the last shading.
    private @Nullable Billboard source;
    private @Nullable SurfaceMap surface;
    private @Nullable ReliefShader shader;
    private List<ReliefShader.Light> lights = List.of();
    private @Nullable Billboard result;

    BillboardRelief(NodeInstance node) {
        this.node = node;
    }

    /** Returns {@code billboard}, which is the node's current one, with a shaded texture. */
    Billboard shadeBillboard(DrawContext context, LightingPass lighting, Billboard billboard) {
        // Mirroring precedes the rotation.
        Orientation mirroring = BillboardGeometry.getMirroring(node, billboard);
        int quarterTurns = node.get(NodeProperties.QUARTER_TURNS);
        List<ReliefShader.Light> newLights = collectLights(
                context,
                lighting,
                billboard,
                Orientation.ofQuarterTurns(-quarterTurns).andThen(mirroring));
        if (newLights.isEmpty()) {
            return billboard;
        }
        MaterialInstance material = node.getMaterial();
        FrameImage image = material.getImage();
        SurfaceMap newSurface = material.getFrames().getSurfaceMap(material.getFrameIndex());
        ReliefShader newShader =
                material.getPalette().getReliefShader(image.getIndices().getTransparentIndex());
        if (result == null
                || !billboard.equals(source)
                || !ObjectIdentity.isSame(newSurface, surface)
                || !newShader.equals(shader)
                || !newLights.equals(lights)) {
            IndexedImage shaded = mirroring
                    .andThen(Orientation.ofQuarterTurns(quarterTurns))
                    .apply(newShader.shadeImage(image.getIndices(), newSurface, newLights));
            result = new Billboard(Texture.of(shaded), billboard.anchorX(), billboard.anchorY());
            source = billboard;
            surface = newSurface;
            shader = newShader;
            lights = newLights;
        }
        return result;
    }

    /** Returns the sun and the point lights in range. {@code toFrame} maps the billboard's texture to the sprite's frame. */
    private List<ReliefShader.Light> collectLights(
            DrawContext context, LightingPass lighting, Billboard billboard, Orientation toFrame) {
        updateAxes(context.camera);
        List<ReliefShader.Light> collected = new ArrayList<>();
        Sun sun = lighting.findSun();
        if (sun != null) {
            toLight.set(sun.computeDirection()).mul(SUN_DISTANCE);
            collected.add(createLight(billboard, toFrame, Double.POSITIVE_INFINITY, sun.strength()));
        }
        double texelsPerUnit = context.view.getUnitScale() * Camera.PIXELS_PER_UNIT / node.getScale();
        int extent = billboard.texture().getWidth() + billboard.texture().getHeight();
        for (NodeInstance light : lighting.getPointLights()) {
            toLight.set(light.getX(), light.getY(), light.getZ())
                    .sub(node.getX(), node.getY(), node.getZ())
                    .mul(texelsPerUnit);
            double radius = light.get(NodeProperties.RADIUS) * texelsPerUnit;
            if (toLight.length() < radius + extent) {
                collected.add(createLight(billboard, toFrame, radius, lighting.getIntensity(light)));
            }
        }
        return collected;
    }

    private void updateAxes(Camera camera) {
        if (node.get(NodeProperties.BILLBOARD_MODE) == BillboardMode.FIXED) {
            right.set(Degrees.cos(node.getYaw()), 0, -Degrees.sin(node.getYaw()));
            up.set(0, 1, 0);
            right.cross(up, front);
            // The back of the quad has the same relief as its front.
            front.mul(front.dot(camera.getForward()) > 0 ? -1 : 1);
        } else {
            right.set(camera.getRight());
            up.set(camera.getUp());
            front.set(camera.getForward()).negate();
        }
    }

    /** Converts {@link #toLight}, in texels from the anchor, to the coordinates of the sprite's frame. */
    private ReliefShader.Light createLight(Billboard billboard, Orientation toFrame, double radius, double strength) {
        double sin = Degrees.sin(node.getRoll());
        double cos = Degrees.cos(node.getRoll());
        double x = cos * toLight.dot(right) + sin * toLight.dot(up);
        double y = cos * toLight.dot(up) - sin * toLight.dot(right);
        Rect position = toFrame.apply(
                new Rect(billboard.anchorX() + (int) Math.round(x), billboard.anchorY() - (int) Math.round(y), 0, 0),
                billboard.texture().getWidth(),
                billboard.texture().getHeight());
        return new ReliefShader.Light(
                position.x(), position.y(), (int) Math.round(toLight.dot(front)), radius, STRENGTH_SCALE * strength);
    }
}
