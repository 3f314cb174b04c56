package inkstack.style;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.raster.Rect;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.style.hardware.HardwareColorModel;
import inkstack.style.hardware.TileCountRule;
import inkstack.testing.SpriteFixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProfileJsonTest {
    @Test
    void builtInProfilesRoundTripAndCreateValidSprites() {
        for (StyleProfile profile : BuiltInProfiles.getAll()) {
            assertThat(ProfileJson.read(ProfileJson.write(profile))).isEqualTo(profile);
            Rect size = profile.get(ProfileSchema.CANVAS);
            Sprite blank = StyledSpriteFactory.createBlankSprite(profile, size.width(), size.height());
            SpriteFixtures.assertValid(blank);
            assertThat(new StyleChecker(profile).checkAllFrames(blank))
                    .as(profile.getName())
                    .isEmpty();
        }
    }

    @Test
    void parsesExtendsCommentsAndByteOrderMark() {
        StyleProfile profile = ProfileJson.read(
                "\ufeff// tall sprites\r\n{\"extends\": \"NES-sprite\", \"cell\": \"8x16\", \"palette\": [\"#000000\", \"FF0000\"],\r\n\"rules\": {\"scanline\": false, \"tile-count\": {\"max\": 512}}}");
        assertThat(profile.hasRule(RuleKind.SCANLINE)).isFalse();
        assertThat(profile.findRule(TileCountRule.class))
                .contains(new TileCountRule(
                        new HardwareColorModel(Rect.ofSize(8, 16), 4, 3, HardwareColorModel.ColorZeroMode.TRANSPARENT),
                        512,
                        true));
        assertThat(profile.getGamut().masterPalette()).isEqualTo(Palette.of(0xff000000, 0xffff0000));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{rules: {tile-count: {max: 0}}} | invalid rules.tile-count.max “0”; expected an integer from 1",
                "{rules: {tile-count: {maximum: 9}}} | rules.tile-count.maximum is not a setting",
                "{rules: {orphans: true}} | rules.orphans: “orphans” is not a rule",
                "{rules: {outline: {policy: thick}}} | invalid rules.outline.policy “thick”; expected one of dark, selective, none",
                "{rules: {orphan: 3}} | rules.orphan must be an object",
                "{cell: 12x8, rules: {}} | invalid cell “12x8”; expected a size",
                "{palette: nowhere, rules: {}} | invalid palette “nowhere”; expected",
                "{name: null, rules: {}} | name must be",
                "{extends: atari} | extends: “atari” is not a built-in style",
                "{name: x} | rules is missing",
                "{rules: { | invalid JSON syntax at line 1"
            })
    void errorMessageNamesInvalidKey(String text, String expectedMessage) {
        assertThatThrownBy(() -> ProfileJson.read(text))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageStartingWith(expectedMessage);
    }
}
