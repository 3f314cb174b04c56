package inkstack.ui.script.dialog;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatEmptyBorder;
import inkstack.script.lua.LuaTable;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;

/** A group of tabs. Its value is the position of the selected page, from 1. */
final class TabsWidget extends ScriptWidget {
    private static final int ALIGN_LEFT = 1;
    private static final int ALIGN_RIGHT = 4;
    private static final int ALIGN_BOTTOM = 32;

    private final JTabbedPane pane = new JTabbedPane();
    private final List<Page> pages = new ArrayList<>();

    /** One tab. While it is invisible, the pane does not contain it. */
    static final class Page extends ScriptWidget {
        final WidgetGrid grid = new WidgetGrid();
        private final JPanel panel = new JPanel(new BorderLayout());

        /** Holds the tab's text, visibility and enabled state, since the pane sets the visibility of {@link #panel}. */
        private final JLabel state = new JLabel();

        private Page(ScriptContext context, int id) {
            super(context, id);
            panel.setBorder(new FlatEmptyBorder(8, 0, 0, 0));
            panel.add(grid.getPanel());
        }

        @Override
        JComponent getComponent() {
            return state;
        }

        @Override
        void applyProperties(LuaTable properties) {
            state.setText(properties.getString("text", state.getText()));
        }
    }

    TabsWidget(ScriptContext context, int id) {
        super(context, id);
        pane.addChangeListener(_ -> IntStream.range(0, pages.size())
                .filter(index -> pages.get(index).panel.equals(pane.getSelectedComponent()))
                .forEach(index -> postEvent("change", Map.of("value", index + 1), ScriptEvent.Kind.ACTION)));
    }

    Page addPage(int id) {
        pages.add(new Page(context, id));
        return pages.getLast();
    }

    /** Applies the state of each page to the pane. */
    void synchronizePages() {
        update(() -> {
            int tabIndex = 0;
            for (Page page : pages) {
                page.grid.synchronizeRows();
                if (!page.state.isVisible()) {
                    pane.remove(page.panel);
                    continue;
                }
                if (pane.indexOfComponent(page.panel) < 0) {
                    pane.insertTab("", null, page.panel, null, tabIndex);
                }
                pane.setTitleAt(tabIndex, page.state.getText());
                pane.setEnabledAt(tabIndex++, page.state.isEnabled());
            }
        });
    }

    @Override
    JComponent getComponent() {
        return pane;
    }

    @Override
    void applyProperties(LuaTable properties) {
        if (properties.has("align")) {
            int align = properties.getInt("align");
            pane.setTabPlacement((align & ALIGN_BOTTOM) != 0 ? SwingConstants.BOTTOM : SwingConstants.TOP);
            pane.putClientProperty(
                    FlatClientProperties.TABBED_PANE_TAB_AREA_ALIGNMENT,
                    (align & ALIGN_LEFT) != 0 ? "leading" : (align & ALIGN_RIGHT) != 0 ? "trailing" : "center");
        }
        if (properties.has("position")) {
            Page page = pages.get(properties.getInt("position") - 1);
            if (pane.indexOfComponent(page.panel) >= 0) {
                pane.setSelectedComponent(page.panel);
            }
        }
    }
}
