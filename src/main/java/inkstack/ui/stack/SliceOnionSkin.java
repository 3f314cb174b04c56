package inkstack.ui.stack;

import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.operation.SliceRange;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Shows the active slice on the canvas, over onion skins of the adjacent slices. */
final class SliceOnionSkin {
    private static final int BELOW_OPACITY = 100;
    private static final int ABOVE_OPACITY = 60;
    private static final int ABOVE_TINT = 0xa070b0ff;

    private SliceOnionSkin() {}

    static void install(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ObservableProperty<Boolean> showBelow =
                editor.getPreferences().createBooleanProperty("stack.ghost-below", true);
        ObservableProperty<Boolean> showAbove =
                editor.getPreferences().createBooleanProperty("stack.ghost-above", false);
        MenuPosition menuPosition = MenuPosition.Menu.STACK.getGroupPosition(35);
        BooleanSupplier isStack = () -> SpriteStacks.isStack(editor.getSprite());
        editor.getCommands()
                .add(
                        Command.createToggle("stack.ghost-below", "Onion Skin: Slice Below", showBelow)
                                .setIcon("slice-ghost-below")
                                .setEnabledCondition(isStack)
                                .setMenuPosition(menuPosition),
                        Command.createToggle("stack.ghost-above", "Onion Skin: Slice Above", showAbove)
                                .setIcon("slice-ghost-above")
                                .setEnabledCondition(isStack)
                                .setMenuPosition(menuPosition));
        List.of(showBelow, showAbove).forEach(property -> property.onChange(workbench.getCanvas()::repaintAll));
        workbench
                .getCanvas()
                .setLayerSelector(snapshot -> SpriteStacks.getDisplayedLayers(snapshot.sprite(), snapshot.layerId()));
        // Both are drawn behind the slice: adjacent slices mostly overlap it, so one in front would change its colors.
        workbench
                .getCanvas()
                .addOnionSkinSource(() -> Stream.concat(
                                showBelow.get()
                                        ? createOnionSkin(editor, -1, Argb.TRANSPARENT, BELOW_OPACITY)
                                        : Stream.empty(),
                                showAbove.get()
                                        ? createOnionSkin(editor, 1, ABOVE_TINT, ABOVE_OPACITY)
                                        : Stream.empty())
                        .toList());
    }

    private static Stream<CanvasHost.OnionSkinImage> createOnionSkin(Editor editor, int offset, int tint, int opacity) {
        List<Layer> slices = StackSlices.getSliceLayers(editor.getSprite());
        return SliceRange.of(editor.getSnapshot()).stream()
                .map(range -> range.current() + offset)
                .filter(sliceIndex -> sliceIndex >= 0 && sliceIndex < slices.size())
                .map(sliceIndex -> new CanvasHost.OnionSkinImage(
                        Composition.of(editor.getSprite(), List.of(slices.get(sliceIndex)), editor.getDisplayedFrame()),
                        tint,
                        opacity,
                        false));
    }
}
