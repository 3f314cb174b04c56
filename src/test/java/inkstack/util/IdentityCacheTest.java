package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.raster.IndexedImage;
import org.junit.jupiter.api.Test;

class IdentityCacheTest {
    @Test
    void comparesKeysByIdentity() {
        IdentityCache<IndexedImage, Integer> cache = new IdentityCache<>();
        IndexedImage image = IndexedImage.createBlank(2, 2, 0);
        IndexedImage equalImage = IndexedImage.createBlank(2, 2, 0);
        cache.put(image, 1);

        assertThat(equalImage).isEqualTo(image);
        assertThat(cache.computeIfAbsent(equalImage, _ -> 2)).isEqualTo(2);
        assertThat(cache.computeIfAbsent(image, _ -> 3)).isEqualTo(1);
    }
}
