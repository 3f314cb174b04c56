package inkstack.script;

import inkstack.util.ClasspathResources;
import java.util.List;

/**
 * A script that ships with Inkstack.
 *
 * @param name the resource's name without its extension; it never changes, since key bindings store it
 */
public record BundledScript(String name, String title) {
    public static final List<BundledScript> ALL = List.of(
            new BundledScript("drop_shadow", "Drop Shadow"),
            new BundledScript("remove_empty_layers", "Remove Empty Layers"),
            new BundledScript("turntable_animation", "Turntable Animation"),
            new BundledScript("variant_contact_sheet", "Variant Contact Sheet"));

    public String readSource() {
        return ClasspathResources.readText(BundledScript.class, "bundled/" + name + ".lua");
    }
}
