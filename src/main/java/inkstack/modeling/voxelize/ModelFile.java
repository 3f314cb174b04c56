package inkstack.modeling.voxelize;

import inkstack.color.QuantizationOptions;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.FileException;
import inkstack.io.core.FileNames;
import inkstack.modeling.PixelCodes;
import inkstack.modeling.VoxelGrid;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.scenegraph.asset.PoseTable;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** An OBJ, glTF or GLB model in memory, which converts to stacks. Immutable. */
public final class ModelFile {
    public static final List<String> EXTENSIONS = List.of("obj", "gltf", "glb");

    static final int MAX_SIZE = 256;

    private static final List<String> DIRECTIONS = List.of("+z", "+x", "-z", "-x");

    /** The voxels along the longest side; 0 for 16 voxels per unit, as in an exported mesh. */
    public static final Parameter<Integer> SIZE = Parameter.ofInteger("voxels", "Longest side", 0, MAX_SIZE, 32);

    public static final Parameter<String> UP = Parameter.ofChoice("up", "Up axis", "y", "z");

    /** The direction of the model's front, once y is up. glTF specifies +z. */
    public static final Parameter<String> FORWARD = Parameter.ofChoice(
            "forward",
            "Faces toward",
            new ParameterType.ChoiceType<>(DIRECTIONS, DIRECTIONS, direction -> direction.toUpperCase(Locale.ROOT)));

    /** Whether faces darken as they turn away from the sky, which shows the form of a model without textures. */
    public static final Parameter<Boolean> SHADE = Parameter.ofBoolean("shade", "Shade from above", false);

    public static final List<Parameter<?>> OPTIONS = List.of(SIZE, UP, FORWARD, SHADE);

    private final List<ModelPart> parts;
    private final List<Path> files;
    private final List<String> warnings;

    private ModelFile(List<ModelPart> parts, ModelDirectory directory) {
        this.parts = parts;
        files = directory.getFiles();
        warnings = directory.getWarnings();
    }

    public static boolean isModelFile(Path file) {
        return EXTENSIONS.contains(FileNames.getExtension(file));
    }

    /**
     * Reads a model with its buffers, materials and base color textures, all of which must be in or below its directory.
     *
     * @throws FileException if it is invalid, has no triangles or exceeds a limit
     */
    public static ModelFile read(Path file) {
        return FileException.callWithFileContext(file, () -> {
            ModelDirectory directory = new ModelDirectory(file);
            List<ModelPart> parts = FileNames.getExtension(file).equals("obj")
                    ? ObjPartReader.readParts(file, directory)
                    : GltfPartReader.readParts(
                            ModelDirectory.readLimited(file, ModelDirectory.MAX_FILE_BYTES), directory);
            if (parts.stream().allMatch(part -> part.indices().length == 0)) {
                throw new InvalidRequestException("the model has no triangles");
            }
            return new ModelFile(parts, directory);
        });
    }

    /** Returns the model's own file and those that it refers to. */
    public List<Path> getFiles() {
        return files;
    }

    /** Returns what was left out, as lowercase clauses. */
    public List<String> getWarnings() {
        return warnings;
    }

    /**
     * Returns a solid stack in indexed color. The model's x runs along a slice's columns, and its z along the rows.
     *
     * @param options values of {@link #OPTIONS}
     * @throws InvalidRequestException if the model has no extent, or is too large or too complex for that size
     */
    public Sprite toStack(ParameterValues options, QuantizationOptions quantization) {
        VoxelGrid grid = Voxelizer.computeSurface(parts, options);
        int area = grid.getStride(VoxelGrid.Z);
        // Only the surface is quantized, so that interior voxels do not affect the palette.
        ImageIndexer.Result surface = new ImageIndexer(quantization.withMaxColors(quantization.maxColors()))
                .withTransparentEntry()
                .indexImages(DecodeResult.createLazyList(
                        grid.getSize(VoxelGrid.Z),
                        z -> new ArgbImage(
                                grid.getSize(VoxelGrid.X),
                                grid.getSize(VoxelGrid.Y),
                                IntStream.range(z * area, (z + 1) * area)
                                        .map(grid::get)
                                        .toArray())));
        PixelCodes codes = new PixelCodes();
        for (int offset = 0; offset < grid.getVoxelCount(); offset++) {
            if (grid.get(offset) != VoxelGrid.EMPTY) {
                grid.set(
                        offset,
                        codes.encodePixel(
                                surface.images().get(offset / area),
                                grid.getCoordinate(offset, VoxelGrid.X),
                                grid.getCoordinate(offset, VoxelGrid.Y)));
            }
        }
        grid.fillCavities();
        int forwardDegrees = switch (options.get(FORWARD)) {
            case "+x" -> 90;
            case "-z" -> 180;
            case "-x" -> -90;
            default -> 0;
        };
        return SpriteStacks.of(codes.decodeSlices(grid, surface.transparentIndex()), surface.palette())
                .withSetting(PoseTable.SETTING, new PoseTable(List.of(), null, forwardDegrees));
    }
}
