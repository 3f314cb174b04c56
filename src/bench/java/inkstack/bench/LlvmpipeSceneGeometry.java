package inkstack.bench;

import static org.lwjgl.opengl.GL33.*;

import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.Surface;
import inkstack.raster.Texture;
import inkstack.scene.Billboard;
import inkstack.scene.Camera;
import inkstack.scene.Mesh;
import inkstack.scenegraph.render.NodeMeshes;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.joml.FrustumIntersection;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;

/**
 * The static nodes of {@link LitSceneBenchmark} as world-space quads in one vertex buffer, batched by texture and divided
 * into chunks for culling. The ground is baked into one texture, and billboards and stacks share an atlas.
 */
final class LlvmpipeSceneGeometry {
    enum Kind {
        MESH,
        GROUND,
        STACK,
        BILLBOARD
    }

    /** The index of a transparent texel in the atlas. */
    private static final int TRANSPARENT = 255;

    /** The floats of each vertex attribute: the position, the texture coordinates, the kind's own data and the corner. */
    private static final int[] ATTRIBUTE_SIZES = {3, 2, 4, 2};

    private static final int STRIDE = IntStream.of(ATTRIBUTE_SIZES).sum();
    private static final int ATLAS_SIDE = 256;
    private static final int CHUNK_SIDE = 8;
    private static final int CHUNKS_PER_SIDE = LitSceneBenchmark.MAP_SIDE / CHUNK_SIDE;

    /** World units by which a node can extend past its chunk, and above the ground. */
    private static final float CHUNK_MARGIN = 1.5f;

    private static final float MAX_HEIGHT = 3.5f;

    private record BatchKey(Kind kind, int texture) {}

    /** The vertices of each chunk, and its range in the vertex buffer. */
    private static final class Batch {
        final Map<Integer, List<double[]>> verticesByChunk = new HashMap<>();
        final int[] firsts = new int[CHUNKS_PER_SIDE * CHUNKS_PER_SIDE];
        final int[] counts = new int[firsts.length];
    }

    private final Map<BatchKey, Batch> batches = new LinkedHashMap<>();
    private final Map<Texture, Integer> meshTextures = new HashMap<>();
    private final Map<Texture, Rect> atlasAreas = new HashMap<>();

    /** Each vertex is x, y and z in texels from the corner of the slices, then u and v. */
    private final Map<List<IndexedImage>, List<double[]>> stackVertices = new HashMap<>();

    private final int atlas = createTexture(ATLAS_SIDE, ATLAS_SIDE, (_, _) -> TRANSPARENT);
    private Rect lastAtlasArea = Rect.EMPTY;
    private int atlasBottom;
    private int[] visibleChunks =
            IntStream.range(0, CHUNKS_PER_SIDE * CHUNKS_PER_SIDE).toArray();

    LlvmpipeSceneGeometry(SceneWorld world) {
        for (NodeInstance node : world.getNodes()) {
            switch (node.getDrawType()) {
                case TILEMAP -> addGround(node);
                case BOX -> addMesh(node);
                case STACK -> addStack(node);
                case BILLBOARD -> addBillboard(node);
                default -> {}
            }
        }
        uploadVertices();
    }

    /** Limits subsequent drawing to the chunks in {@code frustum}, from near to far. */
    void cullChunks(FrustumIntersection frustum, Vector3dc eye) {
        visibleChunks = IntStream.range(0, CHUNKS_PER_SIDE * CHUNKS_PER_SIDE)
                .filter(chunk -> frustum.testAab(
                        getLeft(chunk) - CHUNK_MARGIN,
                        0,
                        getBack(chunk) - CHUNK_MARGIN,
                        getLeft(chunk) + CHUNK_SIDE + CHUNK_MARGIN,
                        MAX_HEIGHT,
                        getBack(chunk) + CHUNK_SIDE + CHUNK_MARGIN))
                .boxed()
                .sorted(Comparator.comparingDouble(chunk ->
                        eye.distanceSquared(getLeft(chunk) + CHUNK_SIDE / 2.0, 0, getBack(chunk) + CHUNK_SIDE / 2.0)))
                .mapToInt(chunk -> chunk)
                .toArray();
    }

    /** Issues one draw call for each texture of {@code kind}, on texture unit 0. */
    void drawBatches(Kind kind) {
        batches.forEach((key, batch) -> {
            if (key.kind() == kind) {
                glBindTexture(GL_TEXTURE_2D, key.texture());
                int[] chunks = IntStream.of(visibleChunks)
                        .filter(chunk -> batch.counts[chunk] > 0)
                        .toArray();
                glMultiDrawArrays(
                        GL_QUADS,
                        IntStream.of(chunks).map(chunk -> batch.firsts[chunk]).toArray(),
                        IntStream.of(chunks).map(chunk -> batch.counts[chunk]).toArray());
            }
        });
    }

    private static int getLeft(int chunk) {
        return chunk % CHUNKS_PER_SIDE * CHUNK_SIDE;
    }

