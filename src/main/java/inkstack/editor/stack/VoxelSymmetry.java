package inkstack.editor.stack;

import com.google.gson.annotations.SerializedName;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;
import inkstack.editor.tools.SymmetrySettings;
import inkstack.paint.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Whether edits in the 3D view and the cross-sections are mirrored about the middle slice; saved with the sprite. The
 * other two axes are those of the canvas's {@link SymmetrySettings}.
 */
public record VoxelSymmetry(@SerializedName("upDown") boolean upDown) {
    public static final SettingKey<VoxelSymmetry> SETTING =
            new SettingKey<>("voxelSymmetry", VoxelSymmetry.class, new VoxelSymmetry(false));

    /** A mirror plane, perpendicular to {@code axis} (0 to 2), at {@code doubledPosition} half voxels from the origin. */
    public record Plane(int axis, int doubledPosition) {
        Voxel reflectVoxel(Voxel voxel) {
            return voxel.addScaled(
                    VoxelFace.of(axis, true).getNormal(), doubledPosition - 1 - 2 * voxel.getCoordinate(axis));
        }
    }

    public static List<Plane> getPlanes(Sprite sprite) {
        Symmetry symmetry = SymmetrySettings.getSymmetry(sprite);
        List<Plane> planes = new ArrayList<>();
        if (symmetry.mirrorsX()) {
            planes.add(new Plane(0, symmetry.doubledX()));
        }
        if (symmetry.mirrorsY()) {
            planes.add(new Plane(1, symmetry.doubledY()));
        }
        if (sprite.getSetting(SETTING).upDown()) {
            planes.add(new Plane(2, StackSlices.getSliceLayers(sprite).size()));
        }
        return planes;
    }

    /** Returns the mapping to each symmetric copy of a voxel. The first is the identity. */
    static List<UnaryOperator<Voxel>> getTransforms(Sprite sprite) {
        List<UnaryOperator<Voxel>> transforms = new ArrayList<>(List.of(UnaryOperator.identity()));
        for (Plane plane : getPlanes(sprite)) {
            for (UnaryOperator<Voxel> transform : List.copyOf(transforms)) {
                transforms.add(voxel -> plane.reflectVoxel(transform.apply(voxel)));
            }
        }
        return transforms;
    }
}
