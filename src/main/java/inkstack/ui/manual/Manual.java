package inkstack.ui.manual;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The pages of the manual: the README, and the Markdown files that it links to, directly or not. */
final class Manual {
    private static final String START_PAGE = "README.md";
    private static final int TITLE_MATCH_SCORE = 20;

    /** A section that contains every search term. */
    record Match(ManualPage page, ManualPage.Section section, int score) {}

    private final Function<String, @Nullable URL> resourceLocator;
    private final Map<String, ManualPage> pagesByPath = new LinkedHashMap<>();

    /**
     * Reads all pages.
     *
     * @param resourceLocator maps a path from the project's root to its URL, or to null if it does not exist
     * @throws IOException if a page cannot be read, or the start page does not exist
     */
    Manual(Function<String, @Nullable URL> resourceLocator) throws IOException {
        this.resourceLocator = resourceLocator;
        Deque<String> pendingPaths = new ArrayDeque<>(List.of(START_PAGE));
        while (!pendingPaths.isEmpty()) {
            String path = pendingPaths.removeFirst();
            URL url = pagesByPath.containsKey(path) ? null : resourceLocator.apply(path);
            if (url != null) {
                try (InputStream input = url.openStream()) {
                    ManualPage page = ManualPage.parse(path, new String(input.readAllBytes(), StandardCharsets.UTF_8));
                    pagesByPath.put(path, page);
                    // Order by the last link to each page, since the README ends with its table of contents.
                    page.getLinks().reversed().stream()
                            .filter(link -> !link.isAbsolute() && link.getPath().endsWith(".md"))
                            .map(URI::getPath)
                            .distinct()
                            .toList()
                            .reversed()
                            .forEach(pendingPaths::addLast);
                }
            }
        }
        if (pagesByPath.isEmpty()) {
            throw new NoSuchFileException(START_PAGE);
        }
    }

    /** Returns the start page, then the others in the order of its table of contents. */
    List<ManualPage> getPages() {
        return List.copyOf(pagesByPath.values());
    }

    Optional<ManualPage> findPage(URI link) {
        return link.isAbsolute() ? Optional.empty() : Optional.ofNullable(pagesByPath.get(link.getPath()));
    }

    Optional<URL> findResource(URI link) {
        return link.isAbsolute() ? Optional.empty() : Optional.ofNullable(resourceLocator.apply(link.getPath()));
    }

    /** Returns a case-insensitive literal pattern for each word of {@code query}. */
    static List<Pattern> parseQuery(String query) {
        return Arrays.stream(query.split("\\s+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Pattern.compile(word, Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
                .toList();
    }

    /** Returns the sections that contain every word of {@code query}, with matches in headings first. */
    List<Match> searchSections(String query) {
        List<Pattern> terms = parseQuery(query);
        List<Match> matches = new ArrayList<>();
        for (ManualPage page : pagesByPath.values()) {
            for (ManualPage.Section section : page.sections()) {
                int[] scores = terms.stream()
                        .mapToInt(term -> computeScore(section, term))
                        .toArray();
                if (Arrays.stream(scores).min().orElse(0) > 0) {
                    matches.add(new Match(page, section, Arrays.stream(scores).sum()));
                }
            }
        }
        matches.sort(Comparator.comparingInt(Match::score).reversed());
        return matches;
    }

    private static int computeScore(ManualPage.Section section, Pattern term) {
        return (term.matcher(section.title()).find() ? TITLE_MATCH_SCORE : 0)
                + (int) term.matcher(section.text())
                        .results()
                        .limit(TITLE_MATCH_SCORE - 1)
                        .count();
    }
}
