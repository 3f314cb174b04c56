package inkstack.operation.stack;

import static inkstack.operation.OperationParameters.COLOR_INDEX;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.OperationParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.List;
import java.util.function.UnaryOperator;

/** The operations on the voxels of a stack's current frame. {@link VoxelWriter} describes which layers they change. */
public final class VoxelOperations {
    private static final int MAX_COORDINATE = 1 << 16;

    public static final Parameter<Integer> X = createCoordinate("x", "X", 0);
    public static final Parameter<Integer> Y = createCoordinate("y", "Y", 0);
    /** A slice index. */
    public static final Parameter<Integer> Z = createCoordinate("z", "Z", 0);

    public static final Parameter<Integer> WIDTH = Parameter.ofInteger("width", "Width", 1, MAX_COORDINATE, 1);
    public static final Parameter<Integer> DEPTH = Parameter.ofInteger("depth", "Depth", 1, MAX_COORDINATE, 1);
    public static final Parameter<Integer> HEIGHT = Parameter.ofInteger("height", "Height", 1, MAX_COORDINATE, 1);
    public static final Parameter<VoxelMode> MODE = Parameter.ofEnum("mode", "Mode", VoxelMode.REPLACE);
    public static final Parameter<VoxelFace> FACE = Parameter.ofEnum("face", "Face", VoxelFace.TOP);
    /** In voxels along the face's normal; negative to carve. */
    public static final Parameter<Integer> DISTANCE = createCoordinate("distance", "Distance", 1);

    public static final Parameter<Boolean> ANY_COLOR = Parameter.ofBoolean("any-color", "Any color", false);
    public static final Parameter<Boolean> COPY = Parameter.ofBoolean("copy", "Copy", false);

    public static final Operation FILL_BOX = create(
            "stack.fill-box", "Fill Box", VoxelOperations::fillBox, X, Y, Z, WIDTH, DEPTH, HEIGHT, MODE, COLOR_INDEX);
    public static final Operation EXTRUDE =
            create("stack.extrude", "Extrude", VoxelOperations::extrudeFace, X, Y, Z, FACE, DISTANCE, ANY_COLOR);
    public static final Operation MOVE = create(
            "stack.move-voxels",
            "Move Voxels",
            (snapshot, arguments) -> new VoxelMover(snapshot).moveVoxels(getVoxel(arguments), arguments.get(COPY)),
            X,
            Y,
            Z,
            COPY);

    private VoxelOperations() {}

    /**
     * Extends the faces of {@code region} by {@code distance} voxels in their own colors, or removes that many voxels
     * behind them if it is negative.
     *
     * @param transform maps each voxel before it is written, for a mirrored copy
     */
    public static void extrudeRegion(
            VoxelWriter writer,
            VoxelVolume volume,
            List<Voxel> region,
            VoxelFace face,
            int distance,
            UnaryOperator<Voxel> transform) {
        int count = Math.min(Math.abs(distance), volume.getBounds().getSize().getCoordinate(face.getAxis()));
        for (int start = 0, end = 0; start < region.size() && count > 0; start = end) {
            Voxel first = region.get(start);
            int index = volume.getIndex(first);
            int trueColor = volume.getTrueColor(first);
            // Adjacent voxels of one row and color are extruded as one box.
            do {
                end++;
            } while (end < region.size()
                    && region.get(end).equals(new Voxel(first.x() + end - start, first.y(), first.z()))
                    && volume.getIndex(region.get(end)) == index
                    && volume.getTrueColor(region.get(end)) == trueColor);
            VoxelBox box = VoxelBox.fromCorners(
                    first.addScaled(face.getNormal(), distance > 0 ? 1 : 0),
                    region.get(end - 1).addScaled(face.getNormal(), distance > 0 ? count : 1 - count));
            writer.writeBox(
                    box.mapCorners(transform), distance > 0 ? VoxelMode.ADD : VoxelMode.REMOVE, index, trueColor);
        }
    }

    private static Parameter<Integer> createCoordinate(String key, String label, int defaultValue) {
        return Parameter.ofInteger(key, label, -MAX_COORDINATE, MAX_COORDINATE, defaultValue);
    }

    private static Operation create(
            String id, String label, Operation.Evaluator<DocumentSnapshot> edit, Parameter<?>... parameters) {
        return Operation.of(id, label, edit, parameters)
                .withPrecondition(StackOperations.IN_SLICE)
                .withCost(Operation.SPRITE_COST);
    }

    private static Voxel getVoxel(ParameterValues arguments) {
        return new Voxel(arguments.get(X), arguments.get(Y), arguments.get(Z));
    }

    private static DocumentSnapshot fillBox(DocumentSnapshot snapshot, ParameterValues arguments) {
        Sprite sprite = snapshot.sprite();
        int index = OperationParameters.getIndex(
                arguments, COLOR_INDEX, sprite.palette().size());
        VoxelMode mode = arguments.get(MODE);
        VoxelWriter writer = new VoxelWriter(snapshot);
        VoxelBox.of(Rect.ofSize(arguments.get(WIDTH), arguments.get(DEPTH)), 0, arguments.get(HEIGHT) - 1)
                .translate(getVoxel(arguments))
                .intersect(VoxelBox.of(
                        sprite.getBounds(),
                        0,
                        StackSlices.getSliceLayers(sprite).size() - 1))
                .ifPresent(box -> writer.writeBox(box, mode, index, IndexedImage.NO_TRUE_COLOR));
        return snapshot.withSprite(writer.buildSprite());
    }

    private static DocumentSnapshot extrudeFace(DocumentSnapshot snapshot, ParameterValues arguments) {
        VoxelVolume volume = VoxelVolume.of(snapshot.sprite(), snapshot.frame());
        Voxel seed = getVoxel(arguments);
        VoxelFace face = arguments.get(FACE);
        List<Voxel> region =
                VoxelRegions.findFace(volume, seed, face, arguments.get(ANY_COLOR), VoxelSelection.of(snapshot));
        if (region.isEmpty()) {
            throw new InvalidRequestException("the voxel at " + seed.x() + ", " + seed.y() + ", " + seed.z()
                    + " has no exposed " + face.getKey() + " face, or is outside the selection");
        }
        VoxelWriter writer = new VoxelWriter(snapshot);
        extrudeRegion(writer, volume, region, face, arguments.get(DISTANCE), UnaryOperator.identity());
        return snapshot.withSprite(writer.buildSprite());
    }
}
