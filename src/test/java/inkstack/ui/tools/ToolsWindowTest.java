package inkstack.ui.tools;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.Command;
import inkstack.editor.CommandSearch;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the tools, filters and clipboard in a window. */
class ToolsWindowTest extends AbstractWindowTest {
    private void waitForImage(String... rows) {
        waitUntil(
                String.join("/", rows),
                () -> SpriteFixtures.flattenFrame(editor.getSprite(), 0).equals(parseImage(rows)));
    }

    @Test
    void drawsOutlinesMovesCutsAndPastes() throws Exception {
        openSprite(SpriteFixtures.createAnimation(parseImage("......", "......", "......")));
        dragThroughPixels(1, 1, 3, 1);
        pressShortcut("E");
        dragThroughPixels(3, 1);
        waitForImage("......", ".11...", "......");

        pressShortcut("CLOSE_BRACKET");
        pressShortcut("shift O");
        var outlineDialog = waitForDialog("Outline");
        waitForImage(".22...", "2112..", ".22...");
        outlineDialog.button("Apply").click();
        waitUntil(
                "the outline",
                () -> editor.getDocument().getHistory().getStepCount() == 3
                        && workbench.getWindow().isFocused());

        pressShortcut("ctrl A");
        pressShortcut("RIGHT");
        waitForImage("..22..", ".2112.", "..22..");
        pressShortcut("ctrl X");
        waitForImage("......", "......", "......");
        var clipboardImage =
                (BufferedImage) Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.imageFlavor);
        assertThat(List.of(clipboardImage.getRGB(0, 0), clipboardImage.getRGB(1, 1)))
                .containsExactly(0, AsciiImages.PALETTE.get(1));
        pressShortcut("ctrl V");
        waitForImage("..22..", ".2112.", "..22..");
    }

    @Test
    void pastingExternalImageOffersToAppendColors() {
        openSprite(SpriteFixtures.createAnimation(parseImage("...")));
        var externalImage = new BufferedImage(2, 1, BufferedImage.TYPE_INT_ARGB);
        externalImage.setRGB(1, 0, 0xff123456);
        Toolkit.getDefaultToolkit()
                .getSystemClipboard()
                .setContents(
                        new Transferable() {
                            @Override
                            public DataFlavor[] getTransferDataFlavors() {
                                return new DataFlavor[] {DataFlavor.imageFlavor};
                            }

                            @Override
                            public boolean isDataFlavorSupported(DataFlavor flavor) {
                                return flavor.equals(DataFlavor.imageFlavor);
                            }

                            @Override
                            public Object getTransferData(DataFlavor flavor) {
                                return externalImage;
                            }
                        },
                        null);
        pressShortcut("ctrl V");
        waitForDialog("Paste").button("Append").click();
        waitForImage(".g.");
        assertThat(getActiveSprite().palette().get(16)).isEqualTo(0xff123456);
    }

    @Test
    void enterCommitsTransformOrPasteBeforeItStartsPlayback() {
        openSprite(SpriteFixtures.createAnimation(parseImage("1...", "...."), parseImage("2...", "....")));
        for (String keys : List.of("ctrl T", "ctrl V")) {
            pressShortcut(keys);
            waitUntil(
                    "the transform",
                    () -> editor.getCommands().isEnabled(editor.getCommands().get("edit.commit-transform")));
            pressShortcut("ENTER");
            waitUntil(
                    "the commit",
                    () -> !editor.getCommands().isEnabled(editor.getCommands().get("edit.commit-transform")));
            assertThat(queryOnEventThread(() -> editor.getPlayingFrame().get())).isEmpty();
            assertThat(queryOnEventThread(() -> editor.getSnapshot().frame())).isZero();
            pressShortcut("ctrl C");
        }
        pressShortcut("ENTER");
        waitUntil("playback", () -> editor.getPlayingFrame().get().isPresent());
    }

    @Test
    void commandSearchFindsRegionsUnderOtherNames() {
        for (String query : List.of("slice", "hitbox")) {
            assertThat(queryOnEventThread(() ->
                            CommandSearch.findCommands(editor.getCommands().getCommands(), query)))
                    .extracting(Command::getId)
                    .contains("tool.region", "sprite.region");
        }
    }
}
