package inkstack.style.rule;

import java.util.function.Consumer;

/** An automatic correction for a violation. Nothing is computed until {@code edit} runs. */
public record QuickFix(String label, Consumer<PixelFixBuilder> edit) {}
