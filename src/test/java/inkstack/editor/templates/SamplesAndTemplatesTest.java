package inkstack.editor.templates;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.style.DocumentStyle;
import inkstack.style.RuleKind;
import inkstack.style.StyleChecker;
import inkstack.testing.SpriteFixtures;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SamplesAndTemplatesTest {
    @ParameterizedTest
    @EnumSource
    void sampleHasNoStyleFindings(SampleDocument sample) {
        Sprite sprite = sample.load();

        SpriteFixtures.assertValid(sprite);
        assertThat(new StyleChecker(DocumentStyle.of(sprite).loadProfile().orElseThrow()).checkAllFrames(sprite))
                .isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void templateIsValidAndRendersPreview(DocumentTemplate template) {
        Sprite sprite = template.createSprite();

        SpriteFixtures.assertValid(sprite);
        assertThat(Arrays.stream(ViewRegistry.renderStill(PreviewRequest.of(sprite))
                                .getPixels())
                        .distinct()
                        .count())
                .isGreaterThan(1);
    }

    @Test
    void dimetricTemplateEnablesSeamRuleWithoutFindings() {
        Sprite sprite = DocumentTemplate.DIMETRIC_TILE.createSprite();
        var profile = DocumentStyle.of(sprite).loadProfile().orElseThrow();
        assertThat(profile.hasRule(RuleKind.SEAM)).isTrue();
        assertThat(new StyleChecker(profile).checkAllFrames(sprite)).isEmpty();
    }
}
