package inkstack.scenegraph.asset;

import de.javagl.obj.FloatTuple;
import de.javagl.obj.Mtl;
import de.javagl.obj.MtlReader;
import de.javagl.obj.Obj;
import de.javagl.obj.ObjFace;
import de.javagl.obj.ObjReader;
import inkstack.color.Argb;
import inkstack.document.InvalidRequestException;
import inkstack.scenegraph.MaterialProperties;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Vector3d;

/** Reads Wavefront OBJ files. A material file that several of them name is read once. */
final class ObjParser {
    private static final int MAX_BYTES = MeshAsset.MAX_FILE_BYTES;

    /** Replaces spaces in a texture's name, of which the OBJ library would retain only the last word. */
    private static final char ESCAPED_SPACE = '\ue000';

    /** Group 1 is the keyword with its options, and group 2 the file name. */
    private static final Pattern TEXTURE_LINE =
            Pattern.compile("(?m)^(\\h*map_Kd\\h+(?:-\\w+(?:\\h+(?:on|off|[-+.\\d]+))+\\h+)*)(.*)$");

    /** The OBJ library retains only the last such statement, as a single name. */
    private static final String LIBRARY_KEYWORD = "mtllib";

    private static final Pattern LIBRARY_SEPARATOR = Pattern.compile("(?i)(?<=\\.mtl)\\h+");

    private final AssetLoader loader;

    /** By the path of the material file, then by name. */
    private final Map<String, Map<String, MeshAsset.Material>> materialsByFile = new HashMap<>();

    ObjParser(AssetLoader loader) {
        this.loader = loader;
    }

    /** Makes later calls read the material files again. */
    void clearCache() {
        materialsByFile.clear();
    }

    /** Returns a mesh with an error if the file is missing or invalid. */
    MeshAsset readMesh(String path) {
        List<String> files = new ArrayList<>(List.of(path));
        String error;
        try {
            return parseMesh(path, files);
        } catch (InvalidRequestException exception) {
            error = exception.getMessage();
        } catch (IOException | IllegalArgumentException exception) {
            error = path + ": invalid OBJ file: "
                    + (exception.getCause() instanceof NumberFormatException cause
                            ? "expected a number (" + cause.getMessage() + ")"
                            : exception.getMessage());
        } catch (IndexOutOfBoundsException _) {
            error = path + ": invalid OBJ file: a face or a line refers to a missing value";
        }
        return new MeshAsset(files, new float[0], new int[0], List.of(), error);
    }

    private MeshAsset parseMesh(String path, List<String> files) throws IOException {
        String text = decodeText(loader.readBytes(path));
        Obj obj = ObjReader.read(new StringReader(text));
        Map<String, MeshAsset.Material> definitions = new HashMap<>();
        for (String libraryPath : findMaterialLibraries(path, text)) {
            files.add(libraryPath);
            definitions.putAll(getMaterials(libraryPath));
        }
        int maxTriangleCount = 0;
        for (int faceIndex = 0; faceIndex < obj.getNumFaces(); faceIndex++) {
            maxTriangleCount += Math.max(0, obj.getFace(faceIndex).getNumVertices() - 2);
        }
        float[] vertices = new float[maxTriangleCount * 3 * MeshAsset.VERTEX_STRIDE];
        int[] materialIndices = new int[maxTriangleCount];
        Map<String, Integer> indicesByName = new LinkedHashMap<>();
        String materialName = "";
        int triangleCount = 0;
        for (int faceIndex = 0; faceIndex < obj.getNumFaces(); faceIndex++) {
            ObjFace face = obj.getFace(faceIndex);
            materialName = Objects.requireNonNullElse(obj.getActivatedMaterialGroupName(face), materialName);
            for (int[] triangle : triangulateFace(obj, face)) {
                copyTriangle(obj, face, triangle, vertices, triangleCount * 3 * MeshAsset.VERTEX_STRIDE);
                indicesByName.putIfAbsent(materialName, indicesByName.size());
                materialIndices[triangleCount++] = indicesByName.getOrDefault(materialName, 0);
            }
        }
        List<MeshAsset.Material> materials = indicesByName.keySet().stream()
                .map(name -> definitions.getOrDefault(
                        name, new MeshAsset.Material(name, MaterialProperties.COLOR.defaultValue(), "")))
                .toList();
        MeshAsset mesh = new MeshAsset(
                files,
                Arrays.copyOf(vertices, triangleCount * 3 * MeshAsset.VERTEX_STRIDE),
                Arrays.copyOf(materialIndices, triangleCount),
                materials,
                null);
        if (mesh.getBounds().getLongestSide() == 0) {
            throw new IOException("it has no faces");
        }
        return mesh;
    }

