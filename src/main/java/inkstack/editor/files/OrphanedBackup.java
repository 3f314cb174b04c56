package inkstack.editor.files;

import inkstack.io.core.FileException;
import org.jspecify.annotations.Nullable;

/**
 * A backup that no running editor owned. This process holds its lock until it is recovered, discarded or released.
 *
 * @param content null if the backup is unreadable
 * @param errorMessage why the backup is unreadable; otherwise empty
 */
public record OrphanedBackup(DocumentBackup backup, DocumentBackup.@Nullable Content content, String errorMessage) {
    static OrphanedBackup read(DocumentBackup backup) {
        try {
            return new OrphanedBackup(backup, backup.read(), "");
        } catch (FileException exception) {
            return new OrphanedBackup(backup, null, exception.getReason());
        }
    }
}
