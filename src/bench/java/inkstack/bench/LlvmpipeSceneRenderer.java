package inkstack.bench;

import static org.lwjgl.opengl.GL33.*;

import inkstack.bench.LlvmpipeSceneGeometry.Kind;
import inkstack.color.Palette;
import inkstack.raster.Framebuffer;
import inkstack.raster.Projection;
import inkstack.scene.Camera;
import inkstack.scene.Degrees;
import inkstack.scene.ShadeTable;
import inkstack.scene.Sun;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Vector3dc;
import org.joml.Vector4f;
import org.lwjgl.opengl.GL45;

/**
 * Draws the scene of {@link LitSceneBenchmark} in the current {@link LlvmpipeRenderer}, with tiled deferred shading: a
 * G-buffer of 8 bytes a pixel, a shadow map that is drawn once, and a lighting pass that visits only the lights of each
 * screen tile. The sun and the dither have their default values, and all sprites share one palette.
 */
final class LlvmpipeSceneRenderer {
    private static final Sun SUN = new Sun(
            EnvironmentProperties.SUN_YAW.defaultValue(),
            EnvironmentProperties.SUN_PITCH.defaultValue(),
            EnvironmentProperties.SUN_AMBIENT.defaultValue(),
            EnvironmentProperties.SUN_STRENGTH.defaultValue());

    /** In world units, around the map. */
    private static final int SHADOW_MARGIN = 8;

    private static final int SHADOW_MAP_SIDE =
            (LitSceneBenchmark.MAP_SIDE + 2 * SHADOW_MARGIN) * Camera.PIXELS_PER_UNIT;
    private static final int TILE_SIDE = 32;
    private static final int SHADE_COUNT = ShadeTable.MAX_STEPS - ShadeTable.MIN_STEPS + 1;

    private static final String GEOMETRY_VERTEX_SHADER = """
            layout(location = 0) in vec3 position;
            layout(location = 1) in vec2 uv;
            layout(location = 2) in vec4 data;
            layout(location = 3) in vec2 corner;
            uniform mat4 viewProjection;
            uniform vec3 right;
            out vec2 texturePosition;
            flat out vec3 encodedNormal;
            out float height;
            void main() {
                texturePosition = uv;
                vec3 world = position;
            #if defined(SHADOW) && defined(BILLBOARD)
                vec2 offset = (corner * data.xy - data.zw) / 16;
                world += offset.x * normalize(vec3(TO_SUN.z, 0, -TO_SUN.x)) - vec3(0, offset.y, 0);
            #endif
            #ifdef SHADOW
                height = world.y / MAX_HEIGHT;
                gl_Position = vec4(toShadowMap(world) * 2 - 1, 0.5, 1);
            #else
                gl_Position = viewProjection * vec4(world, 1);
                encodedNormal = (data.xyz * 127 + 128) / 255;
            #endif
            #if !defined(SHADOW) && defined(BILLBOARD)
                float scale = FOCAL_LENGTH / 16 / gl_Position.w;
                vec2 anchor = floor((gl_Position.xy / gl_Position.w * vec2(0.5, -0.5) + 0.5) * SCREEN + 0.5);
                vec2 pixel = anchor - floor(data.zw * scale + 0.5) + corner * max(floor(data.xy * scale + 0.5), 1);
                vec4 plane = viewProjection * vec4(world + vec3(-right.z, 0, right.x) / 8, 1);
                plane.xyz /= plane.w;
                float row = (0.5 - plane.y / 2) * SCREEN.y;
                float depth = plane.z * (1 - VIEW_SLOPE * (pixel.y - row) / (FOCAL_LENGTH + VIEW_SLOPE * (SCREEN.y / 2 - row)));
                gl_Position = vec4((pixel / SCREEN - 0.5) * vec2(2, -2), depth, 1);
                encodedNormal = vec3(128.0 / 255);
                // A pixel center on a texel boundary selects the later texel.
                texturePosition += 1e-5;
            #endif
            }""";

