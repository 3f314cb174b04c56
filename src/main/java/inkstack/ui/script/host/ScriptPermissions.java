package inkstack.ui.script.host;

import inkstack.editor.ObservableProperty;
import inkstack.editor.UserPreferences;
import inkstack.export.Sha256Digests;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.RealPaths;
import inkstack.script.session.ScriptPermission;
import inkstack.ui.script.dialog.ScriptContext;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Widgets;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;

/** Decides one script's access to files and programs, and prompts the user for whatever is outside the project. */
public final class ScriptPermissions {
    private static final String KEY_PREFIX = "scripts.grants.";
    private static final String MODULE_SCOPE = "module:";

    private final ScriptContext context;
    private final ScriptIdentity identity;
    private final Optional<Path> projectDirectory;

    /** Each is a scope, a colon and a target. */
    private final Set<String> grants = ConcurrentHashMap.newKeySet();

    private final Set<ScriptPermission> denials = new HashSet<>();
    /** The digests of the modules that the script has loaded. */
    private final Set<String> moduleDigests = ConcurrentHashMap.newKeySet();

    /** The grants of earlier runs that cover every module so far. */
    private final Set<String> storedGrants = ConcurrentHashMap.newKeySet();

    /** The grants that the user stored in this run. They also cover the modules that it loads later. */
    private final Set<String> rememberedGrants = ConcurrentHashMap.newKeySet();

    /** Starts the key of each stored grant, and of each pair of a grant and a module that it covers. */
    private String keyPrefix = KEY_PREFIX;

    ScriptPermissions(ScriptContext context, ScriptIdentity identity, Optional<Path> projectDirectory) {
        this.context = context;
        this.identity = identity;
        this.projectDirectory = projectDirectory;
    }

    /** Deletes the stored grants of all scripts. */
    public static void revokeAll(UserPreferences preferences) {
        preferences.listKeys().stream()
                .filter(key -> key.startsWith(KEY_PREFIX))
                .forEach(preferences::remove);
    }

    /** Loads the stored grants. Call it on the script's thread, before the script runs. */
    void loadGrants() {
        ByteArrayOutputStream scripts = new ByteArrayOutputStream();
        for (Path file : identity.files()) {
            scripts.writeBytes((file + "\0").getBytes(StandardCharsets.UTF_8));
            scripts.writeBytes(AtomicFile.read(file));
        }
        keyPrefix = KEY_PREFIX + Sha256Digests.computeHex(scripts.toByteArray()) + ".";
        storedGrants.addAll(context.callOnEventThread(() -> getPreferences().listKeys()).stream()
                .filter(key -> key.startsWith(keyPrefix) && !key.startsWith(keyPrefix + MODULE_SCOPE))
                .map(key -> key.substring(keyPrefix.length()))
                .toList());
    }

    /** Suspends the stored grants that do not cover this version of a module. Call it on the script's thread. */
    void addModule(String file, byte[] source) {
        String digest = Sha256Digests.computeHex(file + "\0" + Sha256Digests.computeHex(source));
        if (moduleDigests.add(digest) && !(storedGrants.isEmpty() && rememberedGrants.isEmpty())) {
            context.runOnEventThread(() -> {
                rememberedGrants.forEach(grant -> getPreferences().put(formatModuleKey(digest, grant), true));
                Set<String> keys = Set.copyOf(getPreferences().listKeys());
                storedGrants.removeIf(grant -> !keys.contains(formatModuleKey(digest, grant)));
            });
        }
    }

    private String formatModuleKey(String moduleDigest, String grant) {
        return keyPrefix + MODULE_SCOPE + moduleDigest + ":" + grant;
    }

    private boolean hasGrant(String grant) {
        return grants.contains(grant) || storedGrants.contains(grant);
    }

    private UserPreferences getPreferences() {
        return context.getWorkbench().getEditor().getPreferences();
    }

    /** Thread-safe. */
    void grantFile(Path file, boolean isWritable) {
        grants.add((isWritable ? "write:" : "read:") + RealPaths.of(file));
    }