    private static int getBack(int chunk) {
        return chunk / CHUNKS_PER_SIDE * CHUNK_SIDE;
    }

    private void addGround(NodeInstance node) {
        int side = LitSceneBenchmark.MAP_SIDE;
        int tileSide = Camera.PIXELS_PER_UNIT;
        int texture = createTexture(
                side * tileSide,
                side * tileSide,
                (x, y) -> node.getMaterial()
                        .getImage()
                        .getTile(node.getTileMap().getTile(x / tileSide, y / tileSide))
                        .get(x % tileSide, y % tileSide));
        for (int corner = 0; corner < 4; corner++) {
            int u = corner >> 1;
            int v = (corner ^ u) & 1;
            // The chunk at the center is always visible.
            getVertices(Kind.GROUND, texture, side / 2.0, side / 2.0)
                    .add(new double[] {u * side, 0, v * side, u, v, 0, 1, 0});
        }
    }

    private void addMesh(NodeInstance node) {
        Mesh mesh = NodeMeshes.buildMesh(node, 1);
        List<MaterialInstance> materials = NodeMeshes.listMaterials(node);
        double yaw = Math.toRadians(node.getYaw());
        for (int face = 0; face < mesh.getFaceCount(); face++) {
            Texture texture = materials.get(mesh.getMaterial(face)).getTexture();
            int name = meshTextures.computeIfAbsent(
                    texture, _ -> createTexture(texture.getWidth(), texture.getHeight(), texture::get));
            Vector3d normal = new Vector3d(mesh.getNormal(face, 0), mesh.getNormal(face, 1), mesh.getNormal(face, 2))
                    .rotateY(yaw);
            List<double[]> vertices = mesh.getFaceVertices(face, texture);
            for (int sign = 1; sign >= (mesh.isDoubleSided(face) ? -1 : 1); sign -= 2) {
                int surface = Surface.fromNormal(sign * normal.x, sign * normal.y, sign * normal.z);
                for (int corner = 0; corner < 4; corner++) {
                    double[] vertex =
                            (sign > 0 ? vertices : vertices.reversed()).get(Math.min(corner, vertices.size() - 1));
                    Vector3d position = new Vector3d(vertex).rotateY(yaw).add(node.getX(), node.getY(), node.getZ());
                    getVertices(Kind.MESH, name, node.getX(), node.getZ()).add(new double[] {
                        position.x,
                        position.y,
                        position.z,
                        vertex[3],
                        vertex[4],
                        Surface.getNormalX(surface),
                        Surface.getNormalY(surface),
                        Surface.getNormalZ(surface)
                    });
                }
            }
        }
    }

    private void addStack(NodeInstance node) {
        for (double[] vertex :
                stackVertices.computeIfAbsent(node.getMaterial().getSlices(), this::buildStackVertices)) {
            Vector3d position = new Vector3d(vertex)
                    .sub(node.getAnchorX(), 0, node.getAnchorY())
                    .div(Camera.PIXELS_PER_UNIT)
                    .rotateY(Math.toRadians(node.getYaw()))
                    .add(node.getX(), node.getY(), node.getZ());
            getVertices(Kind.STACK, atlas, node.getX(), node.getZ())
                    .add(new double[] {position.x, position.y, position.z, vertex[3], vertex[4]});
        }
    }

