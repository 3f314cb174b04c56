package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class NameSuffixesTest {
    @Test
    void numberedNameUsesLowestUnusedNumber() {
        assertThat(NameSuffixes.createNumberedName("Layer", List.of())).isEqualTo("Layer 1");
        assertThat(NameSuffixes.createNumberedName("Layer", List.of("Layer 1", "Layer 3")))
                .isEqualTo("Layer 2");
    }

    @Test
    void makeUniqueIgnoresCase() {
        assertThat(NameSuffixes.makeUnique("Red", List.of("Blue"))).isEqualTo("Red");
        assertThat(NameSuffixes.makeUnique("Red", List.of("red", "RED 2"))).isEqualTo("Red 3");
    }

    @Test
    void allocatorNeverReturnsSameNameTwice() {
        UniqueNameAllocator allocator = new UniqueNameAllocator();
        assertThat(Stream.of("run", "run", "run-2", "run").map(name -> allocator.allocateName(name)))
                .containsExactly("run", "run-2", "run-2-2", "run-3");
    }
}
