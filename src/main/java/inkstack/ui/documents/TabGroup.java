package inkstack.ui.documents;

import java.util.ArrayList;
import java.util.List;

/** The tabs of one pane, of which one is selected. */
final class TabGroup {
    private final List<DocumentView> views = new ArrayList<>();
    private int selectedIndex;

    List<DocumentView> getViews() {
        return List.copyOf(views);
    }

    /** The group must not be empty. */
    DocumentView getSelectedView() {
        return views.get(selectedIndex);
    }

    void selectView(DocumentView view) {
        selectedIndex = views.indexOf(view);
    }

    void appendView(DocumentView view) {
        views.add(view);
    }

    /** Inserts and selects {@code view}. */
    void insertView(int index, DocumentView view) {
        views.add(index, view);
        selectedIndex = index;
    }

    /** Removes {@code view}. If it was selected, the next tab is, or else the previous one. */
    void removeView(DocumentView view) {
        int index = views.indexOf(view);
        views.remove(index);
        selectedIndex =
                Math.max(0, Math.min(index < selectedIndex ? selectedIndex - 1 : selectedIndex, views.size() - 1));
    }
}
