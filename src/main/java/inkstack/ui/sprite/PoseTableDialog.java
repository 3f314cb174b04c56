package inkstack.ui.sprite;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.ObservableProperty;
import inkstack.io.encode.EncodableImage;
import inkstack.scenegraph.asset.MovementState;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.ImageIcon;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Edits a sprite's {@link PoseTable}: the state and facing of each tag, and a stack's forward direction. */
final class PoseTableDialog {
    static final String TITLE = "Facings and States";

    private static final int THUMBNAIL_SIZE = 32;
    private static final int FACING_STEP_DEGREES = 45;

    /** From 0 degrees, in steps of {@link #FACING_STEP_DEGREES}. */
    private static final List<String> FACING_LABELS =
            List.of("Down", "Down right", "Right", "Up right", "Up", "Up left", "Left", "Down left");

    private final Sprite sprite;
    private final ObservableProperty<PoseTable> table;

    PoseTableDialog(Sprite sprite) {
        this.sprite = sprite;
        table = new ObservableProperty<>(sprite.getSetting(PoseTable.SETTING));
    }

    /** Returns the edited table; empty if the user cancels. */
    Optional<PoseTable> showDialog(Component owner) {
        JPanel content = new JPanel(new MigLayout("insets 0, wrap, gap 0 10", "[430!, fill]"));
        content.add(
                Widgets.createParagraph(
                        sprite.tags().isEmpty()
                                ? "This sprite has no tags. Tag its animations in the timeline to give each a state and a facing."
                                : "A scene plays the tag that matches what the character does and where it faces. A missing side is mirrored."),
                "wmin 0, h 36!");
        if (!sprite.tags().isEmpty()) {
            content.add(Widgets.createScrollPane(createTagRows()), "hmax 350");
        }
        FormBuilder form = new FormBuilder()
                .addRow(
                        "Other frames face",
                        createFacingBox(
                                "Default facing",
                                "Automatic",
                                table.derive(
                                        current -> Optional.ofNullable(current.defaultFacing()),
                                        (previous, facing) -> new PoseTable(
                                                previous.rows(), facing.orElse(null), previous.stackForward()))));
        form.addRow(
                SpriteStacks.isStack(sprite) ? "The stack's front points" : "As a stack, the front points",
                Widgets.createComboBox(
                        "Stack forward",
                        table.derive(
                                PoseTable::stackForward,
                                (previous, degrees) ->
                                        new PoseTable(previous.rows(), previous.defaultFacing(), degrees)),
                        Stream.of(90, 0, -90, 180, table.get().stackForward())
                                .distinct()
                                .toList(),
                        PoseTableDialog::formatFacing));
        content.add(form.getPanel());
        return Dialogs.showConfirmDialog(owner, TITLE, content, "OK") ? Optional.of(table.get()) : Optional.empty();
    }

    private JComponent createTagRows() {
        JPanel panel = new JPanel(new MigLayout("insets 0 0 0 4, wrap 3, gap 8 4", "[160!][110!, fill][120!, fill]"));
        Stream.of("Tag", "State", "Facing").map(Widgets::createMutedLabel).forEach(panel::add);
        List<Optional<MovementState>> states = Stream.concat(
                        Stream.of(Optional.<MovementState>empty()),
                        Stream.of(MovementState.values()).map(Optional::of))
                .toList();
        for (Tag tag : sprite.tags()) {
            ObservableProperty<PoseTable.Row> row =
                    table.derive(current -> current.resolveRow(tag.name()), PoseTable::withRow);
            JLabel label = new JLabel(tag.name(), createThumbnail(tag.from()), JLabel.LEADING);
            label.setIconTextGap(UIScale.scale(8));
            panel.add(label, "wmin 0");
            panel.add(Widgets.createComboBox(
                    "State of " + tag.name(),
                    row.derive(
                            current -> Optional.ofNullable(current.state()),
                            (previous, state) -> new PoseTable.Row(tag.name(), state.orElse(null), previous.facing())),
                    states,
                    state -> state.map(value -> TextFormatting.capitalize(value.getKey()))
                            .orElse("None")));
            panel.add(createFacingBox(
                    "Facing of " + tag.name(),
                    "None",
                    row.derive(
                            current -> Optional.ofNullable(current.facing()),
                            (previous, facing) ->
                                    new PoseTable.Row(tag.name(), previous.state(), facing.orElse(null)))));
        }
        return panel;
    }

    private ImageIcon createThumbnail(int frameIndex) {
        int size = UIScale.scale(THUMBNAIL_SIZE);
        double maxScale = (double) size / Math.max(sprite.width(), sprite.height());
        double scale = maxScale < 1 ? maxScale : Math.floor(maxScale);
        int width = Math.max(1, (int) (sprite.width() * scale));
        int height = Math.max(1, (int) (sprite.height() * scale));
        BufferedImage thumbnail = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = thumbnail.createGraphics();
        graphics.drawImage(
                PixelArtGraphics.toBufferedImage(
                        EncodableImage.of(sprite, frameIndex).colors()),
                (size - width) / 2,
                (size - height) / 2,
                width,
                height,
                null);
        graphics.dispose();
        return new ImageIcon(thumbnail);
    }

    private static JComponent createFacingBox(
            String name, String emptyLabel, ObservableProperty<Optional<Integer>> facing) {
        // Tag names give angles from -135 to 180.
        Stream<Optional<Integer>> angles = IntStream.range(0, FACING_LABELS.size())
                .map(index -> index * FACING_STEP_DEGREES)
                .mapToObj(degrees -> Optional.of(degrees > 180 ? degrees - 360 : degrees));
        return Widgets.createComboBox(
                name,
                facing,
                Stream.of(Stream.of(Optional.<Integer>empty()), angles, Stream.of(facing.get()))
                        .flatMap(values -> values)
                        .distinct()
                        .toList(),
                value -> value.map(PoseTableDialog::formatFacing).orElse(emptyLabel));
    }

    private static String formatFacing(int degrees) {
        return degrees % FACING_STEP_DEGREES == 0
                ? FACING_LABELS.get(Math.floorMod(degrees / FACING_STEP_DEGREES, FACING_LABELS.size()))
                : degrees + "°";
    }
}
