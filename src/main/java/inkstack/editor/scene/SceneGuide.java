package inkstack.editor.scene;

import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import java.util.List;

/** Feedback that a tool shows over the viewport. Positions are in the world unless stated otherwise. */
public sealed interface SceneGuide {
    /** A closed outline with a translucent fill. */
    record Polygon(List<Vector3> vertices) implements SceneGuide {}

    /** A horizontal patch of the snap grid that fades with the distance from {@code center}. */
    record Grid(Vector3 center) implements SceneGuide {}

    record Label(Vector3 position, String text) implements SceneGuide {}

    /** A translucent image, at the world scale, whose bottom center is at {@code position}. */
    record Preview(Vector3 position, ArgbImage image) implements SceneGuide {}

    /** A selection rectangle between two corners, in viewport pixels. */
    record Marquee(SubpixelPoint from, SubpixelPoint to) implements SceneGuide {}

    /** Emphasizes the handle at {@code position}. */
    record Highlight(Vector3 position) implements SceneGuide {}
}
