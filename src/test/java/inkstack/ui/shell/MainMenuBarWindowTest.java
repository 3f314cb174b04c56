package inkstack.ui.shell;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.MenuPosition.Menu;
import inkstack.testing.AbstractWindowTest;
import java.util.Arrays;
import java.util.List;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import org.junit.jupiter.api.Test;

class MainMenuBarWindowTest extends AbstractWindowTest {
    /** The number of items that fit, with their separators, below the menu bar of a screen 720 pixels high. */
    private static final int MAX_ITEM_COUNT = 26;

    @Test
    void menusFitSmallScreenAndStartWithPrimaryCommands() {
        for (Menu menu : Menu.values()) {
            assertThat(listLabels(menu)).as(menu.getTitle()).hasSizeBetween(1, MAX_ITEM_COUNT);
        }
        assertThat(listLabels(Menu.FILE))
                .containsSequence("New from Template", "New Scene", "Open…", "Open Recent")
                .containsSequence("Open Project…", "Recent Projects", "Project")
                .containsSubsequence("Export…", "Export Preview");
        assertThat(listLabels(Menu.FRAME)).startsWith("New Frame");
    }

    private List<String> listLabels(Menu menuId) {
        return queryOnEventThread(() -> {
            JMenu menu = MainMenuBar.of(editor.getCommands())
                    .getMenu(List.of(Menu.values()).indexOf(menuId));
            menu.setSelected(true);
            return Arrays.stream(menu.getMenuComponents())
                    .filter(JMenuItem.class::isInstance)
                    .map(item -> ((JMenuItem) item).getText())
                    .toList();
        });
    }
}
