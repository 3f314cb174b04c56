package inkstack.ui.timeline;

import static inkstack.editor.MenuPosition.Menu.FRAME;

import inkstack.color.Argb;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.UserPreferences;
import inkstack.operation.DocumentSnapshot;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Component;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Shows the frames adjacent to the current one translucently: previous frames tinted red, next frames blue. Wraps
 * around within a tag.
 */
final class OnionSkin {
    private static final int PREVIOUS_TINT = 0xa0ff3048;
    private static final int NEXT_TINT = 0xa03090ff;
    private static final int MAX_FRAME_COUNT = 8;

    private final Editor editor;
    private final ObservableProperty<Boolean> enabled = new ObservableProperty<>(false);
    private final ObservableProperty<Integer> previousFrameCount;
    private final ObservableProperty<Integer> nextFrameCount;
    private final ObservableProperty<Integer> opacityPercent;
    private final ObservableProperty<Boolean> tinted;
    private final ObservableProperty<Boolean> currentLayerOnly;
    private final ObservableProperty<Boolean> inFront;

    private OnionSkin(Editor editor) {
        this.editor = editor;
        UserPreferences preferences = editor.getPreferences();
        previousFrameCount = preferences.createIntProperty("onion.before", 1);
        nextFrameCount = preferences.createIntProperty("onion.after", 1);
        opacityPercent = preferences.createIntProperty("onion.opacity", 45);
        tinted = preferences.createBooleanProperty("onion.tinted", true);
        currentLayerOnly = preferences.createBooleanProperty("onion.own-layer", false);
        inFront = preferences.createBooleanProperty("onion.in-front", false);
    }

    static void install(Workbench workbench) {
        OnionSkin onionSkin = new OnionSkin(workbench.getEditor());
        workbench.getCanvas().addOnionSkinSource(onionSkin::createImages);
        List.of(
                        onionSkin.enabled,
                        onionSkin.previousFrameCount,
                        onionSkin.nextFrameCount,
                        onionSkin.opacityPercent,
                        onionSkin.tinted,
                        onionSkin.currentLayerOnly,
                        onionSkin.inFront)
                .forEach(setting -> setting.onChange(workbench.getCanvas()::repaintAll));
        workbench
                .getCommands()
                .add(
                        Command.createToggle("frame.onion-skin", "Onion Skin", onionSkin.enabled)
                                .setShortcuts("F3")
                                .setIcon("onion-skin")
                                .setMenuPosition(FRAME.getGroupPosition(50)),
                        Command.of(
                                        "frame.onion-settings",
                                        "Onion Skin Settings…",
                                        () -> onionSkin.showSettingsDialog(workbench.getWindow()))
                                .setIcon("settings")
                                .setMenuPosition(FRAME.getGroupPosition(50)));
    }

    private void showSettingsDialog(Component owner) {
        enabled.set(true);
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Previous frames",
                        Widgets.createSpinner("Frames before", previousFrameCount, 0, MAX_FRAME_COUNT))
                .addRow("Next frames", Widgets.createSpinner("Frames after", nextFrameCount, 0, MAX_FRAME_COUNT))
                .addRow("Opacity", Widgets.createSlider("Opacity", opacityPercent, 5, 100))
                .addWideRow(Widgets.createCheckBox("Red/blue tint", tinted))
                .addWideRow(Widgets.createCheckBox("Current layer only", currentLayerOnly))
                .addWideRow(Widgets.createCheckBox("In front of sprite", inFront));
        Dialogs.showOptionDialog(owner, "Onion Skin", form.getPanel(), "Done");
    }

    private List<CanvasHost.OnionSkinImage> createImages() {
        if (!enabled.get() || editor.getPlayingFrame().get().isPresent()) {
            return List.of();
        }
        DocumentSnapshot snapshot = editor.getSnapshot();
        Sprite sprite = snapshot.sprite();
        List<Layer> layers = (currentLayerOnly.get()
                        ? List.of(snapshot.getLayer())
                        : SpriteStacks.getDisplayedLayers(sprite, snapshot.layerId()))
                .stream().filter(layer -> !layer.hasFlag(Layer.Flag.BACKGROUND)).toList();
        Tag tag = sprite.getEnclosingTag(snapshot.frame());
        Set<Integer> usedFrames = new HashSet<>(Set.of(snapshot.frame()));
        List<CanvasHost.OnionSkinImage> images = new ArrayList<>();
        for (int distance = 1; distance <= MAX_FRAME_COUNT; distance++) {
            for (int offset : new int[] {-distance, distance}) {
                int unwrappedFrame = snapshot.frame() + offset;
                int frame = sprite.tags().contains(tag)
                        ? tag.from() + Math.floorMod(unwrappedFrame - tag.from(), tag.getFrameCount())
                        : unwrappedFrame;
                if (distance <= (offset < 0 ? previousFrameCount : nextFrameCount).get()
                        && tag.contains(frame)
                        && usedFrames.add(frame)) {
                    int tint = !tinted.get() ? Argb.TRANSPARENT : offset < 0 ? PREVIOUS_TINT : NEXT_TINT;
                    images.add(
                            0,
                            new CanvasHost.OnionSkinImage(
                                    Composition.of(sprite, layers, frame),
                                    tint,
                                    255 * opacityPercent.get() / 100 / distance,
                                    inFront.get()));
                }
            }
        }
        return List.copyOf(images);
    }
}
