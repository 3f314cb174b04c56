package inkstack.script.api;

import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.script.lua.LuaTable;

/** A cel that a script refers to. {@code frame} is an index. */
record CelLocation(Layer layer, int frame, Cel cel) {
    /**
     * Finds the cel of a table with the fields {@code layer}, {@code cel} (ids) and {@code frame} (a number). The frame
     * only tells linked cels apart, since inserting a frame moves the cel.
     */
    static CelLocation find(Sprite sprite, LuaTable reference) {
        Layer layer = DocumentFunctions.requireLayer(sprite, reference.getInt("layer"));
        int celId = reference.getInt("cel");
        int expectedFrame = Math.max(0, reference.getInt("frame") - 1);
        for (int distance = 0; distance <= Math.max(expectedFrame, sprite.getFrameCount()); distance++) {
            for (int frame : new int[] {expectedFrame + distance, Math.max(0, expectedFrame - distance)}) {
                Cel cel = layer.getCel(frame);
                if (cel != null && cel.id() == celId) {
                    return new CelLocation(layer, frame, cel);
                }
            }
        }
        throw new InvalidRequestException("the cel was deleted");
    }

    /** Returns {@code sprite} with {@code newCel} in place of this cel and of those linked to it. */
    Sprite replaceCel(Sprite sprite, Cel newCel) {
        return sprite.withCel(layer.id(), frame, newCel);
    }
}
