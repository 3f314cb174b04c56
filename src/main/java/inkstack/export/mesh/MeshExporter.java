package inkstack.export.mesh;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.BackgroundLayerConversion;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.export.Exporter;
import inkstack.export.SpriteFeature;
import inkstack.io.core.FileNames;
import inkstack.io.encode.EncodableImage;
import inkstack.modeling.mesh.MeshNode;
import inkstack.modeling.mesh.MeshPrimitive;
import inkstack.modeling.mesh.SceneMesher;
import inkstack.modeling.mesh.StackMesher;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.scenegraph.runtime.SceneWorld;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Exports the first frame of a stack, or a scene, as a triangle mesh. */
public final class MeshExporter extends Exporter {
    public static final MeshExporter GLB = new MeshExporter("glb", "3D model (glTF)");

    /** Also writes a material file and the textures. */
    public static final MeshExporter OBJ = new MeshExporter("obj", "3D model (OBJ)");

    private static final int PREVIEW_YAW = 35;
    private static final int PREVIEW_PITCH = 30;

    private MeshExporter(String id, String title) {
        super(id, title, "{name}." + id, id);
    }

    @Override
    public Set<SpriteFeature> getUnsupportedFeatures(ExportJob job) {
        return EnumSet.of(
                SpriteFeature.TAGS,
                SpriteFeature.PLAY_COUNTS,
                SpriteFeature.REGIONS,
                SpriteFeature.USER_DATA,
                SpriteFeature.FRAME_NAMES,
                SpriteFeature.PIXEL_RATIO,
                SpriteFeature.COLOR_CYCLES);
    }

    @Override
    public List<ExportOutput> planOutputs(ExportJob job) {
        FileNames.requireExtension(job.path(), getId());
        Sprite stack = BackgroundLayerConversion.withUnusedTransparentIndex(job.getUnscaledSprite());
        List<MeshPrimitive> primitives = StackMesher.buildMesh(stack, 0, job.getScale());
        if (primitives.isEmpty()) {
            throw new InvalidRequestException("the stack has no visible voxels");
        }
        if (stack.getFrameCount() > 1) {
            job.warn("a mesh holds only the first frame; put {frame} in the output's name to write each");
        }
        List<ExportOutput> outputs = planFiles(
                List.of(MeshNode.of(job.parts().getFirst().getName(), primitives)), job.path(), _ -> "-palette.png");
        outputs.set(
                0,
                outputs.getFirst()
                        .withPreview(() -> EncodableImage.of(
                                TurntableRenderer.of(stack, PREVIEW_PITCH).renderColors(0, PREVIEW_YAW, ""))));
        return outputs;
    }

    /**
     * Returns the files of a whole scene, in the format that the extension of {@code path} names.
     *
     * @throws InvalidRequestException if that is neither format, or the scene has no surface
     */
    public static List<ExportOutput> planSceneOutputs(SceneWorld world, Path path, Consumer<String> warningSink) {
        MeshExporter exporter = Stream.of(GLB, OBJ)
                .filter(candidate -> candidate.getId().equals(FileNames.getExtension(path)))
                .findFirst()
                .orElseThrow(() -> new InvalidRequestException(
                        path + ": unsupported extension for a scene; expected .glb or .obj"));
        world.update(PlayerInput.NONE, 0, 0);
        List<MeshNode> nodes = SceneMesher.buildNodes(world, warningSink);
        world.getAssets().listWarnings().forEach(warningSink);
        return exporter.planFiles(nodes, path, index -> "-texture-" + (index + 1) + ".png");
    }

    /** Returns a mutable list, with the file at {@code path} first. {@code textureSuffixes} names each texture index. */
    private List<ExportOutput> planFiles(List<MeshNode> nodes, Path path, IntFunction<String> textureSuffixes) {
        List<ExportOutput> outputs = new ArrayList<>();
        if (equals(GLB)) {
            outputs.add(ExportOutput.of(path, out -> GlbWriter.write(nodes, out)));
            return outputs;
        }
        ObjWriter writer = new ObjWriter(nodes);
        // In these formats, a space separates file names and "#" starts a comment.
        String baseName = FileNames.getBaseName(path).replaceAll("[\\s#]", "_");
        outputs.add(ExportOutput.of(path, out -> writer.writeGeometry(baseName + ".mtl", out)));
        List<String> textureFileNames = new ArrayList<>();
        for (EncodableImage texture : writer.getTextures()) {
            textureFileNames.add(baseName + textureSuffixes.apply(textureFileNames.size()));
            outputs.add(ExportOutput.ofPng(path.resolveSibling(textureFileNames.getLast()), () -> texture));
        }
        outputs.add(
                1,
                ExportOutput.ofText(path.resolveSibling(baseName + ".mtl"), writer.formatMaterials(textureFileNames)));
        outputs.replaceAll(output -> output.withPrimaryPath(path));
        return outputs;
    }
}
