package inkstack.editor;

import java.util.Locale;

/**
 * A position in the menu bar. Groups are sorted in ascending order and divided by separators; within a group, commands
 * are sorted by {@code order}, then by registration order.
 *
 * @param submenu the title of a submenu in that group, or empty
 */
public record MenuPosition(Menu menu, int group, String submenu, int order) {
    /** The top-level menus, left to right. */
    public enum Menu {
        FILE,
        EDIT,
        SPRITE,
        LAYER,
        FRAME,
        SELECT,
        PALETTE,
        STACK,
        TILES,
        SCENE,
        VIEW,
        SCRIPTS,
        HELP;

        public String getTitle() {
            return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
        }

        public MenuPosition getGroupPosition(int group) {
            return new MenuPosition(this, group, "", 0);
        }

        public MenuPosition getSubmenuPosition(int group, String title) {
            return new MenuPosition(this, group, title, 0);
        }
    }

    /** Returns this position after those of its group that have a lower order. The default order is 0. */
    public MenuPosition withOrder(int newOrder) {
        return new MenuPosition(menu, group, submenu, newOrder);
    }
}
