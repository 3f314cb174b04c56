package inkstack.ui.preview;

import inkstack.document.InvalidRequestException;
import inkstack.scenegraph.preview.PreviewRequest;
import java.util.function.Consumer;

/**
 * Creates a request on a background thread, where files may be read. Each file that cannot be loaded is reported
 * to {@code warningSink} and omitted.
 */
@FunctionalInterface
interface PreviewRequestSupplier {
    PreviewRequest createRequest(Consumer<String> warningSink);

    /** Like {@link #createRequest}, but throws {@link InvalidRequestException} for a file that cannot be loaded. */
    default PreviewRequest createCompleteRequest() {
        return createRequest(warning -> {
            throw new InvalidRequestException(warning);
        });
    }
}
