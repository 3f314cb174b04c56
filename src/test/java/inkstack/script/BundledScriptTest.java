package inkstack.script;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.script.session.ScriptSession;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundledScriptTest {
    @TempDir
    Path directory;

    /** Runs the script on a 4 by 4 sprite with one red pixel at (1, 1), and returns the values of {@code query}. */
    private List<String> runScript(String name, String setup, String query) {
        try (ScriptRuntime runtime = new ScriptRuntime(new RecordingHost(directory), new ScriptSession())) {
            runtime.runSource("setup", """
                    sprite = Sprite(4, 4, ColorMode.INDEXED)
                    sprite.palettes[1]:setColor(1, Color(255, 0, 0))
                    sprite.palettes[1]:setColor(2, Color(0, 0, 0))
                    app.image:drawPixel(1, 1, 1)
                    function getColor(x, y, frameNumber)
                      local image = Image(app.sprite.width, app.sprite.height)
                      image:drawSprite(app.sprite, frameNumber or 1)
                      return ("%08x"):format(image:getPixel(x, y))
                    end
                    """ + setup);
            runtime.runSource(
                    name,
                    BundledScript.ALL.stream()
                            .filter(script -> script.name().equals(name))
                            .findFirst()
                            .orElseThrow()
                            .readSource());
            return runtime.runSource("query", "return " + query);
        }
    }

    @Test
    void addsAShadowToEveryFrame() {
        assertThat(runScript(
                        "drop_shadow",
                        "sprite:newFrame()",
                        "getColor(1, 1), getColor(2, 2), getColor(2, 2, 2), getColor(2, 1)"))
                .containsExactly("ff0000ff", "ff000000", "ff000000", "00000000");
    }

    @Test
    void removesEmptyLayersAndGroupsUnlessLocked() {
        assertThat(runScript("remove_empty_layers", """
                local group = sprite:newGroup()
                sprite:newCel(sprite:newLayer(), 1).layer.parent = group
                sprite:newLayer().isEditable = false""", "#sprite.layers, sprite.layers[2].isEditable, getColor(1, 1)"))
                .containsExactly("2", "false", "ff0000ff");
    }

    @Test
    void showsEachVariantBesideTheBaseColors() {
        assertThat(runScript(
                        "variant_contact_sheet",
                        """
                inkstack.variant.new { name = "Blue" }
                inkstack.apply("palette.colors", { variant = "Blue", indices = { 1 }, colors = { "#0000ff" } })""",
                        "app.sprite.width, app.sprite.layers[2].name, getColor(1, 1), getColor(5, 1)"))
                .containsExactly("8", "Blue", "ff0000ff", "ffff0000");
    }

    @Test
    void turnsAStackOnce() {
        assertThat(
                        runScript(
                                "turntable_animation",
                                "inkstack.stack.mark() app.params.angles = '4'",
                                "#app.sprite.frames, app.sprite.cels[1].image:isEmpty(), app.sprite.cels[1].image:isEqual(app.sprite.cels[3].image)"))
                .containsExactly("4", "false", "false");
    }
}
