package inkstack.ui.manual;

import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.ObservableProperty;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.OneShotTimer;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.event.HyperlinkEvent;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The manual's contents list, search field, history buttons and page. */
final class ManualBrowser {
    private static final int RESIZE_DELAY_MILLIS = 150;
    private static final int IMAGE_MARGIN = 70;

    /** A row of the list: a page, or a section that matches the search. */
    private record Entry(
            String label, ManualPage page, @Nullable String anchor) {
        @Override
        public String toString() {
            return label;
        }
    }

    /** A history entry. {@code offset} is the text offset at the top of the viewport. */
    private record Location(ManualPage page, int offset) {}

    private final Manual manual;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 8 8 0 0, fill, gap 8", "[270!, fill][grow, fill]", "[][grow, fill]"));
    private final ManualPageView pageView = new ManualPageView();
    private final JScrollPane pageScrollPane = Widgets.createScrollPane(pageView);
    private final JList<Entry> entryList = Widgets.withName(new JList<>(), "Contents");
    private final JLabel resultLabel = Widgets.withName(Widgets.createMutedLabel(""), "Result count");
    private final ObservableProperty<String> query = new ObservableProperty<>("");
    private final Deque<Location> backHistory = new ArrayDeque<>();
    private final Deque<Location> forwardHistory = new ArrayDeque<>();
    private final JButton backButton =
            Widgets.createIconButton("previous", "Back", () -> traverseHistory(backHistory, forwardHistory));
    private final JButton forwardButton =
            Widgets.createIconButton("next", "Forward", () -> traverseHistory(forwardHistory, backHistory));
    private ManualPage page;
    private boolean isUpdatingList;

    ManualBrowser(Manual manual) {
        this.manual = manual;
        page = manual.findPage(URI.create("docs/editor.md"))
                .orElse(manual.getPages().getFirst());
        JTextField searchField = Widgets.createSearchField("Search", "Search the manual", query);
        searchField.addActionListener(_ -> {
            if (entryList.getModel().getSize() > 0) {
                entryList.setSelectedIndex((entryList.getSelectedIndex() + 1)
                        % entryList.getModel().getSize());
            }
        });
        JScrollPane listScrollPane = Widgets.createScrollPane(entryList);
        panel.add(searchField, "split 3, growx, wmin 0");
        panel.add(backButton, "growx 0");
        panel.add(forwardButton, "growx 0");
        panel.add(pageScrollPane, "spany, grow, w 0:0:, h 0:0:, wrap");
        panel.add(resultLabel, "split 2, flowy, growy 0, hidemode 3");
        panel.add(listScrollPane, "grow, w 0:0:, h 0:0:");
        entryList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        entryList.addListSelectionListener(event -> {
            Entry entry = entryList.getSelectedValue();
            if (entry != null && !isUpdatingList && !event.getValueIsAdjusting()) {
                entryList.ensureIndexIsVisible(entryList.getSelectedIndex());
                navigateTo(entry.page(), entry.anchor());
            }
        });
        pageView.addHyperlinkListener(event -> {
            if (HyperlinkEvent.EventType.ACTIVATED.equals(event.getEventType())) {
                followLink(page.resolveLink(event.getDescription()));
            }
        });
        query.bind(_ -> updateList());
        bindKey("ctrl F", () -> {
            searchField.requestFocusInWindow();
            searchField.selectAll();
        });
        bindKey("alt LEFT", backButton::doClick);
        bindKey("alt RIGHT", forwardButton::doClick);
        // Image sizes and colors are part of the HTML.
        OneShotTimer refreshTimer = new OneShotTimer(() -> showLocation(getLocation()));
        Listeners.onResized(pageScrollPane, () -> refreshTimer.schedule(RESIZE_DELAY_MILLIS));
        pageView.addPropertyChangeListener("UI", _ -> refreshTimer.schedule(RESIZE_DELAY_MILLIS));
    }

    JComponent getComponent() {
        return panel;
    }

    /** Displays the page about the window. Call once the component has its size. */
    void showStartPage() {
        showLocation(new Location(page, 0));
    }

    private void bindKey(String shortcut, Runnable action) {
        panel.registerKeyboardAction(
                _ -> action.run(), ShortcutKeys.parseKeyStroke(shortcut), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }

    private void updateList() {
        boolean isSearching = !query.get().isBlank();
        Stream<Entry> entries = isSearching
                ? manual.searchSections(query.get()).stream()
                        .map(match -> new Entry(
                                match.section().title()
                                        + (match.section()
                                                        .title()
                                                        .equals(match.page().getTitle())
                                                ? ""
                                                : " · " + match.page().getTitle()),
                                match.page(),
                                match.section().anchor()))
                : manual.getPages().stream().map(listedPage -> new Entry(listedPage.getTitle(), listedPage, null));
        entryList.setListData(entries.toArray(Entry[]::new));
        resultLabel.setText("Sections found: " + entryList.getModel().getSize());
        resultLabel.setVisible(isSearching);
        selectCurrentPage();
    }

    private void selectCurrentPage() {
        if (query.get().isBlank()) {
            isUpdatingList = true;
            entryList.setSelectedIndex(manual.getPages().indexOf(page));
            isUpdatingList = false;
        }
    }

    private void followLink(URI link) {
        manual.findPage(link)
                .ifPresentOrElse(
                        target -> navigateTo(target, link.getFragment()),
                        () -> Dialogs.showMessageDialog(panel, "Link", "This link leads outside the manual:\n" + link));
    }

    private void navigateTo(ManualPage target, @Nullable String anchor) {
        backHistory.push(getLocation());
        forwardHistory.clear();
        showPage(target);
        pageView.scrollToOffset(pageView.getAnchorOffset(anchor));
    }

    private void traverseHistory(Deque<Location> source, Deque<Location> destination) {
        destination.push(getLocation());
        showLocation(source.pop());
    }

    private Location getLocation() {
        return new Location(page, pageView.getScrollOffset());
    }

    private void showLocation(Location location) {
        showPage(location.page());
        pageView.scrollToOffset(location.offset());
    }

    private void showPage(ManualPage newPage) {
        page = newPage;
        int maxImageWidth = Math.max(1, pageScrollPane.getWidth() - UIScale.scale(IMAGE_MARGIN));
        pageView.setPage(ManualHtml.renderPage(manual, page, maxImageWidth), Manual.parseQuery(query.get()));
        backButton.setEnabled(!backHistory.isEmpty());
        forwardButton.setEnabled(!forwardHistory.isEmpty());
        selectCurrentPage();
    }
}