    /** Returns one cropped quad for the exposed faces in each plane of the voxel grid, which is far fewer than a quad per face. */
    private List<double[]> buildStackVertices(List<IndexedImage> slices) {
        int[] size = {
            slices.getFirst().getWidth(), slices.size(), slices.getFirst().getHeight()
        };
        List<double[]> vertices = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int uAxis = (axis + 1) % 3;
            int vAxis = (axis + 2) % 3;
            for (int plane = 0; plane <= size[axis]; plane++) {
                IndexedImage.Builder builder = IndexedImage.builder(size[uAxis], size[vAxis], TRANSPARENT);
                int[] voxel = new int[3];
                for (voxel[vAxis] = 0; voxel[vAxis] < size[vAxis]; voxel[vAxis]++) {
                    for (voxel[uAxis] = 0; voxel[uAxis] < size[uAxis]; voxel[uAxis]++) {
                        voxel[axis] = plane - 1;
                        int before = getVoxel(slices, voxel);
                        voxel[axis] = plane;
                        int after = getVoxel(slices, voxel);
                        if ((before == TRANSPARENT) != (after == TRANSPARENT)) {
                            builder.set(voxel[uAxis], voxel[vAxis], Math.min(before, after));
                        }
                    }
                }
                IndexedImage faces = builder.build();
                Rect bounds = faces.computeOpaqueBounds();
                Rect area = bounds.isEmpty() ? bounds : addToAtlas(Texture.of(faces.crop(bounds)));
                for (int corner = 0; corner < 4 && !bounds.isEmpty(); corner++) {
                    int u = (corner >> 1) * bounds.width();
                    int v = ((corner ^ corner >> 1) & 1) * bounds.height();
                    double[] vertex = {
                        0, 0, 0, (area.x() + u) / (double) ATLAS_SIDE, (area.y() + v) / (double) ATLAS_SIDE
                    };
                    vertex[axis] = plane;
                    vertex[uAxis] = bounds.x() + u;
                    vertex[vAxis] = bounds.y() + v;
                    vertices.add(vertex);
                }
            }
        }
        return vertices;
    }

    private static int getVoxel(List<IndexedImage> slices, int[] voxel) {
        return voxel[1] >= 0 && voxel[1] < slices.size() && slices.get(voxel[1]).isOpaqueAt(voxel[0], voxel[2])
                ? slices.get(voxel[1]).get(voxel[0], voxel[2])
                : TRANSPARENT;
    }

    private void addBillboard(NodeInstance node) {
        Billboard billboard = node.getBillboard(0);
        Rect area = atlasAreas.computeIfAbsent(billboard.texture(), this::addToAtlas);
        for (int corner = 0; corner < 4; corner++) {
            int u = corner >> 1;
            int v = (corner ^ u) & 1;
            getVertices(Kind.BILLBOARD, atlas, node.getX(), node.getZ()).add(new double[] {
                node.getX(),
                node.getY(),
                node.getZ(),
                (area.x() + u * area.width()) / (double) ATLAS_SIDE,
                (area.y() + v * area.height()) / (double) ATLAS_SIDE,
                area.width(),
                area.height(),
                billboard.anchorX(),
                billboard.anchorY(),
                u,
                v
            });
        }
    }

    /** Packs a texture into the current shelf or a new one, and returns its area in texels. */
    private Rect addToAtlas(Texture texture) {
        boolean fitsShelf = lastAtlasArea.getRight() + texture.getWidth() < ATLAS_SIDE;
        Rect area = new Rect(
                fitsShelf ? lastAtlasArea.getRight() + 1 : 0,
                fitsShelf ? lastAtlasArea.y() : atlasBottom + 1,
                texture.getWidth(),
                texture.getHeight());
        lastAtlasArea = area;
        atlasBottom = Math.max(atlasBottom, area.getBottom());
        BenchmarkHarness.verifyOutput(atlasBottom <= ATLAS_SIDE, "the atlas needs " + atlasBottom + " rows");
        glBindTexture(GL_TEXTURE_2D, atlas);
        writeTexels(
                area, (x, y) -> texture.get(x, y) == texture.getTransparentIndex() ? TRANSPARENT : texture.get(x, y));
        return area;
    }

    private static int createTexture(int width, int height, IntBinaryOperator indexAt) {
        int name = LlvmpipeRenderer.createTexture(GL_R8, GL_RED, width, height);
        writeTexels(Rect.ofSize(width, height), indexAt);
        return name;
    }

    private static void writeTexels(Rect area, IntBinaryOperator indexAt) {
        int[] texels = IntStream.range(0, area.width() * area.height())
                .map(offset -> indexAt.applyAsInt(offset % area.width(), offset / area.width()))
                .toArray();
        glTexSubImage2D(
                GL_TEXTURE_2D, 0, area.x(), area.y(), area.width(), area.height(), GL_RGBA, GL_UNSIGNED_BYTE, texels);
    }

    private List<double[]> getVertices(Kind kind, int texture, double x, double z) {
        return batches.computeIfAbsent(new BatchKey(kind, texture), _ -> new Batch())
                .verticesByChunk
                .computeIfAbsent((int) z / CHUNK_SIDE * CHUNKS_PER_SIDE + (int) x / CHUNK_SIDE, _ -> new ArrayList<>());
    }

    private void uploadVertices() {
        List<double[]> vertices = new ArrayList<>();
        for (Batch batch : batches.values()) {
            batch.verticesByChunk.forEach((chunk, chunkVertices) -> {
                batch.firsts[chunk] = vertices.size();
                batch.counts[chunk] = chunkVertices.size();
                vertices.addAll(chunkVertices);
            });
        }
        FloatBuffer buffer = BufferUtils.createFloatBuffer(vertices.size() * STRIDE);
        for (int index = 0; index < vertices.size(); index++) {
            for (int component = 0; component < vertices.get(index).length; component++) {
                buffer.put(index * STRIDE + component, (float) vertices.get(index)[component]);
            }
        }
        glBindBuffer(GL_ARRAY_BUFFER, glGenBuffers());
        glBufferData(GL_ARRAY_BUFFER, buffer, GL_STATIC_DRAW);
        for (int attribute = 0, offset = 0;
                attribute < ATTRIBUTE_SIZES.length;
                offset += ATTRIBUTE_SIZES[attribute++]) {
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(
                    attribute,
                    ATTRIBUTE_SIZES[attribute],
                    GL_FLOAT,
                    false,
                    STRIDE * Float.BYTES,
                    (long) offset * Float.BYTES);
        }
    }
}