    private static final String GEOMETRY_FRAGMENT_SHADER = """
            uniform sampler2D indices;
            in vec2 texturePosition;
            flat in vec3 encodedNormal;
            in float height;
            out vec4 color;
            void main() {
                float index = texture(indices, texturePosition).r;
            #if defined(STACK) || defined(BILLBOARD)
                if (index == 1) discard;
            #endif
            #if defined(SHADOW) && defined(MESH)
                color = vec4(height);
            #elif defined(SHADOW)
                color = vec4(0, height, 0, 0);
            #else
                color = vec4(index, encodedNormal);
            #endif
            }""";

    private static final String LIGHTING_VERTEX_SHADER = """
            uniform vec4 lightRects[LIGHT_COUNT];
            flat out int lightMask;
            void main() {
                int tile = gl_VertexID / 4;
                vec2 origin = vec2(tile % TILE_COLUMNS, tile / TILE_COLUMNS) * TILE_SIDE / SCREEN * 2 - 1;
                vec2 size = TILE_SIDE / SCREEN * 2;
                lightMask = 0;
                for (int light = 0; light < LIGHT_COUNT; light++) {
                    if (all(lessThan(vec4(lightRects[light].xy, origin), vec4(origin + size, lightRects[light].zw)))) {
                        lightMask |= 1 << light;
                    }
                }
                gl_Position = vec4(origin + size * vec2(gl_VertexID >> 1 & 1, (gl_VertexID ^ gl_VertexID >> 1) & 1), 0.5, 1);
            }""";

    private static final String LIGHTING_FRAGMENT_SHADER = """
            uniform sampler2D surfaces, depths, shadowMap, shades;
            uniform mat4 unprojection;
            uniform vec3 forward;
            uniform vec4 lights[LIGHT_COUNT];
            flat in int lightMask;
            out vec4 color;
            int toPatternCoordinate(float coordinate, float alignment, float scale) {
                float level = floor(log2(min(64, 1.6 / (scale * sqrt(1 - alignment * alignment)))));
                return int(floor(coordinate * 16 * exp2(-level)));
            }
            void main() {
                vec4 surface = texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0);
                float depth = texelFetch(depths, ivec2(gl_FragCoord.xy), 0).r;
                vec4 homogeneous = unprojection * vec4(gl_FragCoord.xy / SCREEN * 2 - 1, depth, 1);
                vec3 world = homogeneous.xyz / homogeneous.w;
                vec3 normal = (surface.gba * 255 - 128) / 127;
                bool isSprite = dot(normal, normal) < 0.5;
                normal = isSprite ? vec3(0, 1, 0) : normal;
                vec3 biased = world + 0.11 * normal;
                vec2 occluders = texture(shadowMap, toShadowMap(biased)).rg * MAX_HEIGHT;
                float steps = AMBIENT - float(normal.y < -0.01);
                if ((isSprite ? occluders.r : occluders.g) <= max(biased.y, 0)) {
                    steps += floor(STRENGTH * max(0, dot(normal, TO_SUN)) + 0.5);
                }
                // llvmpipe executes both sides of a branch, but skips the iterations of a loop.
                float sum = 0;
                for (int mask = lightMask; mask != 0; mask &= mask - 1) {
                    vec4 light = lights[findLSB(mask)];
                    vec3 toLight = light.xyz - world;
                    float distance = length(toLight);
                    float wrap = isSprite ? 1 : clamp(0.6 + 2 * dot(normal, toLight) / distance, 0, 1);
                    sum += INTENSITY * wrap * max(0, 1 - distance * light.w);
                }
                vec3 axis = abs(normal);
                bool isHorizontal = axis.y > max(axis.x, axis.z);
                bool isAlongZ = !isHorizontal && axis.x > axis.z;
                float scale = FOCAL_LENGTH / 16 * homogeneous.w;
                int u = toPatternCoordinate(isAlongZ ? world.z : world.x, isAlongZ ? forward.z : forward.x, scale);
                int v = toPatternCoordinate(isHorizontal ? world.z : world.y, isHorizontal ? forward.z : forward.y, scale);
                int rank = ((u ^ v) & 1) << 3 | (v & 1) << 2 | (u ^ v) & 2 | v >> 1 & 1;
                float threshold = isSprite ? 0.5 : 0.5 + DITHER_BAND * ((rank + 0.5) / 16 - 0.5);
                steps += ceil(sum - threshold);
                steps = clamp(steps, -4, isSprite ? 0 : 3);
                color = depth == 0 ? SKY : texelFetch(shades, ivec2(surface.r * 255 + 0.5, steps + 4), 0);
            }""";

