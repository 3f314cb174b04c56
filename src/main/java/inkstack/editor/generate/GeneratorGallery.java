package inkstack.editor.generate;

import inkstack.document.InvalidRequestException;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.ObservableProperty;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.Seed;
import inkstack.generate.SpriteGenerator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A page of results for one generator, palette and seed range. Results are generated one at a time in the background.
 */
public final class GeneratorGallery {
    public static final int PAGE_SIZE = 28;

    private final CoalescingExecutor executor;
    private final ObservableProperty<List<GeneratorResult>> results = new ObservableProperty<>(List.of());
    private final ObservableProperty<String> errorMessage = new ObservableProperty<>("");
    /** Identifies the page being generated, so that late results for an earlier page are discarded. */
    private Object currentPageToken = new Object();

    public GeneratorGallery(CoalescingExecutor executor) {
        this.executor = executor;
    }

    /**
     * The seeds of a page: consecutive from {@code firstSeed} or, if {@code variations} is true, that seed and its
     * variations.
     */
    public record Page(Seed firstSeed, boolean variations) {
        Seed getSeed(int index) {
            return variations && index > 0 ? firstSeed.withVariation(index) : firstSeed.plus(index);
        }

        /**
         * Returns the maximum number of seeds to try. Duplicate variations are skipped, so a page may need extra seeds.
         */
        int getMaxSeedCount() {
            return variations ? 4 * PAGE_SIZE : PAGE_SIZE;
        }

        public Page getNextPage() {
            return new Page(getSeed(getMaxSeedCount()), false);
        }
    }

    public ObservableProperty<List<GeneratorResult>> getResults() {
        return results;
    }

    /** Returns the error that stopped generation; empty if there is none. */
    public ObservableProperty<String> getErrorMessage() {
        return errorMessage;
    }

    /**
     * Starts generating a page. {@code paletteSupplier} is called on the background thread and may throw
     * {@link InvalidRequestException}.
     */
    public void generatePage(SpriteGenerator generator, Supplier<GeneratorPalette> paletteSupplier, Page page) {
        stop();
        errorMessage.set("");
        results.set(List.of());
        generateNextResult(
                currentPageToken,
                page,
                0,
                index -> GeneratorResult.of(generator, page.getSeed(index), paletteSupplier.get()));
    }

    public void stop() {
        currentPageToken = new Object();
    }

    private void generateNextResult(
            Object pageToken, Page page, int index, IntFunction<GeneratorResult> resultFactory) {
        List<GeneratorResult> previousResults = results.get();
        executor.<Runnable>submit(
                () -> {
                    try {
                        GeneratorResult result = resultFactory.apply(index);
                        boolean isDuplicate =
                                page.variations() && previousResults.stream().anyMatch(result::hasSameThumbnail);
                        return () -> {
                            results.set(
                                    isDuplicate
                                            ? previousResults
                                            : Stream.concat(previousResults.stream(), Stream.of(result))
                                                    .toList());
                            if (results.get().size() < PAGE_SIZE && index + 1 < page.getMaxSeedCount()) {
                                generateNextResult(pageToken, page, index + 1, resultFactory);
                            }
                        };
                    } catch (InvalidRequestException exception) {
                        return () -> errorMessage.set(String.valueOf(exception.getMessage()));
                    }
                },
                completion -> {
                    if (pageToken.equals(currentPageToken)) {
                        completion.run();
                    }
                });
    }
}
