package inkstack.export.mesh;

import inkstack.color.Argb;
import inkstack.io.encode.EncodableImage;
import inkstack.modeling.mesh.MeshMaterial;
import inkstack.modeling.mesh.MeshNode;
import inkstack.modeling.mesh.MeshPrimitive;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** Writes a Wavefront OBJ file and its material file. Each node is an object in world coordinates. */
final class ObjWriter {
    /** The first line of both files. */
    static final String HEADER = "# Inkstack\n";

    private final List<MeshNode> nodes;
    private final MeshResources resources;

    ObjWriter(List<MeshNode> nodes) {
        this.nodes = nodes;
        resources = new MeshResources(nodes);
    }

    /** Returns the images that the material file refers to. */
    List<EncodableImage> getTextures() {
        return resources.getTextures();
    }

    /** @param textureFileNames one for each of {@link #getTextures} */
    String formatMaterials(List<String> textureFileNames) {
        StringBuilder text = new StringBuilder(HEADER);
        List<MeshMaterial> materials = resources.getMaterials();
        for (int index = 0; index < materials.size(); index++) {
            MeshMaterial material = materials.get(index);
            int color = material.color();
            text.append("newmtl material-")
                    .append(index + 1)
                    .append('\n')
                    .append(formatLine(
                            "Kd", Argb.red(color) / 255.0, Argb.green(color) / 255.0, Argb.blue(color) / 255.0))
                    .append("Ks 0 0 0\nillum 1\n")
                    .append(formatLine("d", Argb.alpha(color) / 255.0));
            if (material.texture() != null) {
                String fileName = textureFileNames.get(resources.getTextureIndex(material.texture()));
                text.append("map_Kd ").append(fileName).append('\n');
                if (material.alphaMode() != MeshMaterial.AlphaMode.OPAQUE) {
                    text.append("map_d ").append(fileName).append('\n');
                }
            }
        }
        return text.toString();
    }

    /** Faces that meet share their positions, so that a modeling program sees one connected surface. */
    void writeGeometry(String materialFileName, OutputStream out) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        writer.write(HEADER + "mtllib " + materialFileName + "\n");
        Map<String, Integer> uvNumbers = new HashMap<>();
        Map<String, Integer> normalNumbers = new HashMap<>();
        int previousPositionCount = 0;
        for (MeshNode node : nodes) {
            writer.write("o " + node.name().replaceAll("[\\s\\p{Cntrl}#\\\\]", "_") + "\n");
            Map<String, Integer> positionNumbers = new HashMap<>();
            for (MeshPrimitive primitive : node.primitives()) {
                List<String> references = new ArrayList<>();
                for (MeshPrimitive.ShadedVertex shaded : primitive.getVertices()) {
                    Vector3d position = shaded.vertex()
                            .getPosition()
                            .rotate(node.rotation())
                            .add(node.translation());
                    Vector3d normal = new Vector3d(
                                    shaded.normal().x(),
                                    shaded.normal().y(),
                                    shaded.normal().z())
                            .rotate(node.rotation());
                    int positionNumber = previousPositionCount
                            + writeOnce(writer, positionNumbers, formatLine("v", position.x, position.y, position.z));
                    // In an OBJ file, v runs upward.
                    int uvNumber = writeOnce(
                            writer,
                            uvNumbers,
                            formatLine(
                                    "vt",
                                    shaded.vertex().u(),
                                    1 - shaded.vertex().v()));
                    int normalNumber = writeOnce(writer, normalNumbers, formatLine("vn", normal.x, normal.y, normal.z));
                    references.add(" " + positionNumber + "/" + uvNumber + "/" + normalNumber);
                }
                writer.write("usemtl material-" + (resources.getMaterialIndex(primitive) + 1) + "\n");
                int[] indices = primitive.getIndices();
                for (int offset = 0; offset < indices.length; offset += 3) {
                    writer.write("f" + references.get(indices[offset]) + references.get(indices[offset + 1])
                            + references.get(indices[offset + 2]) + "\n");
                }
            }
            previousPositionCount += positionNumbers.size();
        }
        writer.flush();
    }

    /** Writes {@code line} unless {@code numbers} has it, and returns its number, from 1. */
    private static int writeOnce(Writer writer, Map<String, Integer> numbers, String line) throws IOException {
        Integer number = numbers.putIfAbsent(line, numbers.size() + 1);
        if (number != null) {
            return number;
        }
        writer.write(line);
        return numbers.size();
    }

    /** Rounds to six decimal places, and uses no exponents. */
    private static String formatLine(String keyword, double... values) {
        StringBuilder line = new StringBuilder(keyword);
        for (double value : values) {
            line.append(' ')
                    .append(BigDecimal.valueOf(Math.round(value * 1e6), 6)
                            .stripTrailingZeros()
                            .toPlainString());
        }
        return line.append('\n').toString();
    }
}