    private final Camera camera;
    private final LlvmpipeSceneGeometry geometry;
    private final List<NodeInstance> lights;
    private final String definitions;
    private final Map<Kind, Integer> programs = new EnumMap<>(Kind.class);
    private final int lightingProgram;
    private final int gBuffer = glGenFramebuffers();
    private final int emptyVertexArray = glGenVertexArrays();

    /** @param camera a perspective camera with its final screen size and zoom */
    LlvmpipeSceneRenderer(SceneWorld world, Camera camera) {
        this.camera = camera;
        lights = world.getNodes().stream()
                .filter(node -> node.getDrawType() == NodeType.LIGHT)
                .toList();
        definitions = formatDefinitions(world);
        geometry = new LlvmpipeSceneGeometry(world);
        GL45.glClipControl(GL_LOWER_LEFT, GL45.GL_ZERO_TO_ONE);
        glActiveTexture(GL_TEXTURE3);
        drawShadowMap();
        glBindFramebuffer(GL_FRAMEBUFFER, gBuffer);
        glActiveTexture(GL_TEXTURE1);
        attachTexture(GL_COLOR_ATTACHMENT0, GL_RGBA8, GL_RGBA, camera.getWidth(), camera.getHeight());
        glActiveTexture(GL_TEXTURE2);
        attachTexture(
                GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, camera.getWidth(), camera.getHeight());
        glActiveTexture(GL_TEXTURE4);
        uploadShades(world.getNodes().getFirst().getMaterial().getPalette());
        glActiveTexture(GL_TEXTURE0);
        for (Kind kind : Kind.values()) {
            programs.put(kind, linkProgram("#define " + kind, GEOMETRY_VERTEX_SHADER, GEOMETRY_FRAGMENT_SHADER));
        }
        lightingProgram = linkProgram("", LIGHTING_VERTEX_SHADER, LIGHTING_FRAGMENT_SHADER);
        List<String> samplers = List.of("surfaces", "depths", "shadowMap", "shades");
        samplers.forEach(name -> glUniform1i(glGetUniformLocation(lightingProgram, name), 1 + samplers.indexOf(name)));
        for (int index = 0; index < lights.size(); index++) {
            NodeInstance light = lights.get(index);
            glUniform4f(
                    glGetUniformLocation(lightingProgram, "lights[" + index + "]"),
                    (float) light.getX(),
                    (float) light.getY(),
                    (float) light.getZ(),
                    (float) (1 / light.get(NodeProperties.RADIUS)));
        }
        glViewport(0, 0, camera.getWidth(), camera.getHeight());
        glClearDepth(0);
        glDepthFunc(GL_GEQUAL);
    }