    /** Call it on the script's thread, which waits for the user's answer. A denial holds until the script ends. */
    boolean isPermitted(ScriptPermission permission) {
        if (isImplicit(permission) || isGranted(permission)) {
            return true;
        }
        if (denials.contains(permission)) {
            return false;
        }
        boolean isAllowed = context.callOnEventThread(() -> promptUser(permission));
        if (!isAllowed) {
            denials.add(permission);
        }
        return isAllowed;
    }

    private boolean isImplicit(ScriptPermission permission) {
        if (Stream.concat(projectDirectory.stream(), identity.writableDirectory().stream())
                .anyMatch(directory -> isVisibleInside(permission, directory))) {
            return true;
        }
        return permission.kind() == ScriptPermission.Kind.READ
                && (identity.readableDirectory().filter(permission::isInside).isPresent()
                        || (permission.target().endsWith(".lua")
                                && identity.files().stream()
                                        .anyMatch(file -> isVisibleInside(permission, file.resolveSibling("")))));
    }

    /** Hidden entries, such as {@code .git/hooks}, hold credentials and programs, so they count as outside. */
    private static boolean isVisibleInside(ScriptPermission permission, Path directory) {
        return permission.isInside(directory)
                && StreamSupport.stream(
                                RealPaths.of(directory)
                                        .relativize(Path.of(permission.target()))
                                        .spliterator(),
                                false)
                        .noneMatch(name -> name.toString().startsWith("."));
    }

    private boolean isGranted(ScriptPermission permission) {
        if (permission.kind() == ScriptPermission.Kind.EXECUTE) {
            return hasGrant("run:" + permission.target());
        }
        for (String scope :
                permission.kind() == ScriptPermission.Kind.READ ? List.of("read", "write") : List.of("write")) {
            if (hasGrant(scope + ":" + permission.target())) {
                return true;
            }
            for (Path path = Path.of(permission.target()); path != null; path = path.getParent()) {
                if (hasGrant(scope + "-tree:" + path) && isVisibleInside(permission, path)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean promptUser(ScriptPermission permission) {
        record Wording(String scope, String request) {}
        Wording wording = switch (permission.kind()) {
            case READ -> new Wording("read", "read this path:");
            case WRITE -> new Wording("write", "create, change or delete this path:");
            case EXECUTE -> new Wording("run", "run this command, which can do anything that you can:");
        };
        ObservableProperty<Boolean> includesDirectory = new ObservableProperty<>(false);
        ObservableProperty<Boolean> isRemembered = new ObservableProperty<>(false);
        JPanel content = new JPanel(new MigLayout("insets 0, wrap, fillx, gapy 8", "[grow, fill]"));
        content.add(Dialogs.createMessage(
                "The script “" + identity.title() + "” asks to " + wording.request() + "\n\n" + permission.target()));
        Path directory = null;
        if (permission.kind() != ScriptPermission.Kind.EXECUTE) {
            Path path = Path.of(permission.target());
            directory = Files.isDirectory(path) ? path : path.resolveSibling("");
            content.add(Widgets.createCheckBox("Also everything else in " + directory, includesDirectory), "wmax 560");
        }
        if (!identity.files().isEmpty()) {
            content.add(Widgets.createCheckBox("Remember until the script changes", isRemembered));
        }
        int choice = Dialogs.showOptionDialog(
                context.getWorkbench().getWindow(), "Script Permission", content, "Deny", "Allow", "Stop Script");
        if (choice == 2) {
            context.stop();
        }
        if (choice != 1) {
            return false;
        }
        String grant = wording.scope() + (includesDirectory.get() ? "-tree:" + directory : ":" + permission.target());
        grants.add(grant);
        if (isRemembered.get()) {
            rememberedGrants.add(grant);
            getPreferences().put(keyPrefix + grant, true);
            moduleDigests.forEach(digest -> getPreferences().put(formatModuleKey(digest, grant), true));
        }
        return true;
    }
}
