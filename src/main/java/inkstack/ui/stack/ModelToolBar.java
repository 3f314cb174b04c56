package inkstack.ui.stack;

import inkstack.editor.Editor;
import inkstack.operation.stack.VoxelMode;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.Widgets;
import java.awt.BorderLayout;
import java.awt.Container;
import java.awt.Dimension;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;

/** The controls above the 3D view. There is one bar, which moves to the view that was last shown or clicked. */
final class ModelToolBar {
    private final JPanel bar = new JPanel(new MigLayout("insets 2 6 2 6, gapx 1, aligny center"));

    private LookAndFeel lookAndFeel = UIManager.getLookAndFeel();

    ModelToolBar(Editor editor, ModelViews views) {
        bar.setMinimumSize(new Dimension());
        for (VoxelMode mode : ModelViews.MODES) {
            AbstractButton button = Widgets.createCommandButton(editor, ModelViews.getCommandId(mode));
            button.setText(Widgets.formatEnumLabel(mode));
            bar.add(button);
        }
        addButtons(editor, "symmetry.left-right", "symmetry.top-bottom", "symmetry.up-down");
        addButtons(editor, "stack.3d-shading", "stack.3d-grid", "stack.3d-cut");
        JButton directionButton = ChoiceWidgets.createMenuButton("scene-camera", "Look From", () -> {
            JPopupMenu menu = new JPopupMenu();
            views.getDirectionCommands()
                    .forEach(command -> menu.add(command.getLabel())
                            .addActionListener(_ -> editor.getCommands().run(command)));
            return menu;
        });
        bar.add(directionButton, "gapleft 10");
    }

    void attachTo(ModelTab tab) {
        Container previousParent = bar.getParent();
        if (!UIManager.getLookAndFeel().equals(lookAndFeel)) {
            // In a closed tab, the bar misses theme changes.
            lookAndFeel = UIManager.getLookAndFeel();
            SwingUtilities.updateComponentTreeUI(bar);
        }
        if (!tab.getComponent().equals(previousParent)) {
            tab.getComponent().add(bar, BorderLayout.NORTH);
            tab.getComponent().revalidate();
            if (previousParent != null) {
                previousParent.revalidate();
            }
        }
    }

    /** Does nothing unless the bar is in {@code tab}. */
    void detachFrom(ModelTab tab) {
        tab.getComponent().remove(bar);
    }

    private void addButtons(Editor editor, String... commandIds) {
        for (int index = 0; index < commandIds.length; index++) {
            bar.add(Widgets.createCommandButton(editor, commandIds[index]), index == 0 ? "gapleft 10" : "");
        }
    }
}
