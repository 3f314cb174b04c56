package inkstack.ui.tools;

import inkstack.editor.Editor;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.ui.widgets.Widgets;
import java.awt.Insets;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** A two-column tool bar with a button for each tool that applies to the active sprite. */
final class ToolBar {
    private ToolBar() {}

    static JComponent of(ToolManager toolManager) {
        Editor editor = toolManager.getEditor();
        JPanel bar = new JPanel(new MigLayout("insets 4, gap 1, wrap 2, hidemode 3, aligny top"));
        toolManager.getDescriptors().bind(descriptors -> {
            for (ToolDescriptor descriptor : descriptors.subList(bar.getComponentCount(), descriptors.size())) {
                AbstractButton button = Widgets.createCommandButton(editor, descriptor.getCommandId());
                button.setMargin(new Insets(5, 5, 5, 5));
                toolManager.getSelectedTool().bind(selectedTool -> button.setSelected(selectedTool.equals(descriptor)));
                editor.watchValue(() -> descriptor.availability().test(editor.getSprite()), button::setVisible);
                bar.add(button);
            }
        });
        return bar;
    }
}
