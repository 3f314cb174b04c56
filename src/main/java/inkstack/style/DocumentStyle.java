package inkstack.style;

import com.google.gson.annotations.SerializedName;
import inkstack.document.InvalidRequestException;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The style settings stored in a document.
 *
 * @param profile the name of a built-in profile, or the JSON of a custom one, so that the file is self-contained; empty
 *     for none
 * @param locked whether strokes that violate an error-level rule are rejected
 * @param dismissed the {@link StyleFinding#getKey keys} of dismissed advisory findings
 */
public record DocumentStyle(
        @SerializedName("profile") String profile,
        @SerializedName("locked") boolean locked,
        @SerializedName("dismissed") List<String> dismissed) {
    public static final SettingKey<DocumentStyle> SETTING =
            new SettingKey<>("style", DocumentStyle.class, new DocumentStyle("", false, List.of()));

    public DocumentStyle {
        dismissed = List.copyOf(dismissed);
    }

    public static DocumentStyle of(Sprite sprite) {
        return sprite.getSetting(SETTING);
    }

    /**
     * Returns the profile; empty if there is none.
     *
     * @throws InvalidRequestException if the stored profile is invalid, for example if a newer version wrote it
     */
    public Optional<StyleProfile> loadProfile() {
        return profile.isEmpty()
                ? Optional.empty()
                : Optional.of(profile.startsWith("{") ? ProfileJson.read(profile) : BuiltInProfiles.get(profile));
    }

    public DocumentStyle withProfile(@Nullable StyleProfile newProfile) {
        String serializedProfile = newProfile == null
                ? ""
                : BuiltInProfiles.findName(newProfile).orElseGet(() -> ProfileJson.write(newProfile));
        return new DocumentStyle(serializedProfile, locked, dismissed);
    }

    public DocumentStyle withLocked(boolean newLocked) {
        return new DocumentStyle(profile, newLocked, dismissed);
    }

    /** Returns a copy with {@code findings} dismissed. Errors cannot be dismissed and are ignored. */
    public DocumentStyle withDismissed(List<StyleFinding> findings) {
        Stream<String> keys = findings.stream()
                .filter(finding -> finding.getSeverity() == Severity.ADVICE)
                .map(StyleFinding::getKey);
        return new DocumentStyle(
                profile,
                locked,
                Stream.concat(dismissed.stream(), keys).distinct().toList());
    }

    public DocumentStyle withNoneDismissed() {
        return new DocumentStyle(profile, locked, List.of());
    }

    public Sprite applyTo(Sprite sprite) {
        return sprite.withSetting(SETTING, this);
    }
}
