package inkstack.operation.stack;

import inkstack.document.LayerLocks;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.modeling.solid.DrawingSolids;
import inkstack.modeling.solid.DrawnViews;
import inkstack.operation.Operation;
import inkstack.parameter.Parameter;

/** The operations that replace a sprite's drawings by their solid, as a stack. */
public final class SolidOperations {
    public static final Operation FROM_VIEWS = Operation.ofSprite(
                    "stack.from-views",
                    "Make Stack from Views",
                    (snapshot, _) -> DrawnViews.buildStack(requireReplaceable(snapshot.sprite())))
            .withPrecondition(new Operation.Precondition(
                    "layers or regions with two of the names Side, Front and Top",
                    snapshot -> DrawnViews.definesSolid(snapshot.sprite())))
            .withCost(Operation.HEAVY_COST);

    public static final Operation FROM_DRAWING = Operation.ofSprite(
                    "stack.from-drawing",
                    "Extrude, Inflate or Lathe",
                    (snapshot, arguments) -> DrawingSolids.buildStack(requireReplaceable(snapshot.sprite()), arguments),
                    DrawingSolids.OPTIONS.toArray(Parameter<?>[]::new))
            .withPrecondition(new Operation.Precondition(
                    "a sprite that is not a stack", snapshot -> !SpriteStacks.isStack(snapshot.sprite())))
            .withCost(Operation.HEAVY_COST);

    private SolidOperations() {}

    private static Sprite requireReplaceable(Sprite sprite) {
        LayerLocks.requireReplaceable(sprite, sprite.layers());
        return sprite;
    }
}
