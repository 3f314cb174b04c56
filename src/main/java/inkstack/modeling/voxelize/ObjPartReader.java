package inkstack.modeling.voxelize;

import inkstack.document.InvalidRequestException;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.asset.AssetLibrary;
import inkstack.scenegraph.asset.AssetLoader;
import inkstack.scenegraph.asset.MeshAsset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector4d;

/** Reads an OBJ file with the scene's reader, and loads its textures. */
final class ObjPartReader {
    private ObjPartReader() {}

    /** Returns one part per material. As in a scene, a texture replaces its material's color. */
    static List<ModelPart> readParts(Path file, ModelDirectory directory) {
        String objName = String.valueOf(file.getFileName());
        AssetLoader loader = path -> path.equals(objName)
                ? ModelDirectory.readLimited(file, MeshAsset.MAX_FILE_BYTES)
                : readMaterialFile(path, directory);
        MeshAsset mesh = new AssetLibrary(loader).getMesh(objName);
        String error = mesh.getError();
        if (error != null) {
            throw new InvalidRequestException(error.replaceFirst("^.*?" + Pattern.quote(objName + ": "), ""));
        }
        Map<Integer, List<Integer>> trianglesByMaterial = IntStream.range(0, mesh.getTriangleCount())
                .boxed()
                .collect(Collectors.groupingBy(mesh::getMaterialIndex, TreeMap::new, Collectors.toList()));
        List<ModelPart> parts = new ArrayList<>();
        trianglesByMaterial.forEach((materialIndex, triangles) -> parts.add(new ModelPart(
                copyComponents(mesh, triangles, 0, 3),
                copyComponents(mesh, triangles, 3, 2),
                new float[0],
                IntStream.range(0, 3 * triangles.size()).toArray(),
                convertMaterial(mesh.getMaterials().get(materialIndex), directory))));
        return parts;
    }

    private static byte[] readMaterialFile(String path, ModelDirectory directory) {
        try {
            return ModelDirectory.readLimited(
                    directory.resolveFile(path, ModelDirectory.MATERIAL_EXTENSIONS), MeshAsset.MAX_FILE_BYTES);
        } catch (InvalidRequestException exception) {
            directory.addWarning("a material file was left out: " + exception.getMessage());
            throw exception;
        }
    }

    private static float[] copyComponents(
            MeshAsset mesh, List<Integer> triangles, int firstComponent, int componentCount) {
        float[] values = new float[3 * triangles.size() * componentCount];
        for (int offset = 0; offset < values.length; offset++) {
            int vertex = offset / componentCount;
            values[offset] = (float) mesh.getVertexComponent(
                    3 * triangles.get(vertex / 3) + vertex % 3, firstComponent + offset % componentCount);
        }
        return values;
    }

    private static ModelMaterial convertMaterial(MeshAsset.Material material, ModelDirectory directory) {
        ArgbImage texture = material.texturePath().isEmpty() ? null : directory.loadTexture(material.texturePath());
        return new ModelMaterial(
                new Vector4d(1),
                texture == null ? new ArgbImage(1, 1, new int[] {material.color()}) : texture,
                ModelMaterial.Wrap.REPEAT,
                ModelMaterial.Wrap.REPEAT,
                ModelMaterial.BLEND_CUTOFF);
    }
}
