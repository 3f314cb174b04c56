package inkstack.bench;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import java.nio.FloatBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL10;
import org.lwjgl.egl.EGL12;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL30;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * A baseline renderer on Mesa's software OpenGL, without a window. It draws nearest-neighbor
 * textured triangles from a vertex buffer, with depth testing, and is timed without readback. Confined to the thread
 * that created it.
 */
final class LlvmpipeRenderer {
    /** Floats per vertex: x, y, z, u and v. */
    static final int STRIDE = 5;

    private final int width;
    private final int height;

    /** Creates a single-threaded context of the benchmarks' usual size. */
    LlvmpipeRenderer() {
        this(BenchmarkFramebuffers.WIDTH, BenchmarkFramebuffers.HEIGHT, 1);
    }

    /** Creates a context and makes it current. Mesa reads {@code threadCount} once per process. */
    LlvmpipeRenderer(int width, int height, int threadCount) {
        this.width = width;
        this.height = height;
        setEnvironment("EGL_PLATFORM", "surfaceless");
        setEnvironment("LIBGL_ALWAYS_SOFTWARE", "1");
        setEnvironment("GALLIUM_DRIVER", "llvmpipe");
        setEnvironment("LP_NUM_THREADS", Integer.toString(threadCount == 1 ? 0 : threadCount));
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        long display = EGL10.eglGetDisplay(EGL14.EGL_DEFAULT_DISPLAY);
        requireSuccess(EGL10.eglInitialize(display, new int[1], new int[1]) && EGL12.eglBindAPI(EGL14.EGL_OPENGL_API));
        PointerBuffer config = BufferUtils.createPointerBuffer(1);
        int[] configAttributes = {
            EGL10.EGL_SURFACE_TYPE,
            EGL10.EGL_PBUFFER_BIT,
            EGL12.EGL_RENDERABLE_TYPE,
            EGL14.EGL_OPENGL_BIT,
            EGL10.EGL_RED_SIZE,
            8,
            EGL10.EGL_ALPHA_SIZE,
            8,
            EGL10.EGL_DEPTH_SIZE,
            24,
            EGL10.EGL_NONE
        };
        requireSuccess(EGL10.eglChooseConfig(display, configAttributes, config, new int[1]));
        long surface = EGL10.eglCreatePbufferSurface(
                display, config.get(0), new int[] {EGL10.EGL_WIDTH, width, EGL10.EGL_HEIGHT, height, EGL10.EGL_NONE});
        long context = EGL10.eglCreateContext(display, config.get(0), EGL10.EGL_NO_CONTEXT, new int[] {EGL10.EGL_NONE});
        requireSuccess(EGL10.eglMakeCurrent(display, surface, surface, context));
        GL.createCapabilities();
        requireSuccess(GL30.glGetString(GL30.GL_RENDERER).contains("llvmpipe"));
        GL30.glDisable(GL30.GL_DITHER);
        GL30.glEnable(GL30.GL_TEXTURE_2D);
        GL30.glTexEnvi(GL30.GL_TEXTURE_ENV, GL30.GL_TEXTURE_ENV_MODE, GL30.GL_REPLACE);
    }

    void enableDepthTestAndCulling() {
        GL30.glEnable(GL30.GL_DEPTH_TEST);
        GL30.glEnable(GL30.GL_CULL_FACE);
    }

    void setClearColor(int argb) {
        GL30.glClearColor(Argb.red(argb) / 255f, Argb.green(argb) / 255f, Argb.blue(argb) / 255f, 1);
    }

    /** Uploads a repeating texture and returns its OpenGL name. */
    int uploadTexture(IndexedImage image, int[] colors) {
        int name = createTexture(GL30.GL_RGBA8, GL30.GL_RGBA, image.getWidth(), image.getHeight());
        GL30.glTexSubImage2D(
                GL30.GL_TEXTURE_2D,
                0,
                0,
                0,
                image.getWidth(),
                image.getHeight(),
                GL30.GL_BGRA,
                GL30.GL_UNSIGNED_BYTE,
                ArgbImage.of(image, Palette.of(colors)).getPixels());
        return name;
    }