    /** Returns triples of the face's own vertex indices; none for a face with fewer than three vertices. */
    private static List<int[]> triangulateFace(Obj obj, ObjFace face) {
        if (face.getNumVertices() <= 3) {
            return face.getNumVertices() == 3 ? List.of(new int[] {0, 1, 2}) : List.of();
        }
        List<Vector3d> vertices = new ArrayList<>();
        for (int vertex = 0; vertex < face.getNumVertices(); vertex++) {
            FloatTuple position = obj.getVertex(face.getVertexIndex(vertex));
            vertices.add(new Vector3d(position.getX(), position.getY(), position.getZ()));
        }
        return PolygonTriangulator.triangulate(vertices);
    }

    /**
     * Returns the paths that the {@code mtllib} statements name, in order. A space separates names or is part of one, so
     * a name extends to the first word that ends in {@code .mtl}.
     */
    private static Set<String> findMaterialLibraries(String objPath, String text) {
        Set<String> paths = new LinkedHashSet<>();
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            if (line.regionMatches(true, 0, LIBRARY_KEYWORD, 0, LIBRARY_KEYWORD.length())) {
                for (String name : LIBRARY_SEPARATOR.split(
                        line.substring(LIBRARY_KEYWORD.length()).strip(), -1)) {
                    if (!name.isEmpty()) {
                        paths.add(AssetPaths.resolveSibling(objPath, name));
                    }
                }
            }
        }
        return paths;
    }

    private static void copyTriangle(Obj obj, ObjFace face, int[] triangle, float[] vertices, int triangleOffset)
            throws IOException {
        for (int index = 0; index < 3; index++) {
            int vertex = triangle[index];
            int offset = triangleOffset + index * MeshAsset.VERTEX_STRIDE;
            for (int axis = 0; axis < 3; axis++) {
                vertices[offset + axis] =
                        requireFinite(obj.getVertex(face.getVertexIndex(vertex)).get(axis));
            }
            FloatTuple uv = face.containsTexCoordIndices() ? obj.getTexCoord(face.getTexCoordIndex(vertex)) : null;
            vertices[offset + 3] = uv == null ? Float.NaN : requireFinite(uv.getX());
            // In an OBJ file, v runs upward.
            vertices[offset + 4] = uv == null ? Float.NaN : 1 - requireFinite(uv.getDimensions() > 1 ? uv.getY() : 0);
        }
    }

    private static float requireFinite(float value) throws IOException {
        if (!Float.isFinite(value)) {
            throw new IOException("a coordinate is " + value + "; expected a finite number");
        }
        return value;
    }

    private Map<String, MeshAsset.Material> getMaterials(String path) throws IOException {
        Map<String, MeshAsset.Material> definitions = materialsByFile.get(path);
        if (definitions == null) {
            definitions = new HashMap<>();
            readMaterials(path, definitions);
            materialsByFile.put(path, definitions);
        }
        return definitions;
    }

    private void readMaterials(String path, Map<String, MeshAsset.Material> definitions) throws IOException {
        byte[] content;
        try {
            content = loader.readBytes(path);
        } catch (InvalidRequestException _) {
            // Meshes are often distributed without their material file, and a scene can supply the materials.
            return;
        }
        String text = TEXTURE_LINE
                .matcher(decodeText(content))
                .replaceAll(line -> Matcher.quoteReplacement(
                        line.group(1) + line.group(2).strip().replace(' ', ESCAPED_SPACE)));
        for (Mtl material : MtlReader.read(new StringReader(text))) {
            FloatTuple kd = material.getKd();
            String texture = material.getMapKd();
            definitions.put(
                    material.getName(),
                    new MeshAsset.Material(
                            material.getName(),
                            kd == null
                                    ? MaterialProperties.COLOR.defaultValue()
                                    : Argb.of(toChannel(kd.getX()), toChannel(kd.getY()), toChannel(kd.getZ())),
                            texture == null
                                    ? ""
                                    : AssetPaths.resolveSibling(path, texture.replace(ESCAPED_SPACE, ' '))));
        }
    }

    private static int toChannel(float fraction) {
        return Math.clamp(Math.round(fraction * 255), 0, 255);
    }

    /** Removes the byte order mark and the comments, which the OBJ library does not accept after a value. */
    private static String decodeText(byte[] content) throws IOException {
        if (content.length > MAX_BYTES) {
            throw new IOException(
                    "its size is " + content.length + " bytes; expected at most " + (MAX_BYTES >> 20) + " MB");
        }
        String text = new String(content, StandardCharsets.UTF_8).replace("\uFEFF", "");
        return text.contains("#") ? text.replaceAll("(?m)(^|\\s)#.*", "") : text;
    }
}
