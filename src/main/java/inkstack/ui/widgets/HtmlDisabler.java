package inkstack.ui.widgets;

import javax.swing.JComponent;
import javax.swing.LookAndFeel;
import javax.swing.UIDefaults;
import javax.swing.plaf.ComponentUI;
import org.jspecify.annotations.Nullable;

/**
 * Disables Swing's HTML rendering in every component, because displayed names come from files. An auxiliary look and
 * feel is the only hook that receives every component, including renderers and tool tips, before its text is first laid
 * out.
 */
final class HtmlDisabler extends LookAndFeel {
    private final UIDefaults defaults = new UIDefaults() {
        @Override
        public @Nullable ComponentUI getUI(JComponent target) {
            target.putClientProperty("html.disable", true);
            return null;
        }
    };

    @Override
    public UIDefaults getDefaults() {
        return defaults;
    }

    @Override
    public String getName() {
        return "Plain text";
    }

    @Override
    public String getID() {
        return getName();
    }

    @Override
    public String getDescription() {
        return getName();
    }

    @Override
    public boolean isNativeLookAndFeel() {
        return false;
    }

    @Override
    public boolean isSupportedLookAndFeel() {
        return true;
    }
}