    /** Draws the camera's current view, and blocks until it is finished. */
    void renderFrame() {
        Matrix4f matrix = computeViewProjection();
        geometry.cullChunks(new FrustumIntersection(matrix), camera.getEye());
        glBindFramebuffer(GL_FRAMEBUFFER, gBuffer);
        glBindVertexArray(0);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);
        for (Kind kind : List.of(Kind.MESH, Kind.BILLBOARD, Kind.STACK, Kind.GROUND)) {
            int program = programs.get(kind);
            glUseProgram(program);
            glUniformMatrix4fv(glGetUniformLocation(program, "viewProjection"), false, matrix.get(new float[16]));
            setVector(program, "right", camera.getRight());
            if (kind == Kind.MESH) {
                glEnable(GL_CULL_FACE);
            }
            geometry.drawBatches(kind);
            glDisable(GL_CULL_FACE);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glBindVertexArray(emptyVertexArray);
        glDisable(GL_DEPTH_TEST);
        glUseProgram(lightingProgram);
        glUniformMatrix4fv(
                glGetUniformLocation(lightingProgram, "unprojection"),
                false,
                matrix.invert(new Matrix4f()).get(new float[16]));
        setVector(lightingProgram, "forward", camera.getForward());
        glUniform4fv(glGetUniformLocation(lightingProgram, "lightRects"), computeLightRects(matrix));
        glDrawArrays(
                GL_QUADS,
                0,
                4 * Math.ceilDiv(camera.getWidth(), TILE_SIDE) * Math.ceilDiv(camera.getHeight(), TILE_SIDE));
        glFinish();
    }

    /** The depth is 1 at the near plane and 0 at infinity. */
    private Matrix4f computeViewProjection() {
        Projection projection = camera.projection();
        Matrix4f matrix = new Matrix4f();
        for (int column = 0; column < 4; column++) {
            double w = projection.get(Projection.W, column);
            matrix.setColumn(
                    column,
                    new Vector4f(
                            (float) (2 * projection.get(Projection.X, column) / camera.getWidth() - w),
                            (float) (w - 2 * projection.get(Projection.Y, column) / camera.getHeight()),
                            (float) (projection.get(Projection.DEPTH, column) / Framebuffer.NEAREST),
                            (float) w));
        }
        return matrix;
    }

    /** Returns the minimum and maximum normalized device coordinates of each light's bounding cube. */
    private float[] computeLightRects(Matrix4f matrix) {
        float[] rects = new float[4 * lights.size()];
        for (int index = 0; index < lights.size(); index++) {
            NodeInstance light = lights.get(index);
            double radius = light.get(NodeProperties.RADIUS);
            float[] rect = {Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE};
            for (int corner = 0; corner < 8; corner++) {
                Vector4f point = matrix.transform(new Vector4f(
                        (float) (light.getX() + ((corner & 1) == 0 ? radius : -radius)),
                        (float) ((corner & 2) == 0 ? light.getY() + radius : Math.max(0, light.getY() - radius)),
                        (float) (light.getZ() + ((corner & 4) == 0 ? radius : -radius)),
                        1));
                for (int axis = 0; axis < 2; axis++) {
                    float coordinate = point.get(axis) / Math.max(point.w, 1e-3f);
                    rect[axis] = Math.min(rect[axis], coordinate);
                    rect[2 + axis] = Math.max(rect[2 + axis], coordinate);
                }
            }
            System.arraycopy(rect, 0, rects, 4 * index, 4);
        }
        return rects;
    }

    /** The red channel has the height of the highest mesh toward the sun, and the green one includes the sprites. */
    private void drawShadowMap() {
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        attachTexture(GL_COLOR_ATTACHMENT0, GL_RG16, GL_RG, SHADOW_MAP_SIDE, SHADOW_MAP_SIDE);
        glActiveTexture(GL_TEXTURE0);
        glViewport(0, 0, SHADOW_MAP_SIDE, SHADOW_MAP_SIDE);
        glClear(GL_COLOR_BUFFER_BIT);
        glEnable(GL_BLEND);
        glBlendEquation(GL_MAX);
        for (Kind kind : List.of(Kind.MESH, Kind.STACK, Kind.BILLBOARD)) {
            linkProgram("#define SHADOW\n#define " + kind, GEOMETRY_VERTEX_SHADER, GEOMETRY_FRAGMENT_SHADER);
            geometry.drawBatches(kind);
        }
        glDisable(GL_BLEND);
    }