    /** Creates and binds an uninitialized, repeating, nearest-neighbor texture, and returns its OpenGL name. */
    static int createTexture(int internalFormat, int format, int textureWidth, int textureHeight) {
        int name = GL30.glGenTextures();
        GL30.glBindTexture(GL30.GL_TEXTURE_2D, name);
        GL30.glTexImage2D(
                GL30.GL_TEXTURE_2D,
                0,
                internalFormat,
                textureWidth,
                textureHeight,
                0,
                format,
                GL30.GL_FLOAT,
                MemoryUtil.NULL);
        GL30.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MIN_FILTER, GL30.GL_NEAREST);
        GL30.glTexParameteri(GL30.GL_TEXTURE_2D, GL30.GL_TEXTURE_MAG_FILTER, GL30.GL_NEAREST);
        return name;
    }

    /**
     * Uploads the vertices of all triangles, {@link #STRIDE} floats each. Shared vertices are stored, and so
     * transformed, once.
     */
    void uploadVertices(float[] vertices) {
        Map<FloatBuffer, Integer> indexByVertex = new HashMap<>();
        FloatBuffer uniqueVertices = BufferUtils.createFloatBuffer(vertices.length);
        short[] indices = new short[vertices.length / STRIDE];
        for (int vertexIndex = 0; vertexIndex < indices.length; vertexIndex++) {
            indices[vertexIndex] = indexByVertex
                    .computeIfAbsent(FloatBuffer.wrap(vertices, vertexIndex * STRIDE, STRIDE), added -> {
                        uniqueVertices.put(added.duplicate());
                        return indexByVertex.size();
                    })
                    .shortValue();
        }
        GL30.glBindBuffer(GL30.GL_ELEMENT_ARRAY_BUFFER, GL30.glGenBuffers());
        GL30.glBufferData(GL30.GL_ELEMENT_ARRAY_BUFFER, indices, GL30.GL_STATIC_DRAW);
        GL30.glBindBuffer(GL30.GL_ARRAY_BUFFER, GL30.glGenBuffers());
        GL30.glBufferData(GL30.GL_ARRAY_BUFFER, uniqueVertices.flip(), GL30.GL_STATIC_DRAW);
        GL30.glEnableClientState(GL30.GL_VERTEX_ARRAY);
        GL30.glEnableClientState(GL30.GL_TEXTURE_COORD_ARRAY);
        GL30.glVertexPointer(3, GL30.GL_FLOAT, STRIDE * Float.BYTES, 0);
        GL30.glTexCoordPointer(2, GL30.GL_FLOAT, STRIDE * Float.BYTES, 3L * Float.BYTES);
    }

    /** Sets the matrix from world space to clip space. */
    void setViewProjection(Matrix4fc matrix) {
        GL30.glLoadMatrixf(matrix.get(new float[16]));
    }

    void clear() {
        GL30.glClear(GL30.GL_COLOR_BUFFER_BIT | (GL30.glIsEnabled(GL30.GL_DEPTH_TEST) ? GL30.GL_DEPTH_BUFFER_BIT : 0));
    }

    void drawTriangles(int texture, int firstVertex, int vertexCount) {
        GL30.glBindTexture(GL30.GL_TEXTURE_2D, texture);
        GL30.glDrawElements(GL30.GL_TRIANGLES, vertexCount, GL30.GL_UNSIGNED_SHORT, (long) firstVertex * Short.BYTES);
    }

    /** Blocks until the frame is rendered. */
    void finish() {
        GL30.glFinish();
    }

    /** Returns the frame's ARGB pixels, top row first. */
    int[] readPixels() {
        int[] bottomUp = new int[width * height];
        GL30.glReadPixels(0, 0, width, height, GL30.GL_BGRA, GL30.GL_UNSIGNED_BYTE, bottomUp);
        return IntStream.range(0, bottomUp.length)
                .map(offset -> bottomUp[(height - 1 - offset / width) * width + offset % width])
                .toArray();
    }

    private static void requireSuccess(boolean succeeded) {
        if (!succeeded) {
            throw new IllegalStateException(
                    "this benchmark needs Mesa's llvmpipe through EGL (Debian: libegl1 libgl1 libgl1-mesa-dri)");
        }
    }

    /** Calls libc's {@code setenv}, because Mesa is configured through environment variables, which Java cannot set. */
    private static void setEnvironment(String name, String value) {
        try (MemoryStack stack = MemoryStack.stackPush();
                var libc = APIUtil.apiCreateLibrary("libc.so.6")) {
            JNI.invokePPI(
                    MemoryUtil.memAddress(stack.ASCII(name)),
                    MemoryUtil.memAddress(stack.ASCII(value)),
                    1,
                    libc.getFunctionAddress("setenv"));
        }
    }
}
