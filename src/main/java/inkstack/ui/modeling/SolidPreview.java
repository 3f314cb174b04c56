package inkstack.ui.modeling;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.ui.preview.TurntablePreview;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.util.function.Supplier;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;

/** A turning preview of a stack that is built in the background, over its size or the reason that there is none. */
final class SolidPreview extends JPanel {
    private static final long serialVersionUID = 1;

    private final transient CoalescingExecutor worker;
    private final TurntablePreview turntable = new TurntablePreview();
    private final JTextArea summary = Widgets.withName(Widgets.createParagraph(" "), "Solid size");

    SolidPreview(Editor editor) {
        super(new MigLayout("insets 0, fill, wrap 1, gapy 4", "[0:0:, fill]", "[0:0:, grow, fill][]"));
        worker = editor.createCoalescingExecutor("Solid");
        add(turntable);
        add(summary, "wmin 0");
    }

    /** Shows the first frame of the stack that {@code stackFactory} returns on another thread. A later call replaces a waiting one. */
    void showStack(Supplier<Sprite> stackFactory) {
        worker.submit(
                stackFactory::get,
                stack -> {
                    turntable.setSprite(stack, 0);
                    showSummary(
                            stack.width() + "×" + stack.height() + ", "
                                    + TextFormatting.formatCount(
                                            StackSlices.getSliceLayers(stack).size(), "slice"),
                            false);
                },
                failure -> {
                    if (failure instanceof InvalidRequestException) {
                        showSummary(TextFormatting.capitalize(failure.getMessage() + "."), true);
                    } else {
                        BackgroundExecutor.reportFailure(failure);
                    }
                });
    }

    /** Replaces the text under the preview. An error also hides the stack. */
    void showSummary(String text, boolean isError) {
        turntable.setVisible(!isError);
        summary.setText(text);
        summary.setForeground(isError ? Theme.getErrorColor() : Theme.getMutedTextColor());
    }
}