    private static void attachTexture(int attachment, int internalFormat, int format, int width, int height) {
        glFramebufferTexture(
                GL_FRAMEBUFFER, attachment, LlvmpipeRenderer.createTexture(internalFormat, format, width, height), 0);
    }

    private static void uploadShades(AssetPalette source) {
        Palette palette = source.getPalette();
        ShadeTable table = new ShadeTable(palette, source.getRamps());
        int[] colors = IntStream.range(0, SHADE_COUNT * palette.size())
                .map(offset -> palette.get(
                        table.shadeIndex(offset % palette.size(), offset / palette.size() + ShadeTable.MIN_STEPS)))
                .toArray();
        LlvmpipeRenderer.createTexture(GL_RGBA8, GL_RGBA, palette.size(), SHADE_COUNT);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, palette.size(), SHADE_COUNT, GL_BGRA, GL_UNSIGNED_BYTE, colors);
    }

    private static void setVector(int program, String name, Vector3dc value) {
        glUniform3f(glGetUniformLocation(program, name), (float) value.x(), (float) value.y(), (float) value.z());
    }

    private String formatDefinitions(SceneWorld world) {
        double[] toSun = SUN.computeDirection();
        return String.format(
                Locale.ROOT,
                """
                #version 450 compatibility
                const vec2 SCREEN = vec2(%d, %d);
                const vec3 TO_SUN = vec3(%f, %f, %f);
                const vec4 SKY = unpackUnorm4x8(%du).bgra;
                const int LIGHT_COUNT = %d, TILE_SIDE = %d, TILE_COLUMNS = %d;
                const float FOCAL_LENGTH = %f, VIEW_SLOPE = %f, AMBIENT = %d, STRENGTH = %f, INTENSITY = %f;
                const float DITHER_BAND = %f, MAX_HEIGHT = 8, SHADOW_MARGIN = %d, SHADOW_MAP_SIDE = %d;
                vec2 toShadowMap(vec3 world) {
                    return (world.xz - world.y * TO_SUN.xz / TO_SUN.y + SHADOW_MARGIN) * 16 / SHADOW_MAP_SIDE;
                }
                """,
                camera.getWidth(),
                camera.getHeight(),
                toSun[0],
                toSun[1],
                toSun[2],
                Integer.toUnsignedLong(EnvironmentProperties.SKY.defaultValue()),
                lights.size(),
                TILE_SIDE,
                Math.ceilDiv(camera.getWidth(), TILE_SIDE),
                Camera.computeFocalLength(camera.getHeight(), camera.getFov()),
                Degrees.tan(world.getCamera().getPitch()),
                SUN.ambient(),
                SUN.strength(),
                NodeProperties.INTENSITY.defaultValue(),
                EnvironmentProperties.DITHER_AMOUNT.defaultValue(),
                SHADOW_MARGIN,
                SHADOW_MAP_SIDE);
    }

    /** Links a program and makes it current. */
    private int linkProgram(String variantDefinitions, String vertexSource, String fragmentSource) {
        int program = glCreateProgram();
        Map.of(GL_VERTEX_SHADER, vertexSource, GL_FRAGMENT_SHADER, fragmentSource)
                .forEach((type, source) -> {
                    int shader = glCreateShader(type);
                    glShaderSource(shader, definitions + variantDefinitions + "\n" + source);
                    glCompileShader(shader);
                    BenchmarkHarness.verifyOutput(
                            glGetShaderi(shader, GL_COMPILE_STATUS) == GL_TRUE, glGetShaderInfoLog(shader));
                    glAttachShader(program, shader);
                });
        glLinkProgram(program);
        BenchmarkHarness.verifyOutput(glGetProgrami(program, GL_LINK_STATUS) == GL_TRUE, glGetProgramInfoLog(program));
        glUseProgram(program);
        return program;
    }
}
