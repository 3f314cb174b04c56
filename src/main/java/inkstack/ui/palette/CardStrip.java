package inkstack.ui.palette;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.ColorScheme;
import inkstack.document.Sprite;
import inkstack.editor.AnimationPlayback;
import inkstack.editor.DisplayOptions;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.MonotonicClock;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** A row of cards that play the current animation in several outfits or variants, with command buttons and a note. */
final class CardStrip {
    /**
     * One appearance of the active sprite.
     *
     * @param outfitName the outfit whose layers are shown; empty for the visible layers
     * @param variantSelector a {@link inkstack.color.VariantSelector}
     */
    record Card(String label, String outfitName, String variantSelector, boolean isSelected, boolean hasWarning) {}

    private static final int TICK_MILLIS = 20;
    private static final int MIN_CARD_WIDTH = 84;
    private static final int CAPTION_HEIGHT = 20;

    private final Editor editor;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 2 4 4 4, gap 4 2, fill", "[][grow, fill]", "[grow, fill][]"));
    private final PaintedPanel cardsPanel;
    private final JLabel noteLabel;
    private List<Card> cards = List.of();
    private final ObservableProperty<Boolean> playing;
    private final ObservableProperty<Integer> frame = new ObservableProperty<>(0);
    private AnimationPlayback playback;
    private final PaletteThumbnailRenderer thumbnailRenderer;
    /** One thumbnail per card; fewer until those of new cards are rendered. */
    private List<BufferedImage> thumbnails = List.of();

    /**
     * Creates an empty strip.
     *
     * @param itemName the capitalized singular noun for a card's subject, such as "Variant"
     * @param pressHandler receives the index of the pressed card
     */
    CardStrip(
            Workbench workbench,
            String itemName,
            List<String> commandIds,
            BiConsumer<Integer, MouseEvent> pressHandler) {
        editor = workbench.getEditor();
        cardsPanel = new PaintedPanel(itemName + " cards", 0, 0, this::paint);
        noteLabel = Widgets.withName(Widgets.createMutedLabel(" "), itemName + " note");
        String pluralName = itemName.toLowerCase(Locale.ROOT) + "s";
        playing = editor.getPreferences().createBooleanProperty(pluralName + ".playing", true);
        playback = createPlayback();
        thumbnailRenderer = new PaletteThumbnailRenderer(editor);
        JPanel buttons = new JPanel(new MigLayout("insets 0, gap 0, wrap"));
        commandIds.forEach(id -> buttons.add(Widgets.createCommandButton(editor, id)));
        buttons.add(Widgets.createIconToggle("play", "Animate the " + pluralName, playing));
        JScrollPane scrollPane = new JScrollPane(
                cardsPanel, JScrollPane.VERTICAL_SCROLLBAR_NEVER, JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
        scrollPane.setBorder(BorderFactory.createEmptyBorder());
        scrollPane.getHorizontalScrollBar().setUnitIncrement(UIScale.scale(MIN_CARD_WIDTH) / 3);
        panel.add(buttons, "spany, hmin 0");
        panel.add(scrollPane, "wmin 0, hmin 0, wrap");
        panel.add(noteLabel, "split 2, growx, wmin 0");

        cardsPanel.onPress(event -> {
            int index = event.getX() / getCardWidth();
            if (index < cards.size()) {
                pressHandler.accept(index, event);
            }
        });
        editor.onChange(this::requestThumbnails);
        frame.onChange(this::requestThumbnails);
        cardsPanel.addHierarchyListener(_ -> requestThumbnails());
        Listeners.onResized(cardsPanel, this::requestThumbnails);
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().frames(),
                        editor.getSprite().getEnclosingTag(editor.getSnapshot().frame())),
                _ -> playback = createPlayback());
        cardsPanel.addHierarchyListener(_ -> SwingUtilities.invokeLater(this::scrollToSelection));

