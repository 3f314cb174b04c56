package inkstack.ui.welcome;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.templates.SampleDocument;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.Supplier;
import javax.swing.ImageIcon;
import javax.swing.JButton;
import javax.swing.JLabel;
import net.miginfocom.swing.MigLayout;

/**
 * Creates buttons with preview images of the sample documents. The images are rendered sequentially after the first
 * paint, and only while the cards are showing, so that they do not delay a document's preview.
 */
final class SampleCards {
    private static final int WIDTH = 176;
    private static final int HEIGHT = 128;

    private final CoalescingExecutor renderWorker;
    private final Deque<Map.Entry<Supplier<BufferedImage>, JLabel>> pendingCards = new ArrayDeque<>();
    private boolean renderingStarted;

    SampleCards(Editor editor) {
        renderWorker = editor.createCoalescingExecutor("Sample previews");
    }

    JButton createCard(SampleDocument sample) {
        return createCard(sample.getDescription(), () -> renderPreview(sample.load()));
    }

    /** Creates the card of the village scene, with an image reduced from twice its size. */
    JButton createSceneCard() {
        return createCard("Village project", () -> renderScene(SampleDocument.WITCH.load(), 2 * WIDTH, 2 * HEIGHT));
    }

    private JButton createCard(String description, Supplier<BufferedImage> imageSupplier) {
        JButton card = Widgets.withName(new JButton(), description);
        card.putClientProperty(FlatClientProperties.STYLE, "margin: 3,3,4,3");
        card.setLayout(new MigLayout("insets 0, wrap, gapy 3"));
        JLabel imageLabel = new JLabel() {
            @Override
            protected void paintComponent(Graphics g) {
                super.paintComponent(g);
                if (!renderingStarted) {
                    renderingStarted = true;
                    renderNextCard();
                }
            }
        };
        card.add(imageLabel, "w " + WIDTH + "!, h " + HEIGHT + "!");
        card.add(new JLabel(description), "gapleft 3");
        pendingCards.add(Map.entry(imageSupplier, imageLabel));
        return card;
    }

    private void renderNextCard() {
        Map.Entry<Supplier<BufferedImage>, JLabel> nextCard = pendingCards.poll();
        if (nextCard != null) {
            renderWorker.submit(nextCard.getKey()::get, image -> {
                nextCard.getValue()
                        .setIcon(new ImageIcon(image.getScaledInstance(
                                UIScale.scale(WIDTH),
                                UIScale.scale(HEIGHT),
                                image.getWidth() > UIScale.scale(WIDTH)
                                        ? Image.SCALE_AREA_AVERAGING
                                        : Image.SCALE_REPLICATE)));
                renderingStarted = nextCard.getValue().isShowing();
                if (renderingStarted) {
                    renderNextCard();
                }
            });
        }
    }

    /**
     * Renders a sprite with a background layer as a crop, and any other sprite in its scene. A small sprite is rendered
     * at 2× zoom.
     */
    private static BufferedImage renderPreview(Sprite sprite) {
        if (sprite.layers().getFirst().hasFlag(Layer.Flag.BACKGROUND)) {
            return PixelArtGraphics.toBufferedImage(Composition.of(sprite, 0)
                    .renderArgb(
                            sprite.palette(),
                            new Rect((sprite.width() - WIDTH) / 2, (sprite.height() - HEIGHT) / 4, WIDTH, HEIGHT)));
        }
        int zoom = sprite.width() < WIDTH / 4 ? 2 : 1;
        return renderScene(sprite, WIDTH / zoom, HEIGHT / zoom);
    }

    private static BufferedImage renderScene(Sprite sprite, int width, int height) {
        ViewSettings settings = sprite.getSetting(ViewSettings.SETTING);
        return PixelArtGraphics.toBufferedImage(ViewRegistry.renderStill(PreviewRequest.of(sprite)
                .withSettings(settings.withScreen(settings.screen().withSize(width, height)))));
    }
}
