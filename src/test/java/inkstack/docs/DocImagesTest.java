package inkstack.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DocImagesTest {
    private static final Pattern IMAGE_LINK = Pattern.compile("!\\[[^]]*]\\(([^)]+)\\)");

    private static List<Path> listGeneratedFiles() {
        return DocImages.listRenderers().keySet().stream()
                .map(DocImages.DIRECTORY::resolve)
                .toList();
    }

    @Test
    void pagesShowExactlyTheGeneratedImages() throws IOException {
        Set<Path> linkedFiles = new HashSet<>();
        for (Path page : DocumentedCommandsTest.listPages()) {
            IMAGE_LINK
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> linkedFiles.add(page.resolveSibling(link.group(1))));
        }
        assertThat(linkedFiles).containsExactlyInAnyOrderElementsOf(listGeneratedFiles());
    }

    @Test
    void directoryHoldsExactlyTheGeneratedImages() throws IOException {
        try (Stream<Path> files = Files.list(DocImages.DIRECTORY)) {
            assertThat(files).containsExactlyInAnyOrderElementsOf(listGeneratedFiles());
        }
    }
}