        Timer timer = new Timer(TICK_MILLIS, _ -> advancePlayback());
        Runnable updateTimer = () -> {
            if (panel.isShowing() && playing.get() && editor.getSprite().getFrameCount() > 1) {
                timer.start();
            } else {
                timer.stop();
                frame.set(editor.getDisplayedFrame());
            }
        };
        panel.addHierarchyListener(_ -> updateTimer.run());
        playing.onChange(updateTimer);
        editor.onChange(updateTimer);
        workbench.onClosed(timer::stop);
    }

    JComponent getComponent() {
        return panel;
    }

    /** Adds a control to the right of the note. */
    void addNoteControl(JComponent control) {
        panel.add(control, "growx 0, h 20!");
    }

    void setCards(List<Card> newCards) {
        if (newCards.equals(cards)) {
            return;
        }
        cards = newCards;
        cardsPanel.setPreferredSize(new Dimension(cards.size() * UIScale.scale(MIN_CARD_WIDTH), 0));
        cardsPanel.revalidate();
        cardsPanel.repaint();
        requestThumbnails();
        SwingUtilities.invokeLater(this::scrollToSelection);
    }

    void setNote(String text, boolean isWarning) {
        noteLabel.putClientProperty(
                FlatClientProperties.STYLE, "foreground: $Inkstack." + (isWarning ? "warning" : "mutedText"));
        noteLabel.setText(text);
        noteLabel.setToolTipText(text.isBlank() ? null : text);
    }

    /** An empty id is a separator. */
    void showPopupMenu(MouseEvent event, String... commandIds) {
        CommandMenus.createPopupMenu(editor.getCommands(), commandIds).show(cardsPanel, event.getX(), event.getY());
    }

    private AnimationPlayback createPlayback() {
        return new AnimationPlayback(editor.getSprite(), editor.getSnapshot().frame(), MonotonicClock.getTimeMillis());
    }

    private void advancePlayback() {
        if (playback.isFinished(MonotonicClock.getTimeMillis())) {
            playback = createPlayback();
        }
        frame.set(
                editor.getPlayingFrame().get().isEmpty()
                        ? playback.getFrameAt(MonotonicClock.getTimeMillis())
                        : editor.getDisplayedFrame());
    }

    private void scrollToSelection() {
        panel.validate();
        IntStream.range(0, cards.size())
                .filter(index -> cards.get(index).isSelected())
                .max()
                .ifPresent(index ->
                        cardsPanel.scrollRectToVisible(new Rectangle(index * getCardWidth(), 0, getCardWidth(), 1)));
    }

    private void requestThumbnails() {
        if (!cardsPanel.isShowing() || cards.isEmpty()) {
            return;
        }
        Sprite sprite = editor.getSprite();
        int frameIndex = Math.min(frame.get(), sprite.getFrameCount() - 1);
        DisplayOptions display = editor.getDisplayOptions();
        ColorScheme scheme = sprite.colorScheme();
        List<PaletteThumbnailRenderer.Appearance> appearances = cards.stream()
                .map(card -> new PaletteThumbnailRenderer.Appearance(
                        card.outfitName(),
                        scheme.applyCycles(
                                        scheme.applyVariant(sprite.getFramePalette(frameIndex), card.variantSelector()),
                                        display.getCycleMillis().get())
                                .map(display.getVisionFilter().get())))
                .toList();
        thumbnailRenderer.requestThumbnails(
                sprite, frameIndex, appearances, Math.max(getCardWidth(), cardsPanel.getHeight()), rendered -> {
                    thumbnails = rendered;
                    cardsPanel.repaint();
                });
    }

    private int getCardWidth() {
        Rect thumbnailBounds = thumbnailRenderer.getBounds();
        int preferredWidth = (cardsPanel.getHeight() - UIScale.scale(CAPTION_HEIGHT))
                        * thumbnailBounds.width()
                        / thumbnailBounds.height()
                + UIScale.scale(8);
        return Math.max(
                UIScale.scale(MIN_CARD_WIDTH),
                Math.min(preferredWidth, cardsPanel.getWidth() / Math.max(1, cards.size())));
    }

    private void paint(Graphics2D g, Rectangle area) {

        for (int index = 0; index < cards.size(); index++) {
            Rectangle cardBounds =
                    new Rectangle(index * getCardWidth(), 0, getCardWidth() - UIScale.scale(4), area.height);
            if (g.hitClip(cardBounds.x, cardBounds.y, cardBounds.width, cardBounds.height)) {
                paintCard(g, cardBounds, cards.get(index), index);
            }
        }
    }

    private void paintCard(Graphics2D g, Rectangle cardBounds, Card card, int index) {
        g.setColor(Theme.getCanvasColor());
        g.fill(cardBounds);
        Rectangle imageBounds = new Rectangle(
                cardBounds.x + 2,
                cardBounds.y + 2,
                cardBounds.width - 4,
                cardBounds.height - UIScale.scale(CAPTION_HEIGHT));
        if (!imageBounds.isEmpty() && index < thumbnails.size()) {
            PixelArtGraphics.paintFitted(g, thumbnails.get(index), imageBounds, true);
        }
        String name = (card.hasWarning() ? "! " : "") + card.label();
        Graphics textGraphics = g.create(cardBounds.x, cardBounds.y, cardBounds.width, cardBounds.height);
        textGraphics.setColor(
                card.hasWarning()
                        ? Theme.getWarningColor()
                        : card.isSelected() ? Theme.getTextColor() : Theme.getMutedTextColor());
        textGraphics.drawString(
                name,
                Math.max(2, (cardBounds.width - textGraphics.getFontMetrics().stringWidth(name)) / 2),
                cardBounds.height - UIScale.scale(5));
        textGraphics.dispose();
        if (card.isSelected()) {
            SwatchPainter.paintOutline(g, Theme.getAccentColor(), cardBounds);
        }
    }
}
